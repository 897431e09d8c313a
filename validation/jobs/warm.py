#!/usr/bin/env python3
"""Times mid-size products and calls on a kept matrix, in a process whose GPU has started.

Run it under `lapwing run`. The CPU's times are the cpu route's, and PyTorch's if it is there.
"""

import argparse
import ctypes
import importlib.util
import itertools
import statistics
import time
from collections.abc import Callable
from pathlib import Path

import numpy as np
from scipy.linalg import blas, lapack
from trial import Array, Trial

AUTO, GPU, CPU = range(3)
SHAPES = ["1024", "2048", "4096", "65536x256x256", "256x256x65536", "4096x4096x128"]


def lapwing_library() -> ctypes.CDLL:
    """The C API beside the preloaded drop-in, with which it shares its settings."""
    for line in Path("/proc/self/maps").read_text().splitlines():
        if "liblapwing_lapack" in line:
            return ctypes.CDLL(str(Path(line[line.index("/") :]).with_name("liblapwing.so.0")))
    raise SystemExit("run this under `lapwing run`")


def milliseconds(call: Callable[[], object], seconds: float = 0.3) -> float:
    """The median, after enough calls for the router to have settled."""
    times: list[float] = []
    while len(times) < 6 or sum(times) < seconds:
        start = time.perf_counter()
        call()
        times.append(time.perf_counter() - start)
    return 1e3 * statistics.median(times[len(times) // 2 :])


def time_product(lapwing: ctypes.CDLL, trial: Trial, shape: str) -> None:
    m, n, k = (trial.size(int(size)) for size in (shape.split("x") * 3)[:3])
    a, b, c = trial.uniform(m, k), trial.uniform(k, n), trial.uniform(m, n)
    corners = itertools.count()

    def into_c() -> Array:
        return blas.dgemm(1.0, a, b, c=c, overwrite_c=True)

    def changing() -> Array:
        a[0, 0] = b[0, 0] = 1 / (1 + next(corners))
        return into_c()

    def fresh() -> Array:
        return blas.dgemm(1.0, a, b)

    lapwing.lapwing_set_route(CPU)
    alone = [milliseconds(into_c), milliseconds(fresh), float("nan")]
    if importlib.util.find_spec("torch"):
        torch = importlib.import_module("torch")
        x, y, z = (torch.from_numpy(matrix.T) for matrix in (b, a, c))
        alone[2] = milliseconds(lambda: torch.mm(x, y, out=z))
    time.sleep(0.25)  # The CPU libraries' threads stop spinning.
    lapwing.lapwing_set_route(AUTO)
    with_lapwing = [milliseconds(call, 0.15) for call in (changing, into_c, fresh)]
    probe = trial.random.normal(size=n)
    trial.expect_close(shape, fresh() @ probe, a @ (b @ probe), 1e-11)
    print(f"{shape:<16}", *(f"{value:9.2f}" for value in alone + with_lapwing), flush=True)


def time_kept(lapwing: ctypes.CDLL, trial: Trial) -> None:
    n = trial.size(16384)
    a, x = trial.uniform(n, n, bound=0.5 / np.sqrt(n)), trial.random.normal(size=n)
    a[np.diag_indices(n)] += 1
    pivots = np.arange(n, dtype=np.int32)
    calls: dict[str, Callable[[], Array]] = {
        "dgemv": lambda: blas.dgemv(1.0, a, x),
        "dsymv": lambda: blas.dsymv(1.0, a, x),
        "dtrmv": lambda: blas.dtrmv(a, x),
        "dtrsv": lambda: blas.dtrsv(a, x),
        "dgetrs": lambda: lapack.dgetrs(a, pivots, x)[0],
    }
    first = ctypes.c_void_p(a.ctypes.data)
    trial.expect(lapwing.lapwing_keep(first, ctypes.c_size_t(a.nbytes)) == 0, "not kept")
    print(f"\nkept, order {n:<5} CPU ms   Lapwing")
    for name, call in calls.items():
        lapwing.lapwing_set_route(CPU)
        alone, expected = milliseconds(call, 0), call()
        lapwing.lapwing_set_route(AUTO)
        print(f"{name:<16} {alone:9.2f} {milliseconds(call):9.2f}", flush=True)
        trial.expect_close(name, call(), expected, 1e-11)
    lapwing.lapwing_release(first)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("shapes", nargs="*", default=SHAPES, metavar="N|MxNxK")
    parser.add_argument("--shrink", type=float, default=1.0, metavar="K", help="divide sizes by K")
    options = parser.parse_args()
    lapwing, trial = lapwing_library(), Trial(options.shrink)
    lapwing.lapwing_set_route(GPU)
    blas.dgemm(1.0, *[trial.uniform(256, 256)] * 2)
    print(f"{'':<16} {'CPU library':^19} {'PyTorch':>9} {'Lapwing':^29}")
    print(
        f"{'dgemm, ms':<16}", *(f"{word:>9}" for word in ["into C", "fresh C", "into C"]), end=" "
    )
    print(*(f"{word:>9}" for word in ["new A, B", "into C", "fresh C"]))
    for shape in options.shapes:
        time_product(lapwing, trial, shape)
    time_kept(lapwing, trial)
    if trial.faults:
        raise SystemExit("wrong answer: " + "; ".join(trial.faults))


if __name__ == "__main__":
    main()
