"""Public packages, unmodified and with their default methods.

Each job imports its own package, so that the others need not be installed.
"""

import numpy as np
from scipy.spatial.distance import cdist
from trial import Array, Job, Trial


def noisy_samples(trial: Trial, count: int, features: int) -> tuple[Array, Array]:
    points = trial.random.uniform(-2, 2, size=(count, features))
    return points, np.sin(points).sum(axis=1) + 0.1 * trial.random.normal(size=count)


def sklearn_gp(trial: Trial) -> None:
    """Fits a Gaussian process, its hyperparameters included, and predicts with error bars."""
    from sklearn.gaussian_process import GaussianProcessRegressor
    from sklearn.gaussian_process.kernels import RBF, WhiteKernel

    points, values = noisy_samples(trial, trial.size(2000), 6)
    asked, _ = noisy_samples(trial, trial.size(2000), 6)
    with trial.timed():
        model = GaussianProcessRegressor(RBF() + WhiteKernel()).fit(points, values)
        means, deviations = model.predict(asked, return_std=True)
    trial.expect_close("weights", model.kernel_(points) @ model.alpha_, values, 1e-6)
    trial.expect_close("means", means, model.kernel_(asked, points) @ model.alpha_, 1e-8)
    prior = np.sqrt(model.kernel_.diag(asked))
    trial.expect(((deviations > 0) & (deviations <= prior)).all(), "impossible error bars")


def sklearn_ridge(trial: Trial) -> None:
    """Fits kernel ridge regression with a Gaussian kernel, and predicts."""
    from sklearn.kernel_ridge import KernelRidge

    penalty, gamma = 0.1, 0.02
    points, values = noisy_samples(trial, trial.size(12000), 20)
    asked, _ = noisy_samples(trial, trial.size(3000), 20)
    with trial.timed():
        model = KernelRidge(alpha=penalty, kernel="rbf", gamma=gamma).fit(points, values)
        predictions = model.predict(asked)

    def predict(places: Array) -> Array:
        return np.exp(-gamma * cdist(places, points, "sqeuclidean")) @ model.dual_coef_

    some = slice(None, None, max(1, len(asked) // 100))  # Each row depends on every weight.
    fitted = predict(points[some]) + penalty * model.dual_coef_[some]
    trial.expect_close("weights", fitted, values[some], 1e-8)
    trial.expect_close("predictions", predictions[some], predict(asked[some]), 1e-8)


def sklearn_pca(trial: Trial) -> None:
    """Reduces data to the principal components that explain 95% of its variance."""
    from sklearn.decomposition import PCA

    samples, features = trial.size(10000), trial.size(2500)
    # Neighbouring features are correlated, as the channels of a spectrum are.
    noise = trial.uniform(features, samples).T
    data = noise + 0.05 * noise.cumsum(axis=1)
    with trial.timed():
        model = PCA(n_components=0.95)
        scores = model.fit_transform(data)
    centred = data - data.mean(axis=0)
    probe = trial.random.normal(size=model.n_components_)
    direction = probe @ model.components_
    image = centred.T @ (centred @ direction) / (samples - 1)
    stretched = (probe * model.explained_variance_) @ model.components_
    trial.expect_close("components", image, stretched, 1e-9)
    trial.expect_close("scores", scores @ probe, centred @ direction, 1e-9)


def statsmodels_ols(trial: Trial) -> None:
    """Regresses panel data on 20 variables and a fixed effect for each firm, with robust errors."""
    from statsmodels.regression.linear_model import OLS

    firms, years, variables = trial.size(1200), 25, 20
    rows = np.arange(firms * years)
    design = np.zeros((len(rows), variables + firms))
    design[:, :variables] = trial.random.normal(size=(len(rows), variables))
    design[rows, variables + rows // years] = 1
    probe, truth = trial.random.normal(size=(2, variables + firms))
    outcome = design @ truth + trial.random.normal(size=len(rows))
    with trial.timed():
        fit = OLS(outcome, design).fit(cov_type="HC1")
        covariance = fit.cov_params()
    trial.expect_close("coefficients", design.T @ (design @ fit.params), design.T @ outcome, 1e-9)

    def normal(vector: Array, weights: Array = 1) -> Array:
        return design.T @ (weights * (design @ vector))

    filling = normal(probe, fit.resid**2 * len(rows) / (len(rows) - len(probe)))
    trial.expect_close("covariance", normal(covariance @ normal(probe)), filling, 1e-8)


def networkx_spectrum(trial: Trial) -> None:
    """Finds the Laplacian spectrum of a small-world network."""
    import networkx

    graph = networkx.connected_watts_strogatz_graph(trial.size(7000), 6, 0.1, seed=1)
    with trial.timed():
        spectrum = networkx.laplacian_spectrum(graph)
    laplacian = networkx.laplacian_matrix(graph)
    power = laplacian
    for exponent in (1, 2, 3, 4):
        moment = (spectrum**exponent).sum()
        trial.expect_close(f"moment {exponent}", moment, power.diagonal().sum(), 1e-11)
        power = power @ laplacian
    trial.expect((abs(spectrum) < 1e-9).sum() == 1, "a connected graph has one zero eigenvalue")


JOBS: dict[str, Job] = {
    job.__name__: job
    for job in (sklearn_gp, sklearn_ridge, sklearn_pca, statsmodels_ols, networkx_spectrum)
}
