"""Checks ScaLAPACK's results on submatrices, against answers that are known without any LAPACK.

Usage: distributed_calls.py GRIDS GRID_ROWS TYPE,... CHECK...
"""

import hashlib
import os
import sys
import time

import numpy as np
from block_cyclic import (
    PREFIXES,
    Array,
    Grid,
    Matrix,
    fortran,
    integer,
    make_grid,
    with_workspace,
    world,
)

N = int(os.environ.get("ORDER", "23"))
BLOCK = 3


def times(left: Array, right: Array) -> Array:
    return np.einsum("ik,kj->ij", left, right)


class Checks:
    def __init__(self, grid: Grid, dtype: str) -> None:
        self.grid, self.dtype = grid, np.dtype(dtype)
        self.is_complex = self.dtype.kind == "c"
        self.generator = np.random.default_rng(1)
        self.info = integer()
        self.digest = hashlib.sha256()
        self.lower = np.tril(self.random(N, N), -1) / N + np.eye(N)
        self.definite = times(self.lower, self.lower.conj().T)
        normal = self.random(N, 1)
        self.unitary = np.eye(N) - 2 * times(normal, normal.conj().T) / np.sum(abs(normal) ** 2)

    def random(self, rows: int, cols: int) -> Array:
        real, imaginary = self.generator.uniform(-0.7, 0.7, (2, rows, cols))
        return real + 1j * imaginary if self.is_complex else real

    def spread(self, whole: Array, block: int = BLOCK, skip: int = BLOCK) -> Matrix:
        last = (self.grid.shape[0] - 1, self.grid.shape[1] - 1)
        matrix = Matrix(self.grid, whole.shape, self.dtype, block, skip, last if skip else (0, 0))
        matrix.own[...] = matrix.part_of(whole)
        return matrix

    def name(self, stem: str) -> str:
        return PREFIXES[self.dtype.name] + (stem.replace("sy", "he") if self.is_complex else stem)

    def call(self, stem: str, *arguments: object, info: int = 0) -> None:
        fortran(self.name(stem), *arguments, self.info)
        assert self.info[0] == info, (stem, self.info)

    def close(self, found: Array, wanted: Array) -> None:
        np.testing.assert_allclose(found, wanted, rtol=0, atol=50 * N * np.finfo(self.dtype).eps)
        self.digest.update(np.ascontiguousarray(found).tobytes())

    def holds(self, matrix: Matrix, whole: Array) -> None:
        self.close(matrix.own, matrix.part_of(whole))
        assert np.sum(matrix.local != Matrix.FILLER) <= matrix.own.size, "wrote outside"

    def lu(self) -> None:
        """Each row but the last is exchanged with the last."""
        factors = np.tril(self.lower, -1) + self.lower.T
        whole = np.roll(times(self.lower, self.lower.T), -1, axis=0)
        x = self.random(N, 4)
        a, b = self.spread(whole), self.spread(times(whole, x))
        pivots = np.full(len(a.local) + BLOCK, -5, np.int32)
        self.call("gesv", N, 4, a, pivots, b)
        self.holds(a, factors)
        self.holds(b, x)
        assert np.all(pivots[a.first_row :][: len(a.rows)] == N + BLOCK), pivots
        b = self.spread(times(whole.conj().T, x))
        self.call("getrs", "C", N, 4, a, pivots, b)
        self.holds(b, x)

    def cholesky(self) -> None:
        x = self.random(N, 4)
        unread = np.triu(np.full((N, N), np.nan), 1)
        a, b = self.spread(self.definite + unread), self.spread(times(self.definite, x))
        self.call("posv", "L", N, 4, a, b)
        self.holds(a, self.lower + unread)
        self.holds(b, x)

    def reduction(self) -> None:
        reduced = times(self.definite, self.definite)
        a = self.spread(np.tril(times(times(self.lower, reduced), self.lower.conj().T)))
        scale = np.zeros(1, self.dtype).real.copy()
        self.call("sygst", 1, "L", N, a, self.spread(self.lower), scale)
        self.holds(a, np.tril(reduced))
        assert scale[0] == 1

    def product(self) -> None:
        left, right, start = self.random(N, 9), self.random(14, 9), self.random(N, 14)
        a, b, c = self.spread(left, 2, 1), self.spread(right, 5, 7), self.spread(start, 4, 0)
        two = self.dtype.type(2)
        fortran(self.name("gemm"), "N", "T", N, 14, 9, two, a, b, two, c)
        self.holds(c, 2 * times(left, right.T) + 2 * start)

    def spectrum(self) -> None:
        values = np.arange(N) - 5.5
        whole = times(self.unitary * values, self.unitary.conj().T)
        found = np.zeros(N, self.dtype).real.copy()
        stores = [self.dtype, found.dtype] if self.is_complex else [self.dtype]
        for stem, more in ("syev", []), ("syevd", [np.int32]):
            a, z = self.spread(whole, skip=0), self.spread(0 * whole, skip=0)
            with_workspace(self.name(stem), ["V", "U", N, a, found, z], stores + more, self.info)
            assert self.info[0] == 0
            self.close(found / N, values / N)
            self.close(abs(z.own), abs(z.part_of(self.unitary)))

    def refusals(self) -> None:
        """Each gets ScaLAPACK's own info."""
        indefinite = self.definite.copy()
        indefinite[7, 7] = -1
        self.call("potrf", "L", N, self.spread(indefinite), info=8)
        self.call("potrf", "L", N, self.spread(self.definite, skip=1), info=-4)
        self.call("potrf", "X", N, self.spread(self.definite), info=-1)
        a, work = self.spread(self.definite), np.zeros(999, self.dtype)
        self.call(
            "getri", N, a, np.ones(99, np.int32), work, 1, np.zeros(99, np.int32), 99, info=-8
        )
        self.holds(a, self.definite)

    def late(self) -> None:
        time.sleep(1 if self.grid.place == (0, 0) else 0)


def main(grids: str, rows: str, dtypes: str, *checks: str) -> None:
    rank, ranks = world()
    made = [make_grid(part) for part in np.arange(ranks).reshape(int(grids), int(rows), -1)]
    for dtype in dtypes.split(","):
        own = Checks(next(filter(None, made)), dtype)
        for check in checks:
            getattr(own, check)()
    os.write(1, f"rank {rank} is right: {own.digest.hexdigest()[:16]}\n".encode())
    fortran("blacs_exit", 0)


if __name__ == "__main__":
    main(*sys.argv[1:])
