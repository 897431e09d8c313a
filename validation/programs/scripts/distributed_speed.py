"""Times ScaLAPACK's routines at block size 128 on the squarest grid of all ranks.

Usage: distributed_speed.py ROUTINE:ORDER[:REPEATS]...
The routines are pdgesv, pdgemm, pdsyevd and pzheevd. The median and mean times of the repeats are
printed, with a sum over the result by which to compare runs.
"""

import statistics
import sys
import time

import numpy as np
from block_cyclic import Grid, Matrix, fortran, integer, make_grid, with_workspace, world

BLOCK = 128


def measure(grid: Grid, routine: str, n: int) -> tuple[float, float]:
    generator = np.random.default_rng(world()[0])

    def random(cols: int = n) -> Matrix:
        matrix = Matrix(grid, (n, cols), complex if routine[1] == "z" else float, BLOCK)
        for part in (matrix.own.real, matrix.own.imag) if routine[1] == "z" else (matrix.own,):
            part[...] = generator.random(part.shape[::-1]).T - 0.5
        return matrix

    a, b = random(), random(1 if routine == "pdgesv" else n)
    c = random() if routine == "pdgemm" else b
    info, values = integer(), np.zeros(n)
    fortran("blacs_barrier", grid.context, "A")
    start = time.perf_counter()
    if routine == "pdgesv":
        fortran(routine, n, 1, a, np.zeros(n + BLOCK, np.int32), b, info)
    elif routine == "pdgemm":
        fortran(routine, "N", "N", n, n, n, 1.0, a, b, 0.0, c)
    else:
        stores = [complex, float, np.int32] if routine == "pzheevd" else [float, np.int32]
        # ScaLAPACK's query leaves out the panels that a rank needs even if it holds few blocks.
        panels = 2 * BLOCK * (n + BLOCK)
        with_workspace(routine, ["V", "L", n, a, values, c], stores, info, spare=panels)
    fortran("blacs_barrier", grid.context, "A")
    seconds = time.perf_counter() - start
    assert info[0] == 0
    return seconds, float(np.sum(abs(c.own)) + np.sum(abs(values)))


def squarest_grid() -> Grid:
    ranks = world()[1]
    rows = max(count for count in range(1, ranks + 1) if ranks % count == 0 and count**2 <= ranks)
    grid = make_grid(np.arange(ranks).reshape(rows, -1))
    assert grid
    return grid


def main(*cases: str) -> None:
    rank, ranks = world()
    grid = squarest_grid()
    for case in cases:
        routine, order, repeats = [*case.split(":"), "1"][:3]
        runs = [measure(grid, routine, int(order)) for _ in range(int(repeats))]
        seconds, sums = zip(*runs, strict=True)
        times = f"median {statistics.median(seconds):.6f} s, mean {statistics.mean(seconds):.6f} s"
        if rank == 0:
            print(f"{routine} {order} on {ranks} ranks: {times}, sum {sums[-1]:.8e}", flush=True)
    fortran("blacs_exit", 0)


if __name__ == "__main__":
    main(*sys.argv[1:])
