"""Checked data, and the selection of rows from it."""

from dataclasses import dataclass, field
from typing import Any, Literal, NamedTuple

import numpy as np
import pandas as pd
from sklearn.utils import _safe_indexing

from .types import Array, Table

TIME_BLOCKS = 50
"""Rows in one of this many stretches of time are not taken to be independent."""


@dataclass(frozen=True, eq=False)
class Data:
    """Inputs and everything that travels with their rows."""

    X: Table
    """In the kind of container that the caller gave."""
    matrix: Array | None
    """``X`` as finite doubles, if it is that; shortcuts compute on it."""
    y: Array
    """What the estimator is given."""
    target: Array
    """What is scored: the same numbers, or each label's position among the classes."""
    weights: Array | None = None
    groups: Array | None = None
    """A code from 0 up for each row's group."""
    group_names: Array | None = None
    """The caller's label for each of those codes."""
    time: Array | None = None
    """A whole number for each row that sorts as its time does."""
    time_source: Literal["argument", "index", "cv"] | None = None
    index: pd.Index | None = None
    row_params: dict[str, Any] = field(default_factory=dict)
    other_params: dict[str, Any] = field(default_factory=dict)
    pairwise: bool = False
    """Whether ``X`` is a precomputed kernel or distance, with a column per row."""

    def __len__(self) -> int:
        return len(self.y)

    @property
    def has_params(self) -> bool:
        return bool(self.row_params or self.other_params)

    @property
    def clusters(self) -> Array:
        """A code for each row. Only rows of different codes count as independent."""
        if self.groups is not None:
            return self.groups
        if self.time is None:
            return np.arange(len(self))
        return np.searchsorted(np.sort(self.time), self.time) * TIME_BLOCKS // len(self)

    def usable(self, rows: Array) -> Array:
        """These rows without those of weight zero, which no step should learn from."""
        return rows if self.weights is None else rows[self.weights[rows] > 0]

    def in_time_order(self, rows: Array) -> Array:
        """These rows from the earliest to the latest; as they are, without a time."""
        if self.time is None:
            return rows
        return rows[np.argsort(self.time[rows], kind="stable")]

    def subset(self, rows: Array) -> "Data":
        """Some rows as a data set of their own."""
        part = Rows(self, rows)
        labels = part.group_labels
        groups, group_names = (None, None) if labels is None else pd.factorize(labels)
        return Data(
            X=part.X,
            matrix=part.matrix,
            y=part.y,
            target=part.target,
            weights=part.weights,
            groups=groups,
            group_names=group_names,
            time=part.time,
            time_source=self.time_source,
            row_params=part.row_params,
            other_params=self.other_params,
            pairwise=self.pairwise,
        )


class Rows(NamedTuple):
    """Some rows of a data set. Each attribute is a new copy, made when it is read."""

    data: Data
    rows: Array

    @classmethod
    def all_of(cls, data: Data) -> "Rows":
        return cls(data, np.arange(len(data)))

    def _take(self, values: Array | None) -> Array | None:
        return None if values is None else values.take(self.rows, axis=0)

    def inputs_for(self, train: "Rows") -> Table:
        """These rows of ``X``, as a model fitted on ``train`` expects them."""
        X = self.data.X
        # For a small array, _safe_indexing takes ten times as long as the copy.
        X = (
            X.take(self.rows, 0)
            if type(X) is np.ndarray
            else _safe_indexing(X, self.rows)
        )
        return _safe_indexing(X, train.rows, axis=1) if self.data.pairwise else X

    @property
    def size(self) -> int:
        return len(self.rows)

    @property
    def X(self) -> Table:
        return self.inputs_for(self)

    @property
    def matrix(self) -> Array | None:
        return self._take(self.data.matrix)

    @property
    def y(self) -> Array:
        return self.data.y.take(self.rows)

    @property
    def target(self) -> Array:
        return self.data.target.take(self.rows)

    @property
    def weights(self) -> Array | None:
        return self._take(self.data.weights)

    @property
    def groups(self) -> Array | None:
        return self._take(self.data.groups)

    @property
    def group_labels(self) -> Array | None:
        """The groups as the caller named them, which is what their splitter expects."""
        names, codes = self.data.group_names, self.groups
        return codes if names is None or codes is None else names[codes]

    @property
    def time(self) -> Array | None:
        return self._take(self.data.time)

    @property
    def row_params(self) -> dict[str, Any]:
        params = self.data.row_params
        return {name: _safe_indexing(params[name], self.rows) for name in params}


class Split(NamedTuple):
    """One job for the runner: fit on ``train``, and predict ``test``."""

    name: str
    train: Rows
    test: Rows
    seed: int
    only: list[int] | None = None
    """Positions of the settings to fit, if not all."""
    parts: tuple[slice, ...] = (slice(None),)
    """The stretches of ``test`` that are scored apart, such as held out and seen."""

    @property
    def X_test(self) -> Table:
        return self.test.inputs_for(self.train)
