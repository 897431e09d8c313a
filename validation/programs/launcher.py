"""Runs programs under `lapwing run --report`, and reads the report.

LAPWING_TREE names the build tree. The programs use the real GPU unless LAPWING_DEVICE_MODULE names
the simulated device, as it does under ctest.
"""

import os
import re
import subprocess
import sysconfig
from collections import Counter
from dataclasses import dataclass
from pathlib import Path

import pytest

HERE = Path(__file__).resolve().parent
TREE = Path(os.environ.get("LAPWING_TREE", HERE.parents[1] / "build" / "release")).resolve()
LAPWING = TREE / "bin" / "lapwing"
PROGRAMS = TREE / "bin" / "programs"
DROP_IN = next(TREE.glob("lib*/liblapwing_lapack.so"), TREE / "lib" / "liblapwing_lapack.so")
SIMULATOR = DROP_IN.parent / "lapwing" / "liblapwing_simulator.so"
SIMULATED = "LAPWING_DEVICE_MODULE" in os.environ
SYSTEM_LIBRARIES = Path("/usr/lib") / str(sysconfig.get_config_var("MULTIARCH"))

# Makes the automatic route take the CPU for so slow that every call is worth the GPU.
EAGER = (
    "routing.start_up_ms=0,routing.core_mflops=1,routing.smallest_flops=0,routing.trial_percent=0"
)

ROW = re.compile(r"^(\w+) +(\d+) +[\d.]+ +(\d+) +[\d.]+(?:  .*)?$", re.MULTILINE)


@dataclass
class Outcome:
    status: int
    out: str
    err: str
    gpu: Counter[str]  # Calls of each routine, as the report or the log's summary gives them.
    cpu: Counter[str]


def environment(**changes: str | Path) -> dict[str, str]:
    kept = {name: value for name, value in os.environ.items() if name != "LAPWING_ROUTE"}
    return kept | {"OPENBLAS_NUM_THREADS": "1"} | {k: str(v) for k, v in changes.items()}


def execute(*command: str | Path, check: bool = True, **variables: str | Path) -> Outcome:
    """Runs a command as it is, with extra environment variables."""
    done = subprocess.run(
        command, env=environment(**variables), capture_output=True, errors="replace", timeout=1400
    )
    assert not check or done.returncode == 0, done.stdout[-4000:] + done.stderr[-4000:]
    gpu: Counter[str] = Counter()
    cpu: Counter[str] = Counter()
    for routine, on_gpu, on_cpu in ROW.findall(done.stderr):
        gpu[routine] += int(on_gpu)
        cpu[routine] += int(on_cpu)
    return Outcome(done.returncode, done.stdout, done.stderr, +gpu, +cpu)


def require(present: object, what: str) -> None:
    """For what build.sh installs. Only a GPU machine, which may have just a bundle, can lack it."""
    if not present:
        (pytest.fail if SIMULATED else pytest.skip)(f"needs {what}")


def built(name: str) -> Path:
    """One of the programs that the build makes when it finds their libraries."""
    program = PROGRAMS / name
    runs = program.exists() and "not found" not in execute("ldd", program).out
    require(runs, f"the libraries of {name}")
    return program


def run(
    *command: str | Path, route: str = "gpu", check: bool = True, **variables: str | Path
) -> Outcome:
    return execute(
        LAPWING, "run", "--route", route, "--report", "--", *command, check=check, **variables
    )
