"""What the searches for findings share: a table to read, and words for its columns."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, Self

import narwhals.stable.v1 as nw
import numpy as np
import pandas as pd
from scipy import sparse

from ..._engine.data import Rows
from ..._engine.experiment import Experiment
from ..._engine.types import Array
from ..encoding import as_frame, as_numbers, is_ordered

MAX_ROWS = 5000
"""Searches that look at every column read a random sample of this many rows."""
FEWEST_ROWS = 30
FEWEST_LEVELS = 15
"""A column with fewer values is a trait, since new rows will bring no new values."""


@dataclass(frozen=True, eq=False)
class ReadTable:
    """The caller's columns, each as floats: its values, or a code for each category."""

    names: list[object]
    kinds: list[str]
    """"number", "time" or "category"."""
    values: Array
    targets: Array
    """As vectors, whose squared distance is the loss."""
    counted: Array
    """The rows that have weight."""
    sample: Array
    """Some of those, in random order."""

    @classmethod
    def of(cls, experiment: Experiment) -> Self:
        data = experiment.data
        counted = data.usable(np.arange(len(data)))
        # Words in a sparse matrix are too many, and too rare, to suspect one by one.
        frame = pd.DataFrame() if sparse.issparse(data.X) else as_frame(data.X)
        columns = [column for _, column in frame.items()]
        values = np.empty((len(data), len(columns)), order="F")
        for i, column in enumerate(columns):
            ordered = is_ordered(column)
            values[:, i] = (
                as_numbers(column) if ordered else column.astype(str).factorize()[0]
            )
        return cls(
            names=list(frame.columns),
            kinds=[_kind(column) for column in columns],
            values=values,
            targets=experiment.task.target_vectors(data.target),
            counted=counted,
            sample=np.random.default_rng(0).permutation(counted)[:MAX_ROWS],
        )

    def named(self, positions: Sequence[int]) -> tuple[object, ...]:
        return tuple(self.names[i] for i in positions)

    def say(self, positions: Sequence[int]) -> str:
        """Such as "column 'age'" or "columns 0 and 3"."""
        *first, last = map(repr, self.named(positions))
        return f"columns {', '.join(first)} and {last}" if first else f"column {last}"


def _kind(column: pd.Series) -> str:
    if column.dtype.kind == "M":
        return "time"
    return "number" if is_ordered(column) else "category"


def level_codes(values: Array) -> Array:
    """A code for each distinct value, rising with it. Missing values share the last."""
    return np.unique(values, return_inverse=True)[1]


def level_sums(codes: Array, targets: Array) -> Array:
    return np.column_stack([np.bincount(codes, column) for column in targets.T])


def with_shuffled_columns(rows: Rows, positions: list[int]) -> Any:
    """These rows' inputs with some columns shuffled; None for other containers."""
    X = rows.X
    donor = Rows(rows.data, np.random.default_rng(0).permutation(rows.rows)).X
    if isinstance(X, np.ndarray):
        mixed = X.reshape(len(X), -1).copy()
        mixed[:, positions] = donor.reshape(len(X), -1)[:, positions]
        return mixed.reshape(X.shape)
    if isinstance(X, pd.DataFrame):
        X = X.copy()
        for i in positions:
            X.isetitem(i, donor.iloc[:, i].array)
        return X
    frame, other = (
        nw.from_native(x, eager_only=True, pass_through=True) for x in (X, donor)
    )
    if not isinstance(frame, nw.DataFrame):
        return None
    return frame.with_columns(*(other[other.columns[i]] for i in positions)).to_native()
