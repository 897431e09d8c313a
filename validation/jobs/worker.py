"""Runs one job in this process, and prints its seconds: worker.py GROUP JOB SHRINK."""

import importlib
import sys

from trial import Job, Trial

GROUPS = ("modelled", "single", "repeated", "applications")


def jobs_of(group: str) -> dict[str, Job]:
    return dict(importlib.import_module(group).JOBS)


def main(group: str, name: str, shrink: str) -> None:
    trial = Trial(float(shrink))
    jobs_of(group)[name](trial)
    if trial.faults or trial.checks == 0:
        sys.exit("wrong answer: " + ("; ".join(trial.faults) or "nothing was checked"))
    print(trial.seconds)


if __name__ == "__main__":
    main(*sys.argv[1:])
