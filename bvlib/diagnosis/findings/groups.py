"""Groups that the caller did not declare, and that the model learns by heart.

One column may name them, as it might a patient. Or two may, as a year and a month
nearly name a storm.
"""

from itertools import combinations

import numpy as np

from ..._engine.data import Rows
from ..._engine.splitters import Pair
from ..._engine.types import Array
from ...results.diagnosis import Finding
from ..measure import Own
from .stricter import clear_rise, losses_on
from .table import (
    FEWEST_LEVELS,
    ReadTable,
    level_codes,
    level_sums,
    with_shuffled_columns,
)

FEWEST_NUMBERS = 32
"""A column of fewer distinct numbers may hold hours, or days of the month."""
LEAST_SHARED = 0.08
"""The share of the target's variance that the levels must hold, to be tried."""
MOST_PAIRED_COLUMNS, MOST_PAIRED_LEVELS = 15, 100
CLUMPED = 0.5
"""Two columns may name groups if they fill under this share of the cells that two
unrelated columns would."""
FEWEST_EQUAL_GROUPS = 10
"""Where a few levels hold most rows, they are kinds of thing, and not groups."""
ROWS_PER_TRAIT = 10
"""With this many rows a level, new rows may share a category, as they do a city."""


def find_groups(table: ReadTable, own: Own) -> tuple[Finding | None, list[str]]:
    """A finding, and notes on categories that the model needs to have seen."""
    data, notes = own.experiment.data, []
    if data.groups is not None or data.time is not None:
        return None, []
    for columns in _candidates(table):
        codes = _joint_codes([level_codes(table.values[:, i]) for i in columns])
        apart = losses_on(own, _keeping_together(codes, own))
        rise = clear_rise(own, lenient=own.losses, strict=apart, clusters=codes)
        if not rise:
            continue
        same, labels = ("value", "that column")
        if len(columns) > 1:
            same, labels = ("values", "a label for each pair")
        remedy = f"If new rows will bring new values, pass {labels} as groups=."
        if _is_only_a_trait(table, own, columns, codes):
            notes.append(
                f"The score is for values of {table.say(columns)} that the model has "
                f"seen. On other values its error rises {rise}. {remedy}"
            )
            continue
        message = (
            f"Rows with the same {same} in {table.say(columns)} resemble each other. "
            "Testing only on values that the model has not seen raises its error "
            f"{rise}. {remedy}"
        )
        return Finding("duplicates", table.named(columns), message), []
    return None, notes[:1]


def _keeping_together(codes: Array, own: Own) -> list[Pair]:
    """The first few of ten folds, none of which splits the rows of one code."""
    dealt = np.random.default_rng(own.experiment.seed).permutation(codes.max() + 1)
    held_out = [dealt[codes] % 10 == k for k in range(min(5, own.effort.folds))]
    return [(np.flatnonzero(~fold), np.flatnonzero(fold)) for fold in held_out]


def _is_only_a_trait(
    table: ReadTable, own: Own, columns: tuple[int, ...], codes: Array
) -> bool:
    """Whether the model knows these levels only because the caller gave it a category.

    It is more than that if the model still tells them apart with such categories
    shuffled, since other columns then give the groups away.
    """
    traits = [
        i
        for i, kind in enumerate(table.kinds)
        if kind == "category"
        and FEWEST_LEVELS <= table.values[:, i].max() + 1 <= len(codes) / ROWS_PER_TRAIT
    ]
    everyone = Rows(own.experiment.data, np.arange(len(codes)))
    if set(columns).isdisjoint(traits):
        return False
    if (X := with_shuffled_columns(everyone, traits)) is None:
        return False
    mixed = losses_on(own, map(own.folds.pair, range(len(own.folds))), X)
    apart = losses_on(own, _keeping_together(codes, own), X)
    return not clear_rise(own, lenient=mixed, strict=apart, clusters=codes)


def _candidates(table: ReadTable) -> list[tuple[int, ...]]:
    """The two columns, and the pair, whose levels hold most of the target."""
    targets = table.targets[table.sample]
    if not np.ptp(targets):
        return []
    levels = [level_codes(values[table.sample]) for values in table.values.T]
    counts = [int(codes.max()) + 1 for codes in levels]
    most = len(targets) / 1.3

    def unexplained(codes: Array) -> float:
        means = level_sums(codes, targets) / np.bincount(codes)[:, None]
        return np.sum((targets - means[codes]) ** 2) / max(1, len(codes) - len(means))

    def trait(i: int) -> Array:
        """What the column says as a trait: a category, or a band of numbers."""
        if table.kinds[i] == "category":
            return levels[i] if counts[i] < FEWEST_LEVELS else 0 * levels[i]
        n_bands = np.clip(counts[i] // 3, 2, 10)
        return level_codes(levels[i] * n_bands // counts[i])

    def shared(columns: tuple[int, ...]) -> float:
        """The share of the target's variance that the levels hold, traits apart."""
        codes = _joint_codes([levels[i] for i in columns])
        n_equal_groups = 1 / np.sum((np.bincount(codes) / len(codes)) ** 2)
        before = min(unexplained(trait(i)) for i in columns)
        if n_equal_groups < FEWEST_EQUAL_GROUPS or not before:
            return 0.0
        return 1 - unexplained(codes) / before

    def best(sets: list[tuple[int, ...]], count: int) -> list[tuple[int, ...]]:
        shares = {columns: shared(columns) for columns in sets}
        ranked = sorted(shares, key=shares.__getitem__, reverse=True)[:count]
        return [columns for columns in ranked if shares[columns] >= LEAST_SHARED]

    fewest = [FEWEST_LEVELS if k == "category" else FEWEST_NUMBERS for k in table.kinds]
    alone = [i for i, count in enumerate(counts) if fewest[i] <= count <= most]
    coarse = [i for i, count in enumerate(counts) if 2 < count <= MOST_PAIRED_LEVELS]
    pairs = combinations(coarse[:MOST_PAIRED_COLUMNS], 2)
    clumped = [(i, j) for i, j in pairs if _are_clumped(levels[i], levels[j])]
    return best([(i,) for i in alone], 2) + best([*clumped], 1)


def _joint_codes(levels: list[Array]) -> Array:
    """A code for each combination of levels that occurs."""
    return level_codes(np.ravel_multi_index(levels, [c.max() + 1 for c in levels]))


def _are_clumped(first: Array, second: Array) -> bool:
    """Whether many rows share each of a few combinations, as the rows of groups do."""
    expected = np.outer(np.bincount(first), np.bincount(second)) / len(first)
    n_seen = _joint_codes([first, second]).max() + 1
    if n_seen < FEWEST_LEVELS or n_seen == max(expected.shape):
        return False  # too few to be groups, or one column says it all
    return bool(n_seen < CLUMPED * np.sum(-np.expm1(-expected)))
