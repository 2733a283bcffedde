"""Rows that repeat other rows."""

from collections.abc import Collection

import numpy as np
import pandas as pd

from ..._engine.types import Array
from ...results.diagnosis import Finding
from ..measure import Own
from .table import FEWEST_LEVELS, FEWEST_ROWS, ReadTable

FEWEST_COPIES = 0.02
"""The share of rows that must repeat another, to matter."""
MOST_COLUMNS_COMPARED = 20


def find_copies(table: ReadTable, own: Own, ignored: Collection[int]) -> Finding | None:
    """Rows equal in every column and the target, more often than chance would give."""
    data, rows = own.experiment.data, table.counted
    columns = [
        table.values[rows, i] for i in range(len(table.names)) if i not in ignored
    ]
    if not columns or len(rows) < FEWEST_ROWS:
        return None
    columns.insert(0, data.target[rows].astype(float))
    # A sum of hashes identifies a row, and leaving a column out is one subtraction.
    odd = (
        np.random.default_rng(0).integers(2**63, size=len(columns), dtype=np.uint64) | 1
    )

    def hashed(i: int) -> Array:
        return pd.util.hash_array(columns[i]) * odd[i]

    whole = sum(map(hashed, range(1, len(columns))), hashed(0))
    groups = np.arange(len(rows)) if data.groups is None else data.groups[rows]
    # Copies within one group never end up on both sides of a split.
    apart = ~pd.DataFrame({"row": whole, "group": groups}).duplicated().to_numpy()
    copies = int(apart.sum()) - len(pd.unique(whole))
    if copies < max(3, FEWEST_COPIES * len(rows)):
        return None

    # Where rows match by chance, many more match in all the columns but one.
    exact, by_chance = _equal_pairs(whole[apart]), 0.0
    for i in range(min(len(columns), MOST_COLUMNS_COMPARED)):
        column = hashed(i)[apart]
        match = _equal_pairs(column) / (len(column) * (len(column) - 1) / 2)
        if i == 0 and own.experiment.task.classes is not None:
            match = max(match, 0.5)  # rows with the same inputs often share a class
        near = _equal_pairs(whole[apart] - column) - exact
        if match < 0.9:
            by_chance = max(by_chance, near * match / (1 - match))
    if exact < 3 * by_chance + 3 or len(pd.unique(whole)) < FEWEST_LEVELS:
        return None
    return Finding(
        "duplicates",
        (),
        f"{copies:,} of the {len(rows):,} rows repeat another row, so a model can be "
        "tested on rows that it was trained on. Remove the copies, or pass groups= to "
        "keep them together.",
    )


def _equal_pairs(keys: Array) -> float:
    counts = np.bincount(pd.factorize(keys)[0])
    return float(counts @ (counts - 1) / 2)
