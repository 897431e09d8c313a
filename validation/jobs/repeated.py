"""Jobs that pass SciPy's wrappers the same large matrix many times, with new columns each time."""

from functools import partial

import numpy as np
from scipy.linalg import blas, lapack
from trial import Array, Job, Trial

ORDER = 16384
CALLS = 40


def blocks_of_columns(trial: Trial, rows: int, columns: int) -> list[Array]:
    return list(np.hsplit(trial.uniform(rows, columns * CALLS), CALLS))


def combined(blocks: list[Array], weights: Array) -> Array:
    """The calls are linear, so one random combination of all their columns checks them all."""
    return sum(block @ weight for block, weight in zip(blocks, weights, strict=True))


def dgetrs(columns: int, trial: Trial) -> None:
    n = trial.size(ORDER)
    factors = trial.uniform(n, n, bound=0.5 / np.sqrt(n))  # Both triangles are well conditioned.
    factors[np.diag_indices(n)] += 1
    pivots = trial.random.integers(np.arange(n), n).astype(np.int32)
    loads = blocks_of_columns(trial, n, columns)
    with trial.timed():
        answers = [lapack.dgetrs(factors, pivots, load) for load in loads]
    trial.expect(all(info == 0 for _, info in answers), "info is not 0")
    weights = trial.random.normal(size=(CALLS, columns))
    solution, load = combined([x for x, _ in answers], weights), combined(loads, weights)
    for row, pivot in enumerate(pivots):
        load[row], load[pivot] = load[pivot], load[row]
    image = blas.dtrmv(factors, blas.dtrmv(factors, solution), lower=1, diag=1)
    trial.expect_close("solutions", image, load, 1e-11)


def dgemm(columns: int, trial: Trial) -> None:
    n = trial.size(ORDER)
    a = trial.uniform(n, n)
    blocks = blocks_of_columns(trial, n, columns)
    with trial.timed():
        products = [blas.dgemm(1.0, a, block) for block in blocks]
    weights = trial.random.normal(size=(CALLS, columns))
    trial.expect_close(
        "products", combined(products, weights), a @ combined(blocks, weights), 1e-11
    )


JOBS: dict[str, Job] = {
    f"{job.__name__}_x{columns}": partial(job, columns)
    for job, columns in [(dgetrs, 1), (dgetrs, 64), (dgemm, 64)]
}
