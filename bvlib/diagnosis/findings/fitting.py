"""What one fitted copy of the model shows, and what rebalancing has done to it."""

import warnings

import numpy as np
from sklearn.exceptions import ConvergenceWarning

from ..._engine.data import Rows
from ..._engine.estimators import parts
from ..._engine.fitting import predict
from ..._engine.types import Array
from ...results.diagnosis import Finding
from ..measure import Own
from ..settings import without_rebalancing
from .table import with_shuffled_columns

MAX_ROWS = 20_000
FEWEST_EXAMPLES = 10
INFLATED = 1.25
"""How many times its true share a class's mean probability must be, to be reported."""


class Probe:
    """The model fitted to the first fold, to ask questions of."""

    def __init__(self, own: Own) -> None:
        experiment = own.experiment
        self.task = experiment.task
        data = experiment.data
        train = data.usable(own.folds.pair(0)[0])
        self.train = Rows(data, train[:: 1 + len(train) // MAX_ROWS])
        with warnings.catch_warnings(record=True) as caught:
            warnings.simplefilter("always")
            self.model = experiment.predictor.fit(self.train, experiment.seed, 0)
        self.converged = not any(
            issubclass(warning.category, ConvergenceWarning) for warning in caught
        )

    def uses(self, positions: list[int]) -> bool:
        """Whether predictions change when these columns come from other rows."""
        rows = Rows(self.train.data, self.train.rows[:500])
        if (mixed := with_shuffled_columns(rows, positions)) is None:
            return True
        before, after = (
            predict(self.model, x, self.train, self.task) for x in (rows.X, mixed)
        )
        return bool(np.abs(before - after).max() > 1e-9 * np.abs(before).max())


def find_early_stop(probe: Probe) -> Finding | None:
    if probe.converged:
        return None
    limited = any(
        getattr(part, "max_iter", 0) not in (0, None, -1) for part in parts(probe.model)
    )
    remedy = "Raise max_iter, or scale" if limited else "Try scaling"
    return Finding(
        "not_converged",
        (),
        "The fit stopped before it converged, so this may not be the best that the "
        f"model can do. {remedy} the columns.",
    )


def find_imbalance(own: Own) -> Finding | None:
    data, task = own.experiment.data, own.experiment.task
    if task.classes is None:
        return None
    counts = np.bincount(data.target[data.usable(np.arange(len(data)))])
    rare = int(np.argmin(np.where(counts > 0, counts, np.inf)))
    label = repr(task.classes.tolist()[rare])
    true: Array = (data.target == rare).astype(float)
    excess = np.full(len(data), np.nan)
    rows = own.folds.rows
    excess[rows] = own.runs[-1].predictions[0][:, rare] - true[rows]
    share = own.averager.mean(true + 0 * excess).value
    too_high = own.averager.mean(excess)
    cause = without_rebalancing(own.experiment.predictor.estimator)
    if cause and too_high.value > max((INFLATED - 1) * share, 2 * too_high.std_error):
        return Finding(
            "imbalance",
            (),
            f"Rebalancing the classes has distorted the probabilities: class {label} "
            f"is given {share + too_high.value:.0%} on average, but is {share:.0%} of "
            "the rows. To catch more of a rare class, move the decision threshold "
            "instead.",
        )
    if counts[rare] < min(FEWEST_EXAMPLES, 0.2 * counts.max()):
        return Finding(
            "imbalance",
            (),
            f"Class {label} has only {counts[rare]} of the {counts.sum():,} rows, so "
            "the score says little about it. Gather more examples of it, or merge it.",
        )
    return None
