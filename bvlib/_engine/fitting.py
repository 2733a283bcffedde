"""Fitting a fresh, seeded copy of an estimator, and reading its predictions."""

from copy import deepcopy
from itertools import islice
from typing import Any

import numpy as np
from sklearn.base import clone
from sklearn.model_selection import KFold, StratifiedKFold
from sklearn.pipeline import Pipeline

from .data import Rows
from .estimators import parts, weight_keyword
from .options import is_whole
from .sweeps import with_setting
from .task import Task
from .tuning import guard_inner_folds, self_tuning_parts
from .types import Array, Estimator, Setting, Table


class FitError(ValueError):
    """The estimator raised an error, or predicted NaN, in one round or fold."""


def _needs_seed(part: Any) -> bool:
    # A splitter that does not shuffle refuses a seed.
    return getattr(part, "random_state", 0) is None and (
        hasattr(part, "get_params") or getattr(part, "shuffle", True)
    )


def _expose_shuffling(model: Estimator, *, stratify: bool) -> None:
    """From scikit-learn 1.9, ``TargetEncoder`` takes a seed only through a splitter."""
    for part in list(parts(model)):
        if (
            hasattr(part, "target_type")
            and getattr(part, "random_state", None) == "deprecated"
            and part.shuffle
            and is_whole(part.cv)
        ):
            part.cv = (StratifiedKFold if stratify else KFold)(part.cv, shuffle=True)


class Fitter:
    """Fits clones of an estimator at one setting."""

    def __init__(self, estimator: Estimator, setting: Setting, task: Task) -> None:
        self._prototype = with_setting(estimator, setting)
        self._stratify = task.classes is not None
        _expose_shuffling(self._prototype, stratify=self._stratify)
        self._tunes_itself = bool(self_tuning_parts(self._prototype))
        everything = list(parts(self._prototype))
        self.n_unseeded = sum(map(_needs_seed, everything))
        nested = [part for part in everything[1:] if hasattr(part, "get_params")]
        self._is_single = not nested
        self._is_plain = self._is_single or (
            type(self._prototype) is Pipeline
            and len(nested) == len(self._prototype.steps)
        )
        self._has_fitted = False

    def clone(self, train: Rows, seed: int) -> Estimator:
        """An unfitted copy for these rows, with a seed in each part that had none."""
        # The prototype is a clone already. For a lone estimator, cloning it again
        # would spend a tenth of a quick fit on inspecting its signature.
        model = (deepcopy if self._is_single else clone)(self._prototype)
        unseeded = islice(filter(_needs_seed, parts(model)), self.n_unseeded)
        for offset, part in enumerate(unseeded):
            part.random_state = (seed + offset) % 2**31
        data = train.data
        if self._tunes_itself and (data.groups is not None or data.time is not None):
            guard_inner_folds(model, train, stratify=self._stratify)
        return model

    def fit(self, train: Rows, seed: int) -> Estimator:
        model = self.clone(train, seed)
        params = train.row_params | train.data.other_params
        if train.data.weights is not None and (keyword := weight_keyword(model)):
            params[keyword] = train.weights
        model.fit(train.X, train.y, **params)
        self._has_fitted = True
        return model

    def settled_checks(self, *, finite: bool) -> dict[str, bool]:
        """scikit-learn's configuration that skips what is already known to hold.

        A search still checks its candidates, and a pipeline's steps could make a NaN
        of their own.
        """
        if not (self._has_fitted and self._is_plain):
            return {}
        skipped = {"skip_parameter_validation": True}
        return (
            skipped | {"assume_finite": True} if finite and self._is_single else skipped
        )


def predict(
    model: Estimator, X: Table, train: Rows, task: Task, **options: Any
) -> Array:
    """A fitted model's predictions, of shape (n_rows, ``task.width``)."""
    n = X.shape[0] if hasattr(X, "shape") else len(X)
    out = np.zeros((n, task.width))
    if task.classes is None:
        out[:, 0] = _flat(model.predict(X, **options), n)
    else:
        if task.probabilities:
            seen = getattr(model, "classes_", None)
            seen = np.unique(train.y) if seen is None else seen
            out[:, _positions(task.classes, seen)] = model.predict_proba(X, **options)
        if task.decisions:
            values = model.decision_function(X, **options)
            out[:, : task.n_classes] = (
                np.c_[-values, values] if values.ndim == 1 else values
            )
        if task.labels:
            labels = _flat(model.predict(X, **options), n)
            out[:, -1] = _positions(task.classes, labels)
    if not np.isfinite(out).all():
        raise ValueError("it predicted NaN or infinity.")
    return out


def _flat(predictions: Any, n: int) -> Array:
    array = np.asarray(predictions)
    if array.shape not in ((n,), (n, 1)):
        raise ValueError(f"predict gave shape {array.shape} for {n} rows.")
    return array.reshape(n)


def _positions(classes: Array, labels: Any) -> Array:
    positions = np.searchsorted(classes, labels).clip(max=len(classes) - 1)
    if (classes[positions] != labels).any():
        raise ValueError("it predicted a label that is not in y.")
    return positions
