"""Later rows that follow another rule than earlier ones."""

import numpy as np
from scipy import stats

from ..._engine.types import Array
from ...results.diagnosis import Finding
from ..measure import Own
from .stricter import clear_rise, losses_on
from .table import FEWEST_LEVELS, FEWEST_ROWS, ReadTable, level_codes, level_sums

DRIFTING = 0.04
"""The share of the error that must be explained by where a row stands."""
TRENDING = 0.02
"""The same for a steady trend, which luck is less likely to give."""
N_STRETCHES = 10


def find_drift(table: ReadTable, own: Own) -> Finding | None:
    data = own.experiment.data
    order, columns = _order(table, own)
    if order is None:
        return None
    units = np.arange(len(data)) if data.groups is None else data.groups
    sizes = np.bincount(units)
    when = np.bincount(units, stats.rankdata(order, nan_policy="omit")) / sizes
    stretch = (
        (stats.rankdata(np.nan_to_num(when), "min") - 1) * N_STRETCHES // len(when)
    )
    stretch = stretch.astype(int)
    if len(when) < 2 * FEWEST_ROWS:
        return None

    late = stretch[units] >= 0.8 * N_STRETCHES
    rng = np.random.default_rng(own.experiment.seed)
    side = (rng.permutation(len(when)) % 2 == 0)[units]
    forward = losses_on(own, [(np.flatnonzero(~late), np.flatnonzero(late))])
    mixed = own.losses
    if data.time is not None:
        tests = [late & side, late & ~side]
        mixed = losses_on(own, [(np.flatnonzero(~t), np.flatnonzero(t)) for t in tests])
    if rise := clear_rise(own, lenient=mixed, strict=forward, clusters=units):
        seen = (
            f"Training only on earlier rows raises the error on the last fifth {rise}."
        )
    elif share := _share_by_stretch(own, units, stretch):
        seen = (
            "The model misses high in some stretches of rows and low in others, which "
            f"makes up {share:.0%} of its error."
        )
    else:
        return None
    if data.time is not None:
        remedy = "Refit often, as the folds behind this score do."
    elif columns:
        remedy = f"To predict later rows, pass {table.say(columns)} as time=."
    else:
        remedy = "If the rows are in order of time, pass time=; if not, time=False."
    message = f"Later rows differ from earlier ones. {seen} {remedy}"
    return Finding("drift", table.named(columns), message)


def _order(table: ReadTable, own: Own) -> tuple[Array | None, list[int]]:
    """What stands for time, and the column that it comes from, if any."""
    data = own.experiment.data
    if data.time is not None:
        return data.time, []
    if "time" in table.kinds:
        i = table.kinds.index("time")
        return table.values[:, i], [i]
    # A table sorted by its target, a measurement or a category is not in order of time.
    if _is_sorted(data.target) or _comes_in_runs(data.target):
        return None, []
    counters = []
    for i, (values, kind) in enumerate(zip(table.values.T, table.kinds, strict=True)):
        if kind == "category" and _comes_in_runs(values):
            return None, []
        if kind == "number" and _is_sorted(values):
            if not (values == values.round()).all() and len(table.names) == 1:
                return None, []
            counters.append(i)
    return np.arange(len(data)), counters[:1]


def _is_sorted(values: Array) -> bool:
    steps = np.diff(values.astype(float))
    return bool(steps.any() and ((steps >= 0).all() or (steps <= 0).all()))


def _comes_in_runs(values: Array) -> bool:
    n_runs = 1 + np.count_nonzero(values[1:] != values[:-1])
    return bool(1 < n_runs < FEWEST_LEVELS and n_runs == len(np.unique(values)))


def _share_by_stretch(own: Own, units: Array, stretch: Array) -> float:
    """The share of the error in the stretches' mean misses, if it is beyond luck."""
    tested = own.experiment.data.usable(own.folds.rows)
    present, codes = np.unique(units[tested], return_inverse=True)
    misses = level_sums(codes, own.residuals[tested]) / np.bincount(codes)[:, None]
    if own.experiment.data.time is None:
        misses = misses - misses.mean(axis=0)  # a miss that all stretches share is bias
    blocks = level_codes(stretch[present])
    counts = np.bincount(blocks)[:, None]
    n, k, total = len(misses), len(counts), np.sum(misses**2)
    between = np.sum(level_sums(blocks, misses) ** 2 / counts)
    if n <= k or between >= total:
        return 0.0
    within = (total - between) / (n - k)
    share = (between - k * within) / total
    unlikely = stats.f.sf(between / k / within, k, n - k) < 1e-4
    if unlikely and share > DRIFTING:
        return float(share)
    trend = np.sum((stats.zscore(blocks) @ misses) ** 2) / n if k > 1 else 0.0
    unlikely = stats.f.sf(trend / within, 1, n - k) < 1e-3
    return float(trend / total) if unlikely and trend / total > TRENDING else 0.0
