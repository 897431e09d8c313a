"""Takes over a running interpreter through the C API, whose library is the first argument."""

import ctypes
import importlib
import json
import sys

import numpy as np

lapwing = ctypes.CDLL(sys.argv[1])
lapwing.lapwing_report_json.restype = ctypes.c_char_p
matrix = np.random.default_rng(0).standard_normal((40, 40))


def show(stage: str) -> None:
    """Prints the calls since the last time."""
    report = json.loads(lapwing.lapwing_report_json())
    on_gpu = [row["name"] for row in report["routines"] if row["gpu_calls"]]
    print(stage, *sorted(on_gpu), "|", *sorted(row["name"] for row in report["other_routines"]))
    assert lapwing.lapwing_set_recording(1) == 0


def solve() -> None:
    assert np.allclose(matrix @ np.linalg.solve(matrix, matrix.T), matrix.T)


assert lapwing.lapwing_set_recording(1) == 0
solve()
show("before")
assert lapwing.lapwing_enable() == 0
solve()
show("enabled")

blas = importlib.import_module("scipy.linalg.blas")
lapack = importlib.import_module("scipy.linalg.lapack")
show("imported")
assert np.allclose(lapack.dpotrf(4 * np.eye(9))[0], 2 * np.eye(9))
assert blas.dasum(np.ones(3)) == 3
show("later")

assert lapwing.lapwing_disable() == 0
solve()
show("disabled")
assert lapwing.lapwing_enable() == 0
solve()
show("again")
