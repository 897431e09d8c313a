"""Jobs that make the NumPy and SciPy calls of a real application, its own arithmetic included."""

import numpy as np
from scipy import linalg
from scipy.linalg import blas
from scipy.spatial.distance import cdist
from trial import Array, Job, Trial


def gp(trial: Trial) -> None:
    """A Gaussian process: one gradient of the likelihood, then predictions with variances."""
    n, noise = trial.size(6000), 0.01
    asked = n // 2
    points = trial.random.normal(size=(n, 8))
    values = np.sin(points).sum(axis=1)
    with trial.timed():
        distances = cdist(points / 3, points / 3, "sqeuclidean")
        kernel = np.exp(-0.5 * distances)
        kernel[np.diag_indices(n)] += noise
        factor = linalg.cholesky(kernel, lower=True, check_finite=False)
        weights = linalg.cho_solve((factor, True), values, check_finite=False)
        inverse = linalg.cho_solve((factor, True), np.eye(n), check_finite=False)
        slope = np.einsum("ij,ji->", np.outer(weights, weights) - inverse, kernel * distances) / 2
        cross = np.exp(-0.5 * cdist(points[:asked] / 3, points / 3, "sqeuclidean"))
        means = cross @ weights
        whitened = linalg.solve_triangular(factor, cross.T, lower=True, check_finite=False)
        variances = 1 - np.einsum("ij,ij->j", whitened, whitened)
    trial.expect_close("means", means + noise * weights[:asked], values[:asked], 1e-8)
    trial.expect_close("inverse", inverse @ values, weights, 1e-6)
    trial.expect_close("variances", variances, noise - noise**2 * inverse.diagonal()[:asked], 1e-6)
    trial.expect(np.isfinite(slope), "the gradient is not finite")


def scf(trial: Trial) -> None:
    """Tight-binding chemistry: four cycles of sygvd with one overlap matrix, and the density."""
    n = trial.size(2400)
    filled = n // 2

    def perturbed(diagonal: Array) -> Array:
        half = trial.random.normal(size=(n, n)) * (0.1 / np.sqrt(n))
        return half + half.T + np.diag(diagonal)

    overlap = perturbed(np.ones(n))
    core = perturbed(np.repeat([-1.0, 1.0], [filled, n - filled]))
    charges = np.zeros(n)
    with trial.timed():
        for _ in range(4):
            fock = core + 0.05 * overlap * np.add.outer(charges, charges)
            levels, orbitals = linalg.eigh(fock, overlap, driver="gvd")
            density = orbitals[:, :filled] @ orbitals[:, :filled].T
            charges = 0.5 * charges + 0.5 * (density * overlap).sum(axis=1)
    probe = trial.random.normal(size=n)
    mixed = orbitals @ probe
    trial.expect_close("levels", fock @ mixed, overlap @ (orbitals @ (levels * probe)), 1e-10)
    trial.expect_close("orthogonality", orbitals.T @ (overlap @ mixed), probe, 1e-10)
    trial.expect_close("electrons", np.vdot(density, overlap), filled, 2e-9)


def df_exchange(trial: Trial) -> None:
    """Density-fitted exchange: thousands of small symm, and deep gemm, on one tensor."""
    basis, filled, slices, blocks = trial.size(480), trial.size(100), trial.size(240), 6
    integrals = trial.random.normal(size=(slices, basis, basis))
    integrals = integrals + integrals.swapaxes(1, 2)
    orbitals = np.asfortranarray(trial.random.normal(size=(basis, filled)))
    transformed = np.empty((slices, filled, basis))
    with trial.timed():
        for _cycle in range(5):
            exchange = np.zeros((basis, basis))
            for _block in range(blocks):
                for index, matrix in enumerate(integrals):
                    transformed[index] = blas.dsymm(1.0, matrix.T, orbitals).T
                wide = transformed.reshape(-1, basis).T
                exchange += blas.dgemm(1.0, wide, wide, trans_b=True)
    probe = trial.random.normal(size=basis)
    block = sum(matrix @ (orbitals @ (orbitals.T @ (matrix @ probe))) for matrix in integrals)
    trial.expect_close("exchange", exchange @ probe, blocks * block, 1e-10)


