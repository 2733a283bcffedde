"""The caller's own metrics, as scikit-learn scorers. Higher is better."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from difflib import get_close_matches
from typing import Any

import numpy as np
from sklearn import metrics
from sklearn.base import BaseEstimator, ClassifierMixin, RegressorMixin
from sklearn.metrics import check_scoring, get_scorer, get_scorer_names
from sklearn.utils import _safe_indexing
from sklearn.utils.metaestimators import available_if

from .data import Rows, Split
from .task import Task
from .types import Array, Estimator, Table

_RANGES: dict[Any, tuple[float, float]] = {
    **dict.fromkeys(
        (
            metrics.accuracy_score,
            metrics.average_precision_score,
            metrics.balanced_accuracy_score,
            metrics.f1_score,
            metrics.fbeta_score,
            metrics.jaccard_score,
            metrics.precision_score,
            metrics.recall_score,
            metrics.roc_auc_score,
            metrics.top_k_accuracy_score,
        ),
        (0, 1),
    ),
    metrics.cohen_kappa_score: (-1, 1),
    metrics.matthews_corrcoef: (-1, 1),
}
_UNBIASED_IN_FOLDS = (
    metrics.accuracy_score,
    metrics.brier_score_loss,
    metrics.log_loss,
    metrics.mean_absolute_error,
    metrics.mean_squared_error,
    # A mean over pairs. Pooled, it would rank one fit's outputs against another's.
    metrics.roc_auc_score,
)


@dataclass(frozen=True, eq=False)
class Scoring:
    """Scorers by name. The first one chooses."""

    scorers: dict[str, Any]

    @property
    def reads_only_predictions(self) -> bool:
        """True of ``make_scorer``'s; a plain function may look at anything."""
        made = type(get_scorer("r2"))
        return all(isinstance(scorer, made) for scorer in self.scorers.values())

    @property
    def _first(self) -> Any:
        return next(iter(self.scorers.values()))

    @property
    def chooses_by_accuracy(self) -> bool:
        return _metric(self._first) is metrics.accuracy_score and self.range == (0, 1)

    @property
    def range(self) -> tuple[float, float]:
        """The first scorer's lowest and highest values, if its metric is known."""
        metric, options = _metric(self._first), getattr(self._first, "_kwargs", {})
        own = getattr(metric, "__module__", "").startswith("sklearn.")
        if not own or options.get("normalize") is False:
            return -np.inf, np.inf
        if self._first._sign < 0:
            return -np.inf, np.inf if metric in _RANGES else 0
        if metric in _RANGES:
            return (-1, 1) if options.get("adjusted") else _RANGES[metric]
        if metric.__name__ in ("mutual_info_score", "positive_likelihood_ratio"):
            return 0, np.inf
        return -np.inf, 1 if metric.__name__.endswith("_score") else np.inf

    @property
    def can_pool(self) -> bool:
        """Whether labels, probabilities or numbers are enough for the first scorer."""
        return bool({"predict", "predict_proba"} & _responses(self._first))

    @property
    def needs_pooling(self) -> bool:
        """Whether the first scorer's mean over folds may be biased, and needn't be."""
        return self.can_pool and _metric(self._first) not in _UNBIASED_IN_FOLDS

    @property
    def ranks(self) -> bool:
        """Whether the first scorer would take ``decision_function``'s values."""
        return "decision_function" in _responses(self._first)

    @property
    def needs_every_class(self) -> bool:
        """False if every scorer counts a class only as much as its rows."""
        return not all(
            _metric(scorer) is metrics.accuracy_score
            or (
                _responses(scorer) == {"predict"}
                and scorer._kwargs.get("average") in ("micro", "weighted")
            )
            for scorer in self.scorers.values()
        )

    def score(self, model: Estimator, X: Table, split: Split) -> Array:
        """Each scorer on each part of the test rows: shape (n_parts, n_scorers)."""
        scores = np.full((len(split.parts), len(self.scorers)), np.nan)
        for i, part in enumerate(split.parts):
            rows = Rows(split.test.data, split.test.rows[part])
            if rows.weights is not None and not rows.weights.any():
                continue  # such a fold counts in no mean
            inputs = _safe_indexing(X, np.arange(split.test.size)[part])
            for j, name in enumerate(self.scorers):
                scores[i, j] = self._call(name, model, inputs, rows.y, rows.weights)
                if np.isnan(scores[i, j]):
                    raise ValueError(
                        f"scoring={name!r} has no value on these {rows.size} test "
                        "rows. Use fewer folds, so that each holds more rows and "
                        "every class."
                    )
        return scores

    def score_predictions(self, predictions: Array, split: Split, task: Task) -> Array:
        """The same, from predictions that no fitted model stands behind."""
        return self.score(_replay(task), predictions, split)

    def pooled(self, predictions: Array, rows: Rows, task: Task) -> dict[str, float]:
        """Each score over all predictions, or NaN if it needs more than those."""
        scores = dict.fromkeys(self.scorers, np.nan)
        for name in self.scorers if self.reads_only_predictions else ():
            try:
                scores[name] = self._call(
                    name, _replay(task), predictions, rows.y, rows.weights
                )
            except AttributeError:  # it asks for decision_function
                continue
        return scores

    def first_pooled(self, predictions: Array, rows: Rows, task: Task) -> float:
        """The first scorer over these predictions, where :attr:`can_pool` holds."""
        name = next(iter(self.scorers))
        return self._call(name, _replay(task), predictions, rows.y, rows.weights)

    def _call(
        self, name: str, model: Estimator, X: Table, y: Array, weights: Array | None
    ) -> float:
        options = {} if weights is None else {"sample_weight": weights}
        return float(self.scorers[name](model, X, y, **options))


