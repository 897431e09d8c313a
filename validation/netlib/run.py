#!/usr/bin/env python3
"""Runs netlib's LAPACK and BLAS testers through Lapwing's drop-in, with the GPU route forced.

Reference LAPACK stands behind it, since optimised libraries fail some of these tests themselves.
Runs go one at a time: processes that share a GPU slow each other down twentyfold.
"""

import argparse
import math
import os
import resource
import subprocess
import sys
import sysconfig
import tempfile
import time
from pathlib import Path

from paths import Run, plan, runs_in
from verdict import Verdict, judge

# At the testers' sizes, these bring in the code that large matrices run.
SMALL_BLOCKS = "block=7,two_stage=0,gebrd.one_pass.rows=20,cholesky.one_panel_up_to=0"


def parse_arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(description=__doc__)
    names = ",".join(run.path for run in runs_in("z"))
    add = parser.add_argument
    add("--drop-in", type=Path, required=True, help="the path of liblapwing_lapack.so")
    add(
        "--netlib",
        type=Path,
        default=Path("/usr/lib", sysconfig.get_config_var("MULTIARCH") or ""),
        help="holds lapack/ and blas/, with the testers and libraries (default: %(default)s)",
    )
    add("--paths", default=names, help="default: %(default)s")
    add("--precisions", default="sdcz")
    add("--tuning", default=SMALL_BLOCKS, help="LAPWING_TUNING (default: %(default)s)")
    add("--timeout", type=float, default=600, help="seconds for each run")
    add("--budget", type=float, default=math.inf, help="start no run after this many seconds")
    add("--keep", type=Path, help="a folder for each run's input, output and counts")
    arguments = parser.parse_args()
    arguments.paths = arguments.paths.split(",")
    if unknown := set(arguments.paths) - set(names.split(",")):
        parser.error(f"unknown paths: {', '.join(sorted(unknown))}")
    if not arguments.precisions or set(arguments.precisions) - set("sdcz"):
        parser.error("the precisions are s, d, c and z")
    if not arguments.drop_in.is_file():
        parser.error(f"there is no file {arguments.drop_in}")
    if not (arguments.netlib / "lapack/xlintstd").is_file():
        parser.error(f"no testers in {arguments.netlib}: install liblapack-test and libblas-test")
    return arguments


def execute(run: Run, arguments: argparse.Namespace, folder: Path) -> Verdict:
    netlib, drop_in = arguments.netlib.resolve(), arguments.drop_in.absolute()
    search = [netlib / "lapack", netlib / "blas", drop_in.parent, os.getenv("LD_LIBRARY_PATH")]
    environment = os.environ | {
        "LD_LIBRARY_PATH": ":".join(str(entry) for entry in search if entry),
        # LAPACK's testers check results with the BLAS, which should not be Lapwing's too.
        "LD_PRELOAD": drop_in.name if run.path == "blas" else f"libblas.so.3:{drop_in.name}",
        "LAPWING_ROUTE": "gpu",
        "LAPWING_TUNING": arguments.tuning,
        "LAPWING_LOG": "summary",
        "LAPWING_LOG_FILE": str(folder / "counts"),
        "GFORTRAN_UNBUFFERED_PRECONNECTED": "y",
    }
    for name in ("counts", "summary"):
        (folder / name).write_text("")
    examples = (netlib / run.examples).read_text() if run.examples else ""
    (folder / "input").write_text(run.parameters + run.selection + examples)
    with (folder / "input").open() as source, (folder / "output").open("w") as sink:
        try:
            status = subprocess.run(
                [netlib / run.tester],
                stdin=source,
                stdout=sink,
                stderr=subprocess.STDOUT,
                cwd=folder,
                env=environment,
                timeout=arguments.timeout,
                check=False,
            ).returncode
            ending = f"exit status {status}" if status else ""
        except subprocess.TimeoutExpired:
            ending = f"no end after {arguments.timeout:g} s"
    # The BLAS testers write to a file of their own.
    output = "".join((folder / name).read_text(errors="replace") for name in ("output", "summary"))
    verdict = judge(output, (folder / "counts").read_text(), run.routines)
    if ending:
        verdict.faults.insert(0, ending)
    if ending or any("fail" in fault.lower() for fault in verdict.faults):
        details = [line for line in output.splitlines() if "=" in line or "lapwing" in line]
        verdict.faults.extend(line.strip() for line in details[-6:])
    return verdict


def main() -> int:
    arguments = parse_arguments()
    # The eigenvalue testers keep tens of megabytes on the stack.
    _, most = resource.getrlimit(resource.RLIMIT_STACK)
    resource.setrlimit(resource.RLIMIT_STACK, (most, most))

    runs = plan(arguments.precisions, arguments.paths)
    deadline = time.monotonic() + arguments.budget
    print(f"{'paths':<18} {'tests':>8} {'GPU calls':>10} {'CPU calls':>10} {'seconds':>8}")
    done = failures = tests = gpu_calls = 0
    with tempfile.TemporaryDirectory() as scratch:
        for run in runs:
            if time.monotonic() > deadline:
                break
            folder = Path(arguments.keep or scratch, run.precision + run.path).absolute()
            folder.mkdir(parents=True, exist_ok=True)
            start = time.monotonic()
            verdict = execute(run, arguments, folder)
            on_gpu, on_cpu = sum(verdict.gpu_calls.values()), sum(verdict.cpu_calls.values())
            print(
                f"{run.precision} {run.path:<16} {verdict.tests:8} {on_gpu:10} {on_cpu:10}",
                f"{time.monotonic() - start:8.1f}",
                *(["FAILED"] if verdict.faults else []),
                *(f"\n    {fault}" for fault in verdict.faults[:16]),
                flush=True,
            )
            done += 1
            failures += bool(verdict.faults)
            tests += verdict.tests
            gpu_calls += on_gpu
    left = f"; {len(runs) - done} runs were LEFT OUT for lack of time" if done < len(runs) else ""
    print(f"{failures} of {done} runs failed; {tests} tests passed, {gpu_calls} GPU calls{left}")
    return 1 if failures or not done else 0


if __name__ == "__main__":
    sys.exit(main())