def stable_system(trial: Trial, n: int) -> tuple[Array, Array]:
    """The matrices of dx/dt = Ax + Bu, with eight inputs."""
    a = trial.random.normal(size=(n, n)) / np.sqrt(n) - 1.5 * np.eye(n)
    return a, trial.random.normal(size=(n, 8))


def lyapunov(trial: Trial) -> None:
    """A controllability Gramian: gees, then trsyl."""
    a, b = stable_system(trial, trial.size(1200))
    with trial.timed():
        gramian = linalg.solve_continuous_lyapunov(a, -b @ b.T)
    probe = trial.random.normal(size=len(a))
    left = a @ (gramian @ probe) + gramian @ (a.T @ probe)
    trial.expect_close("Gramian", left, -(b @ (b.T @ probe)), 1e-9)


def qz(trial: Trial) -> None:
    """A Riccati equation (gges, tgsen), and the eigenvectors of a pencil (ggev)."""
    n, order = trial.size(300), trial.size(640)
    a, b = stable_system(trial, n)
    stiffness, mass = trial.random.normal(size=(2, order, order))
    with trial.timed():
        cost = linalg.solve_continuous_are(a, b, np.eye(n), np.eye(8))
        values, modes = linalg.eig(stiffness, mass)
    probe = trial.random.normal(size=n)
    image = cost @ probe
    left = cost @ (b @ (b.T @ image)) - a.T @ image - cost @ (a @ probe)
    trial.expect_close("Riccati equation", left, probe, 1e-7)
    mix = trial.random.normal(size=order) / (1 + abs(values))
    trial.expect_close("pencil", stiffness @ (modes @ mix), mass @ (modes @ (values * mix)), 1e-9)


def expm(trial: Trial) -> None:
    """A quantum propagator: the exponential of a complex matrix, then 20 steps of a state."""
    n = trial.size(2400)
    half = trial.random.normal(size=(n, n)) + 1j * trial.random.normal(size=(n, n))
    generator = (half + half.conj().T) * (-2j / np.sqrt(n))
    first = trial.random.normal(size=n).astype(complex)
    with trial.timed():
        propagator = linalg.expm(generator)
        last = first
        for _ in range(20):
            last = propagator @ last
    taylor = first
    for power in range(69, 0, -1):
        taylor = first + generator @ taylor / power
    trial.expect_close("one step", propagator @ first, taylor, 1e-8)
    trial.expect_close("probability", np.linalg.norm(last), np.linalg.norm(first), 1e-9)


def factor_once(trial: Trial) -> None:
    """Implicit time steps: one getrf, then 200 getrs of one column."""
    n = trial.size(6000)
    step = trial.random.normal(size=(n, n)).T * (0.01 / np.sqrt(n))
    step[np.diag_indices(n)] += 1
    states = [trial.random.normal(size=n)]
    with trial.timed():
        factors = linalg.lu_factor(step, check_finite=False)
        for _ in range(200):
            states.append(linalg.lu_solve(factors, states[-1], check_finite=False))
    trial.expect_close("last step", step @ states[-1], states[-2], 1e-11)
    trial.expect_close("all steps", step @ sum(states[1:]), sum(states[:-1]), 1e-11)


