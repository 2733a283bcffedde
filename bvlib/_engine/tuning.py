"""Keeping groups whole, and time forward, inside an estimator that tunes itself.

Every part that has a ``cv`` parameter gets a splitter that knows each row's group and
time. A part nested in another is fitted on a subset of the rows, so the splitter must
first tell which subset it has been handed. Those subsets are the ones that it dealt
out itself, and it recognises them by their targets, which no transformer reorders, or
failing that by a column of their inputs. Rows that it cannot recognise are refused.
"""

import warnings
from collections.abc import Iterator
from typing import Any, Self

import numpy as np
from scipy import sparse
from sklearn.frozen import FrozenEstimator
from sklearn.model_selection import BaseCrossValidator

from .data import Rows
from .estimators import parts
from .splitters import (
    Pair,
    block_pairs,
    forward_pair,
    forward_pairs,
    group_pairs,
    leak_in,
)
from .tables import as_pandas
from .types import Array, Estimator, Table

DEFAULT_N_SPLITS = 5


def self_tuning_parts(thing: Any) -> list[Estimator]:
    """The parts, at any depth, that cut their training rows into folds."""
    return [
        part
        for part in parts(thing)
        if hasattr(part, "get_params")
        and hasattr(part, "cv")
        and (_is_count(part.cv) or _is_share(part.cv) or _is_splitter(part.cv))
    ]


def _is_count(cv: Any) -> bool:
    return cv is None or (isinstance(cv, int | np.integer) and int(cv) >= 2)


def _is_share(cv: Any) -> bool:
    """``TunedThresholdClassifierCV`` takes the share of rows to hold out, once."""
    return isinstance(cv, float) and 0 < cv < 1


def _is_splitter(cv: Any) -> bool:
    return hasattr(cv, "split") and not isinstance(cv, str)


def cuts_unshuffled_folds(thing: Any) -> bool:
    """Whether some part takes its folds in the order in which the rows come."""
    return any(_is_count(part.cv) for part in self_tuning_parts(thing))


def guard_inner_folds(model: Estimator, train: Rows, *, stratify: bool) -> None:
    """Replace each ``cv`` in an unfitted model by one that cannot leak."""
    tuners = [part for part in self_tuning_parts(model) if _takes_splitter(part)]
    subsets = _Subsets(train, shuffle=len(tuners) > 1)
    for part in tuners:
        part.cv = _GuardedCV(
            cv=part.cv,
            subsets=subsets,
            stratify=stratify,
            partition=_predicts_every_row(part),
            owner=type(part).__name__,
        )
        if getattr(part, "store_cv_results", False):
            part.store_cv_results = False  # RidgeCV allows it only without a cv


def _takes_splitter(part: Estimator) -> bool:
    """False for ``TargetEncoder`` before scikit-learn 1.9, whose cv is a number."""
    allowed = getattr(part, "_parameter_constraints", {}).get("cv", ["cv_object"])
    return any(isinstance(kind, str) for kind in allowed)


def _predicts_every_row(part: Estimator) -> bool:
    """Whether its folds must hold out each row once, as ``cross_val_predict``'s do."""
    stacks = hasattr(part, "final_estimator") or hasattr(part, "target_type")
    ensemble = getattr(part, "ensemble", True)
    if ensemble == "auto":
        ensemble = not isinstance(part.estimator, FrozenEstimator)
    return stacks or ensemble is False


class _Subsets:
    """The training rows, and every subset of them that a splitter has dealt out."""

    def __init__(self, train: Rows, *, shuffle: bool) -> None:
        self.target, self.groups, self.time = train.target, train.groups, train.time
        self.group_labels = train.group_labels
        self._train = train
        self._known = {b"": np.arange(train.size)}
        self._shuffle = shuffle

    def __deepcopy__(self, memo: dict[int, Any]) -> Self:
        return self  # clones of a part must see what its parent deals out later

    def deal(self, rows: Array, train: Array) -> Array:
        """Remember ``rows[train]``, and give the order in which to fit on it."""
        if not self._shuffle:
            return train
        # In a table sorted by class, two subsets could have the very same targets.
        train = np.random.default_rng(int(rows[train].sum())).permutation(train)
        self._known[rows[train].tobytes()] = rows[train]
        return train

    def find(self, X: Table, y: Any) -> Array | None:
        """The known subset that has these targets or inputs, if there is one.

        Its length proves nothing, since a bootstrap sample is as long.
        """
        n_rows = X.shape[0] if hasattr(X, "shape") else len(X)
        candidates = [
            rows for rows in self._known.copy().values() if len(rows) == n_rows
        ]
        if np.size(y) == n_rows:
            ranks = _ranks(y)
            for rows in candidates:
                if _is_recoding(ranks, self.target[rows]):
                    return rows
        # The targets may be of another kind, such as residuals.
        columns = _column_orders(X)
        for rows in candidates:
            if columns & _column_orders(
                Rows(self._train.data, self._train.rows[rows]).X
            ):
                return rows
        return None


