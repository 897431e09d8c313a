"""What a job is given: its sizes, random numbers, a stopwatch and a judge of its answers."""

import time
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from typing import Any

import numpy as np

Array = Any  # NumPy's own types are not at hand where the sources are checked.


class Trial:
    """One run of one job.

    Outside timed(), a job calls no LAPACK or level-3 BLAS: such a call could start the GPU ahead of
    the stopwatch, or share a fault with the answer that it checks.
    """

    def __init__(self, shrink: float) -> None:
        self.random = np.random.default_rng(1)
        self.seconds = 0.0
        self.checks = 0
        self.faults: list[str] = []
        self._shrink = shrink

    def size(self, full: int) -> int:
        return max(8, int(full / self._shrink))

    def uniform(self, rows: int, columns: int, bound: float = 1.0) -> Array:
        """A Fortran-ordered matrix within ±bound. Threads fill it, since it may take gigabytes."""
        transpose = np.empty((columns, rows))

        def fill(part: Array, seed: int) -> None:
            np.random.default_rng(seed).random(out=part)
            part -= 0.5
            part *= 2 * bound

        parts = np.array_split(transpose, 16)
        with ThreadPoolExecutor(len(parts)) as pool:
            list(pool.map(fill, parts, self.random.integers(2**62, size=len(parts))))
        return transpose.T

    @contextmanager
    def timed(self) -> Iterator[None]:
        start = time.perf_counter()
        yield
        self.seconds += time.perf_counter() - start

    def expect(self, holds: object, fault: str) -> None:
        self.checks += 1
        if not holds:
            self.faults.append(fault)

    def expect_close(self, what: str, actual: Array, right: Array, tolerance: float) -> None:
        error = np.linalg.norm(actual - right) / np.linalg.norm(right)
        self.expect(error <= tolerance, f"{what}: relative error {error:.1e}, above {tolerance:g}")


Job = Callable[[Trial], None]
