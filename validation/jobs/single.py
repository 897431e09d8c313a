"""Jobs of one call through SciPy's wrappers, which has to pay for the GPU's start by itself."""

from functools import partial

from scipy.linalg import lapack
from trial import Job, Trial


def dgesv(order: int, trial: Trial) -> None:
    n = trial.size(order)
    a, b = trial.uniform(n, n), trial.random.normal(size=n)
    with trial.timed():
        _, _, x, info = lapack.dgesv(a, b)
    trial.expect(info == 0, f"info is {info}")
    trial.expect_close("solution", a @ x, b, 1e-7)


def dsyevd(order: int, trial: Trial) -> None:
    n = trial.size(order)
    half = trial.uniform(n, n)
    a = (half + half.T).copy(order="F")
    with trial.timed():
        values, vectors, info = lapack.dsyevd(a, compute_v=1)
    probe = trial.random.normal(size=n)
    trial.expect(info == 0, f"info is {info}")
    trial.expect_close("eigenpairs", a @ (vectors @ probe), vectors @ (values * probe), 1e-10)
    trial.expect_close("orthogonality", vectors.T @ (vectors @ probe), probe, 1e-10)


def dgesdd(order: int, trial: Trial) -> None:
    n = trial.size(order)
    a = trial.uniform(n, n)
    with trial.timed():
        # The wrapper's default workspace is the least allowed, which would slow the CPU library.
        workspace, _ = lapack.dgesdd_lwork(n, n)
        u, s, vt, info = lapack.dgesdd(a, lwork=int(workspace))
    probe = trial.random.normal(size=n)
    trial.expect(info == 0, f"info is {info}")
    trial.expect_close("factors", u @ (s * (vt @ probe)), a @ probe, 1e-10)
    for vectors in (u, vt):
        trial.expect_close("orthogonality", vectors.T @ (vectors @ probe), probe, 1e-10)


JOBS: dict[str, Job] = {
    f"{job.__name__}_{order}": partial(job, order)
    for job, order in [(dgesv, 4096), (dgesv, 8192), (dsyevd, 4096), (dgesdd, 2048)]
}