def _ranks(values: Any) -> Array:
    return np.unique(np.ravel(values), return_inverse=True)[1]


def _column_orders(X: Table) -> set[bytes]:
    """The ranks in each numeric column that varies too much to match by chance."""
    if sparse.issparse(X) or len(getattr(X, "shape", ())) != 2:
        return set()
    columns = as_pandas(X).select_dtypes("number").astype(float).to_numpy().T
    return {
        ranks.tobytes()
        for ranks in map(_ranks, columns)
        if 2 * np.bincount(ranks).max() <= len(ranks)
    }


def _is_recoding(ranks: Array, target: Array) -> bool:
    """Whether ``ranks`` is a function of the classes, or a monotone one of numbers."""
    order = np.argsort(target, kind="stable")
    steps = np.diff(ranks[order])
    if steps[np.diff(target[order]) == 0].any():
        return False
    return target.dtype.kind != "f" or bool((steps >= 0).all() or (steps <= 0).all())


class _GuardedCV(BaseCrossValidator):
    """A part's own splitter where that does not leak, and as many safe folds if not."""

    __metadata_request__split = {"groups": True}  # noqa: RUF012

    def __init__(
        self, cv: Any, subsets: _Subsets, stratify: bool, partition: bool, owner: str
    ) -> None:
        self.cv = cv
        self.subsets = subsets
        self.stratify = stratify
        self.partition = partition
        self.owner = owner

    def get_n_splits(self, X: Any = None, y: Any = None, groups: Any = None) -> int:
        return len(self._pairs(self._rows(X, y), X))

    def split(self, X: Any, y: Any = None, groups: Any = None) -> Iterator[Pair]:
        rows = self._rows(X, y)
        pairs = self._pairs(rows, X)
        return iter([(self.subsets.deal(rows, train), test) for train, test in pairs])

    def _rows(self, X: Any, y: Any) -> Array:
        if X is None:
            return np.arange(len(self.subsets.target))
        rows = self.subsets.find(X, y)
        if rows is None:
            raise ValueError(
                f"A step adds or drops rows before {self.owner} cuts its own folds, "
                "so their groups and times are lost, and those folds would leak. "
                "Samplers, bagging, halving searches and one-vs-one do this. Use a "
                "part with no cv, and tune it in a GridSearchCV around the whole "
                "estimator. If the order of time does not matter, pass time=False."
            )
        return rows

    def _pairs(self, rows: Array, X: Any) -> list[Pair]:
        known = self.subsets
        target = known.target[rows]
        groups = None if known.groups is None else known.groups[rows]
        time = None if known.time is None else known.time[rows]
        if _is_count(self.cv):
            n_splits = int(self.cv or DEFAULT_N_SPLITS)
        elif _is_share(self.cv):
            return [self._hold_out_share(groups, time, target)]
        else:
            X = np.empty((len(rows), 0)) if X is None else X
            labels = None if known.group_labels is None else known.group_labels[rows]
            with warnings.catch_warnings():
                warnings.filterwarnings("ignore", "The groups parameter is ignored")
                own = list(self.cv.split(X, target, labels))
            if not any(leak_in(*pair, groups=groups, time=time) for pair in own):
                return own
            n_splits = max(2, len(own))
        if time is None:
            assert groups is not None
            return group_pairs(groups, target if self.stratify else None, n_splits)
        if self.partition:
            return block_pairs(time, groups, n_splits)
        return forward_pairs(time, groups, min(n_splits, len(np.unique(time)) - 1))

    def _hold_out_share(
        self, groups: Array | None, time: Array | None, target: Array
    ) -> Pair:
        """One fold of about that share: the latest rows, or whole groups."""
        n_splits = max(2, round(1 / self.cv))
        if time is None:
            assert groups is not None
            return group_pairs(groups, target if self.stratify else None, n_splits)[0]
        times = np.unique(time)
        later = time >= times[-max(1, int(self.cv * len(times)))]
        return forward_pair(
            time, groups, earlier=~later, later=later, turn=(0, n_splits)
        )
