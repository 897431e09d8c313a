"""Runs one job in this process, and prints its seconds: worker.py GROUP JOB SHRINK [STEP]...

The steps come first, in order. Each is a module to import, or `enable` for lapwing.enable().
"""

import importlib
import sys

from trial import Job, Trial

GROUPS = ("modelled", "single", "repeated", "applications")


def jobs_of(group: str) -> dict[str, Job]:
    return dict(importlib.import_module(group).JOBS)


def main(group: str, name: str, shrink: str, *steps: str) -> None:
    job = jobs_of(group)[name]  # NumPy and SciPy are then loaded already, as in a notebook.
    for step in steps:
        if step == "enable":
            importlib.import_module("lapwing").enable()
        else:
            importlib.import_module(step)
    trial = Trial(float(shrink))
    job(trial)
    if trial.faults or trial.checks == 0:
        sys.exit("wrong answer: " + ("; ".join(trial.faults) or "nothing was checked"))
    print(trial.seconds)


if __name__ == "__main__":
    main(*sys.argv[1:])
