"""A learning curve carried forward to more rows than were measured."""

from dataclasses import dataclass
from typing import Any, NamedTuple

import numpy as np

from .._engine.options import is_amount
from .._engine.types import Array
from .display import short

MORE = 5
"""Advice on more rows, and the tests of forecasts, are for this many times as many."""
Z_90 = 1.645
RECENT = 3.5
"""A slope is read from the sizes within this factor of the largest."""
STEEPEST_SLOPE = 0.6
"""A steeper fall comes from wild fits on few rows, and does not last."""
FLATTENING = 3.0
"""A forecast's slope falls by a factor of e while log(rows) grows by this much."""

# These were fitted on the tuning tables of benchmarks/forecasts.py.
CLOSING_GAP, SLOPE_KEPT, FALLING_BIAS, USUAL_ROOM = 0.17, 0.9, 0.8, 0.4
STIFF_GAP, STEEPENING = 0.025, 3.0
CLEAR_RISE, RISE_KEPT = 0.1, 0.5
RATE_SPREAD, RATE_SPREAD_SHARE, RATE_LUCK = 0.02, 0.3, 0.4
LUCK = 1.2
"""Widens a standard error, which leaves out the luck of the training rows."""


@dataclass(frozen=True, repr=False)
class Forecast:
    """The error to expect with another number of training rows.

    Attributes
    ----------
    n_train : int
        The number of training rows.
    error : float
        The forecast, in the loss of the curve that it comes from.
    low, high : float
        A 90% interval for the error on new rows of one model, fitted to that many rows
        from the same source.
    """

    n_train: int
    error: float
    low: float
    high: float
    _label: str = "error"

    def __repr__(self) -> str:
        return (
            f"With {self.n_train:,} training rows: {self._label} about "
            f"{short(self.error, 3)} "
            f"(90% interval {short(self.low, 3)} to {short(self.high, 3)})"
        )


class Shape(NamedTuple):
    """How the end of a learning curve looks."""

    slope: Any
    """The power of the number of rows by which the held-out error is falling."""
    training_fall: Any
    """How far the training error fell meanwhile, as a share of the last error."""
    gap: Any
    """The share of the last error that the training error does not show."""


def shape_of(sizes: Array, errors: Array, training_errors: Array) -> Shape:
    """The shape at the largest sizes. ``errors`` may have a column per scenario."""
    if len(sizes) < 2:
        return Shape(0.0, 0.0, 0.0)
    first = min(int(np.argmax(sizes >= sizes[-1] / RECENT)), len(sizes) - 2)
    x = np.log(sizes[first:] / sizes[-1])
    errors = np.maximum(errors[first:], np.finfo(float).tiny)
    slope = -(x - x.mean()) @ np.log(errors) / np.sum((x - x.mean()) ** 2)
    # The constants were fitted to a fall from 30% of the rows to all of them.
    fall = (training_errors[first] - training_errors[-1]) * np.log(0.3) / x[0]
    last = errors[-1]
    return Shape(
        slope=np.clip(slope, -STEEPEST_SLOPE, STEEPEST_SLOPE),
        training_fall=np.clip(fall, -last / 2, last / 2) / last,
        gap=1 - np.minimum(training_errors[-1], last) / last,
    )


def rate_of_improvement(
    shape: Shape, *, reference_slope: float | None = None, room: Any = USUAL_ROOM
) -> Any:
    """The power of the number of rows by which the error is expected to fall.

    ``reference_slope`` is how fast flexible models improve on the same table, and
    ``room`` is the share of the error that another model already avoids. A curve by
    itself knows neither.
    """
    own_slope, fall, gap = shape
    falling, room = np.maximum(own_slope, 0), np.clip(room, 0, 1)
    # One curve's slope is noisy.
    slope = falling if reference_slope is None else (falling + reference_slope) / 2

    # A training error that rises to meet the held-out error marks a model that is out
    # of capacity, and can only close part of the gap. Others gain if they overfit.
    closing = np.clip(-fall / np.maximum(gap, 1e-9), 0, 1)
    rate = closing * CLOSING_GAP * gap + (1 - closing) * SLOPE_KEPT * gap**0.5 * slope
    # A falling training error means that bias is being shed, while there is room.
    rate = rate + FALLING_BIAS * np.maximum(fall, 0) * (1 - gap) * room
    # With hardly any gap, a penalty holds the model down; rows loosen it ever faster.
    stiff = np.maximum(1 - gap / STIFF_GAP, 0) * (fall > 0)
    all_the_room = -np.log1p(-np.minimum(room, 0.95)) / np.log(MORE)
    rate = (1 - stiff) * rate + stiff * np.minimum(STEEPENING * falling, all_the_room)
    # Both errors rise if the model tends to a wrong answer, as class weights make it.
    rising = (own_slope < -CLEAR_RISE) & (fall < 0)
    return np.where(rising, RISE_KEPT * own_slope, rate)


@dataclass(frozen=True, eq=False)
class Trend:
    """Errors at rising sizes, their standard errors, and the rate from there on."""

    sizes: Array
    errors: Array
    std_errors: Array
    rate: float
    label: str = "error"
    """What the errors measure."""

    @property
    def rate_margin(self) -> float:
        """Half the width of a 90% interval for the rate."""
        usual = RATE_SPREAD + RATE_SPREAD_SHARE * abs(self.rate)
        # Uncertain points, as with few groups, give an uncertain slope.
        luck = self.std_errors[-1] / (self.errors[-1] or 1)
        return float(Z_90 * np.hypot(usual, RATE_LUCK * luck))

    def at(self, n_train: Any) -> Forecast:
        if not is_amount(n_train) or n_train < self.sizes[0]:
            raise ValueError(
                f"n_train must be a number of rows, at least {self.sizes[0]:,}, where "
                f"the curve begins; got {n_train!r}."
            )
        log_sizes, log_n = np.log(self.sizes), np.log(float(n_train))
        error = np.interp(log_n, log_sizes, self.errors)
        luck = np.interp(log_n, log_sizes, self.std_errors) / (error or 1)
        ahead = max(0.0, log_n - log_sizes[-1])
        # The rate is the mean slope up to MORE times the rows, and steeper at first.
        reach = np.log(MORE) * np.expm1(-ahead / FLATTENING)
        reach /= np.expm1(-np.log(MORE) / FLATTENING)
        error *= np.exp(-self.rate * reach)
        # One fit differs from another, so some of the margin is there from the start.
        doubt = self.rate_margin * max(reach, ahead, 0.5)
        margin = np.hypot(Z_90 * LUCK * luck, doubt)
        return Forecast(
            n_train=round(n_train),
            error=float(error),
            low=float(error * np.exp(-margin)),
            high=float(error * np.exp(margin)),
            _label=self.label,
        )