def dmrg(trial: Trial) -> None:
    """A tensor network's two-site updates: mid-size products with fixed matrices, then an SVD."""
    kept, terms = trial.size(400), 5
    n = 2 * kept
    halves = trial.random.normal(size=(2, terms, n, n)) / np.sqrt(n)
    left, right = (half + half.swapaxes(1, 2) for half in halves)
    stacked = left.reshape(terms * n, n)
    state = trial.random.normal(size=(n, n))
    with trial.timed():
        for _bond in range(16):
            for _lanczos_step in range(6):
                unit = state / np.linalg.norm(state)
                state = np.tensordot((stacked @ unit).reshape(terms, n, n), right, ([0, 2], [0, 1]))
            whole = state
            u, s, vt = linalg.svd(whole, full_matrices=False)
            state = (u[:, :kept] * s[:kept]) @ vt[:kept]
    probe = trial.random.normal(size=n)
    image = sum(left[term] @ (unit @ (right[term] @ probe)) for term in range(terms))
    trial.expect_close("products and SVD", u @ (s * (vt @ probe)), image, 1e-10)
    trial.expect_close("orthogonality", u.T @ (u @ probe), probe, 1e-10)
    trial.expect_close("truncation", np.linalg.norm(whole - state), np.linalg.norm(s[kept:]), 1e-10)


def longest_step(positive: Array, change: Array) -> Array:
    """At most 1, and just short of the first zero."""
    return 1 / max(1, (-change / positive).max() / 0.99)


def interior_point(trial: Trial) -> None:
    """A dense linear program by Mehrotra's method: syrk, potrf and a few gemv at each step."""
    m = trial.size(2500)
    n = 2 * m + 1
    a = trial.random.normal(size=(m, n))
    basic = np.arange(n) < m
    optimum = basic * (1 + trial.random.random(n))
    b = a @ optimum
    c = a.T @ trial.random.normal(size=m) + ~basic * (1 + trial.random.random(n))
    with trial.timed():
        x, y, slack = np.ones(n), np.zeros(m), np.ones(n)
        for _ in range(40):
            primal_residual, dual_residual, gap = b - a @ x, c - a.T @ y - slack, x @ slack / n
            if gap < 1e-9:
                break
            weighted = a * np.sqrt(x / slack)
            normal = linalg.cho_factor(
                (weighted @ weighted.T).T, overwrite_a=True, check_finite=False
            )
            aim = -x * slack
            for _stage in ("predictor", "corrector"):
                load = primal_residual + a @ ((x * dual_residual - aim) / slack)
                dy = linalg.cho_solve(normal, load, check_finite=False)
                dslack = dual_residual - a.T @ dy
                dx = (aim - x * dslack) / slack
                primal, dual = longest_step(x, dx), longest_step(slack, dslack)
                next_gap = (x + primal * dx) @ (slack + dual * dslack) / n
                aim = (next_gap / gap) ** 3 * gap - x * slack - dx * dslack
            x, y, slack = x + primal * dx, y + dual * dy, slack + dual * dslack
    trial.expect_close("constraints", a @ x, b, 1e-6)
    scale = 1 + np.linalg.norm(c) * np.linalg.norm(optimum)
    trial.expect(abs(c @ (x - optimum)) < 1e-6 * scale, "the cost is not the least")


def bem(trial: Trial) -> None:
    """Boundary elements at two frequencies: assembly, zgetrf, and six solves of one column."""
    n = trial.size(4500)
    turn = np.arange(n) + 0.5  # Along a Fibonacci spiral on the unit sphere.
    z = 1 - 2 * turn / n
    xy = np.sqrt(1 - z**2) * np.exp(1j * np.pi * (1 + np.sqrt(5)) * turn)
    panels = np.column_stack([xy.real, xy.imag, z])
    with trial.timed():
        distances = cdist(panels, panels)
        distances[np.diag_indices(n)] = 1 / np.sqrt(n)
        for wavenumber in (1.0, 2.0):
            influence = np.exp(1j * wavenumber * distances) / (n * distances)
            factors = linalg.lu_factor(influence)
            waves = [np.exp(way * wavenumber * axis) for axis in panels.T for way in (1j, -1j)]
            sources = [linalg.lu_solve(factors, wave) for wave in waves]
    for source, wave in zip(sources, waves, strict=True):
        trial.expect_close("sources", influence @ source, wave, 1e-10)


JOBS: dict[str, Job] = {
    job.__name__: job
    for job in (gp, scf, df_exchange, lyapunov, qz, expm, factor_once, dmrg, interior_point, bem)
}
