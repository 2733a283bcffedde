"""Testing the caller's model on a stricter split than the usual folds."""

from collections.abc import Iterable
from dataclasses import replace

import numpy as np

from ..._engine.fitting import FitError
from ..._engine.folds import Folds
from ..._engine.held_out import hold_out
from ..._engine.splitters import Pair
from ..._engine.tables import as_float_matrix
from ..._engine.types import Array, Table
from ...results.display import short
from ..measure import Own, residuals_of, squared
from ..uncertainty import Averager

WORSE = 1.4
"""How many times the error must rise under a stricter split, to be reported."""
NEGLIGIBLE = 0.01
"""An error under this share of the baseline's is small, however far it has risen."""


def losses_on(own: Own, pairs: Iterable[Pair], X: Table | None = None) -> Array:
    """The model's loss on each row that these splits test; NaN if it fails.

    ``X`` takes the place of the caller's inputs.
    """
    data = replace(own.experiment.data, time=None, time_source=None)
    if X is not None:
        data = replace(data, X=X, matrix=as_float_matrix(X))
    pairs = [pair for pair in pairs if all(len(data.usable(side)) for side in pair)]
    experiment = replace(own.experiment, data=data)
    if pairs:
        try:
            folds = Folds.from_pairs(pairs, len(data), "shuffled")
            return squared(residuals_of(hold_out(experiment, folds)))
        except FitError:
            pass  # such as an encoder that refuses a category it has not seen
    return np.full(len(data), np.nan)


def clear_rise(own: Own, *, lenient: Array, strict: Array, clusters: Array) -> str:
    """Such as "from 1.2 to 3.4", if the strict split is clearly worse; else nothing."""
    averager = Averager(own.averager.weights, clusters)
    gain = averager.gain(strict, lenient)
    if gain.value < max(1 - 1 / WORSE, 0.05 + 3 * gain.std_error):
        return ""
    before, after = averager.on_shared_rows(lenient, strict)
    if after.value < NEGLIGIBLE * own.averager.mean(own.baseline_losses).value:
        return ""
    return f"from {short(before.value, 3)} to {short(after.value, 3)}"
