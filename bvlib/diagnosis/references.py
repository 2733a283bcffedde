"""Five quite different models, to show what else can be learnt from the same rows."""

from collections.abc import Mapping
from typing import Any

import numpy as np
from scipy import sparse
from sklearn import ensemble
from sklearn.base import clone
from sklearn.compose import make_column_transformer
from sklearn.decomposition import PCA
from sklearn.feature_selection import SelectKBest, f_classif, f_regression
from sklearn.kernel_approximation import Nystroem
from sklearn.linear_model import LogisticRegression, Ridge, RidgeCV
from sklearn.pipeline import Pipeline, make_pipeline
from sklearn.preprocessing import FunctionTransformer, SplineTransformer
from sklearn.utils.extmath import randomized_svd

from .._engine.types import Array, Estimator
from .encoding import TableEncoder

NAMES = {
    "linear": "a linear model",
    "splines": "a sum of splines",
    "kernel": "a kernel model",
    "boosting": "gradient boosting",
    "random trees": "extra trees",
}
TREES = frozenset({"boosting", "random trees"})
"""These go on learning from more rows, and never make wild predictions."""
MAX_COLUMNS = 60
"""Above this many columns, the curved models keep only the most promising."""
MAX_ROWS_FOR_FOREST = 11_000
"""Beyond this a forest is slow, and boosting does as well."""
MAX_ROWS_FOR_TUNING = 2000
PENALTIES = np.logspace(-5, 4, 10)


def reference_models(X: Any, y: Array, *, classify: bool) -> dict[str, Estimator]:
    """Models suited to a training set whose inputs ``X`` are already encoded."""
    n, width = X.shape
    p, kind = min(width, MAX_COLUMNS), "Classifier" if classify else "Regressor"
    X, y = X[:MAX_ROWS_FOR_TUNING], y[:MAX_ROWS_FOR_TUNING]
    narrow: list[Estimator] = []
    if width > p:
        narrow.append(SelectKBest(f_classif if classify else f_regression, k=p))
    if sparse.issparse(X):
        narrow.append(FunctionTransformer(to_dense))
    kept = make_pipeline(*narrow).fit_transform(X, y) if narrow else X
    spread = kept.var(axis=0).sum() or 1.0

    def ending_linear(steps: list[Estimator], C: float) -> list[Estimator]:
        if classify:
            return [*steps, LogisticRegression(C=float(C), tol=1e-3)]
        # One penalty for all the fits: tuning it afresh in each would change little.
        tuned = clone(make_pipeline(*steps, RidgeCV(PENALTIES))).fit(X, y)
        return [*steps, Ridge(float(tuned[-1].alpha_))]

    n_curves = max(1, len(continuous_columns(kept)))
    knots = int(np.clip(n / (20 * n_curves), 3, 6 if n_curves > 2 else 20))
    splines = make_column_transformer(
        (SplineTransformer(n_knots=knots), continuous_columns), remainder="passthrough"
    )
    features, gamma = narrow, (2 if p <= 3 else 0.3) / spread
    if _is_collinear(X):
        n_components = min(15, width, max(1, n // 8))
        features = [PCA(n_components, whiten=True, random_state=0)]
        gamma = 0.05 / n_components
    kernel = Nystroem(gamma=gamma, n_components=min(150, n // 2 + 1), random_state=0)
    large = n >= 4000
    boosting = getattr(ensemble, f"HistGradientBoosting{kind}")(
        learning_rate=0.15,
        max_iter=100 if large else 60,
        max_leaf_nodes=24 if large else 6 if classify else 8,
        min_samples_leaf=int(np.clip(n // 60, 2, 20)),
        l2_regularization=3.0,
        max_bins=255 if large else 63,
        early_stopping=False,
    )
    models = {
        "linear": ending_linear([], C=np.clip(3 * p / (spread * width), 0.02, 3)),
        "splines": ending_linear([*narrow, splines], C=np.clip(10 / spread, 0.1, 10)),
        "kernel": ending_linear([*features, kernel], C=10),
        "boosting": [*narrow, boosting],
    }
    if n <= MAX_ROWS_FOR_FOREST:
        forest = getattr(ensemble, f"ExtraTrees{kind}")
        models["random trees"] = [
            *narrow,
            forest(25, max_features=0.7, min_samples_leaf=2),
        ]
    return {
        name: make_pipeline(*steps) if len(steps) > 1 else steps[0]
        for name, steps in models.items()
    }


def to_dense(X: Any) -> Array:
    return X.toarray() if sparse.issparse(X) else X


def continuous_columns(X: Array) -> Array:
    """The columns with enough values between their extremes to fit a curve to."""
    inside = (X.min(axis=0) < X) & (X.max(axis=0) > X)
    return np.flatnonzero(inside.mean(axis=0) > 0.2)


def _is_collinear(X: Any) -> bool:
    """Whether many columns say nearly the same, as in a spectrum.

    The signal may then lie in their small differences, which only whitening shows.
    """
    if sparse.issparse(X) or min(X.shape) <= 10:
        return False
    centred = X - X.mean(axis=0)
    _, lengths, _ = randomized_svd(centred, 3, random_state=0)
    return bool(np.sum(lengths**2) > 0.97 * np.sum(centred**2))


def name_of_average(names: list[str]) -> str:
    *first, last = (NAMES[name] for name in names)
    if names == ["linear"]:
        return f"{last} on scaled columns"  # the caller's own may be linear too
    return f"an average of {', '.join(first)} and {last}" if first else last


def for_raw_table(
    models: Mapping[str, Estimator], encoder: TableEncoder, *, classify: bool
) -> Pipeline:
    """The average of these models, as an unfitted estimator for the caller's table."""
    named = list(models.items())
    if len(named) == 1:
        model = named[0][1]
    elif classify:
        model = ensemble.VotingClassifier(named, voting="soft")
    else:
        model = ensemble.VotingRegressor(named)
    pipeline = clone(make_pipeline(encoder, model))
    # Seeded, so that the caller's own fit of it can be repeated.
    seeds = [name for name in pipeline.get_params() if name.endswith("random_state")]
    return pipeline.set_params(**dict.fromkeys(seeds, 0))