def _metric(scorer: Any) -> Any:
    return getattr(scorer, "_score_func", None)


def _responses(scorer: Any) -> set[str]:
    """The methods that a scorer of ``make_scorer``'s can read; none for a function."""
    methods = getattr(scorer, "_response_method", ())
    return {methods} if isinstance(methods, str) else set(methods)


def make_scoring(scoring: Any) -> Scoring | None:
    """Check a scorer, a scorer's name, or a list or dict of those."""
    if scoring is None:
        return None
    if isinstance(scoring, set):
        raise TypeError("scoring cannot be a set, since the first chooses. Use a list.")
    if not isinstance(scoring, Mapping):
        several = scoring if isinstance(scoring, list | tuple) else [scoring]
        scoring = {_name_of(scorer): scorer for scorer in several}
        if len(scoring) < len(several):
            raise ValueError(
                "Two scorers have one name. Pass a dict of {name: scorer}."
            )
    if not scoring:
        raise ValueError("scoring is empty. Name a scorer, or leave it out.")
    return Scoring({str(name): _scorer(scorer) for name, scorer in scoring.items()})


def _name_of(scorer: Any) -> str:
    if isinstance(scorer, str):
        return scorer
    name = getattr(getattr(scorer, "_score_func", scorer), "__name__", "score")
    name = name if name.isidentifier() else "score"
    return f"neg_{name}" if getattr(scorer, "_sign", 1) < 0 else name


def _scorer(scorer: Any) -> Callable[..., float]:
    if isinstance(scorer, str) and scorer not in get_scorer_names():
        close = get_close_matches(scorer, get_scorer_names(), n=1, cutoff=0.5)
        hint = f"Did you mean {close[0]!r}? " if close else ""
        raise ValueError(
            f"scoring={scorer!r} is not one of scikit-learn's scorers. {hint}"
            "sklearn.metrics.get_scorer_names() lists them."
        )
    if not isinstance(scorer, str) and not callable(scorer):
        raise TypeError(f"scoring must be a scorer or a scorer's name; got {scorer!r}.")
    return check_scoring(scoring=scorer)  # which refuses a metric that is no scorer


class _Replay(BaseEstimator):
    """Stands in for a fitted model: it is given its own predictions as ``X``."""

    def __init__(self, task: Task) -> None:
        self.task = task

    def predict(self, X: Array) -> Array:
        return self.task.responses(X)


class _ReplayRegressor(RegressorMixin, _Replay):
    pass


class _ReplayClassifier(ClassifierMixin, _Replay):
    @property
    def classes_(self) -> Array | None:
        return self.task.classes

    @available_if(lambda self: self.task.probabilities)
    def predict_proba(self, X: Array) -> Array:
        return X[:, : self.task.n_classes]

    @available_if(lambda self: self.task.decisions)
    def decision_function(self, X: Array) -> Array:
        return X[:, 1] if self.task.n_classes == 2 else X[:, : self.task.n_classes]


def _replay(task: Task) -> Estimator:
    return _ReplayRegressor(task) if task.classes is None else _ReplayClassifier(task)
