"""Several models' errors, with intervals for each and for their differences."""

import math
import textwrap
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property
from typing import TYPE_CHECKING, Any

import numpy as np
import pandas as pd

from .._docs import fill_doc
from .._engine.intervals import corrected_estimate, wilson_margins
from .._engine.intervals.pooling import (
    luck_of_class_shares,
    reach_of_unseen_rows,
    scores_by_fold,
)
from .._engine.metrics import lowest
from .._engine.types import Array
from .._engine.units import Units
from .cross_validation import CrossValidation
from .display import Displayed, short

if TYPE_CHECKING:
    from matplotlib.axes import Axes

LEVEL = 0.95


@dataclass(frozen=True, repr=False)
class Interval:
    """An estimate with its confidence interval.

    Attributes
    ----------
    estimate, low, high : float
        The estimate, and the two ends.
    description : str
        What it is an interval for.
    """

    estimate: float
    low: float
    high: float
    description: str

    def __repr__(self) -> str:
        ends = f"{short(self.low, 3)} to {short(self.high, 3)}"
        return textwrap.fill(
            f"{short(self.estimate, 3)} ({ends}): {self.description}", 84
        )


@dataclass(frozen=True, eq=False, repr=False)
class Comparison(Displayed):
    """Models that were cross-validated on the same folds.

    Its figures are errors, or the first scorer's scores if ``scoring`` was given. They
    count every held-out row alike, however the rows fell into folds.
    """

    _results: Mapping[str, CrossValidation]

    @property
    def results(self) -> dict[str, CrossValidation]:
        """Each model's cross-validation, over all repeats of the folds."""
        return dict(self._results)

    @property
    def best(self) -> str:
        """The model with the lowest error, or highest score, if only by luck."""
        sign = -1 if self._first.scorer else 1
        estimates = _table(self._intervals)["estimate"]
        return estimates.index[lowest(sign * estimates.to_numpy())]

    def interval(self, name: str | None = None) -> Interval:
        """Give the 95% interval for one model's expected error.

        Parameters
        ----------
        name : str, default=None
            The model. It can be left out if there is only one.

        Returns
        -------
        Interval
            Two of these can overlap although one model is clearly better. To compare
            models, use :meth:`difference`.
        """
        if name is None and len(self._results) == 1:
            name = self._first.model
        by_fold, hidden = self._values(name)
        found = corrected_estimate(by_fold, self._first._run, hidden=hidden)
        run = self._results[str(name)]._run
        mean, margin = found.mean, found.margin(LEVEL)
        task, scoring = run.experiment.task, run.experiment.predictor.scoring
        if scoring is None:
            low, high = self._around_error(mean, margin)
            high = min(high, task.loss.upper_bound(task.n_classes))
        elif scoring.chooses_by_accuracy:
            least, most = self._around_error(round(1 - mean, 12), margin)
            low, high = max(0.0, 1 - most), 1 - least
        elif scoring.range[0] == -math.inf and (best := scoring.range[1]) < math.inf:
            least, most = self._around_error(best - mean, margin)
            low, high = best - most, best - least
        else:
            worst, best = scoring.range
            down, up = wilson_margins(mean, margin, worst=worst, best=best)
            if task.n_classes and best == 1 and scoring.can_pool:
                down, up = np.hypot((down, up), reach_of_unseen_rows(run))
            low, high = max(worst, mean - down), min(best, mean + up)
        about = f"95% interval for the expected {self._first._label} of {name}"
        return Interval(mean, float(low), float(high), f"{about}, {self._trained}.")

    def difference(self, first: str, second: str) -> Interval:
        """Give the 95% interval for one model's expected error minus another's.

        With more than two models, each interval is widened by Bonferroni's correction
        for the number of pairs, so that all of them hold together 95% of the time.

        Parameters
        ----------
        first, second : str
            The names of the two models.

        Returns
        -------
        Interval
            If it leaves out zero, the models differ by more than luck. Otherwise these
            rows cannot tell them apart, which does not show that they are equal.
        """
        by_fold, hidden = map(np.subtract, self._values(first), self._values(second))
        found = corrected_estimate(by_fold, self._first._run, hidden=hidden)
        n_pairs = max(1, math.comb(len(self._results), 2))
        margin = found.margin(1 - (1 - LEVEL) / n_pairs)
        together = f", holding for all {n_pairs} pairs together" if n_pairs > 1 else ""
        about = (
            f"95% interval for the expected {self._first._label} of {first} minus "
            f"that of {second}, {self._trained}{together}."
        )
        return Interval(found.mean, found.mean - margin, found.mean + margin, about)

    def to_frame(self) -> pd.DataFrame:
        """Give the intervals as a table.

        Returns
        -------
        DataFrame
            A row per model, with the ``estimate``, ``low`` and ``high`` of its error.
            Each scorer after the first adds a column, with its mean over the folds.
        """
        table = _table(self._intervals)
        for scorer in list(self._first._run.scores)[1:]:
            table[scorer] = [r._means[scorer] for r in self._results.values()]
        return table

    @fill_doc
    def plot(self, ax: "Axes | None" = None) -> "Axes":
        """Draw each model's difference from the best one, or a lone model's interval.

        Parameters
        ----------
        {ax}

        Returns
        -------
        matplotlib.axes.Axes
            The axes drawn on.
        """
        from . import pictures

        label = self._first._label
        if len(self._results) == 1:
            return pictures.interval_rows(self.to_frame(), f"{label}, 95% interval", ax)
        label = f"{label} minus that of {self.best}\n(95% intervals)"
        ax = pictures.interval_rows(self._from_best(), label, ax)
        ax.axvline(0, color="0.45", linewidth=1, zorder=1)
        return ax

    @property
    def _first(self) -> CrossValidation:
        return next(iter(self._results.values()))

    @property
    def _trained(self) -> str:
        later = ", on the periods tested" if self._first.splitting == "forward" else ""
        return f"trained on {self._first.n_train:,} rows like these{later}"

    def _around_error(self, mean: float, margin: float) -> tuple[float, float]:
        """The ends of an error's interval, formed on the scale of logarithms."""
        experiment = self._first._run.experiment
        if experiment.task.n_classes and not mean:
            # With no mistakes there is no spread either: use the rule of three.
            return 0.0, 3 / len(Units(experiment.data))
        factor = math.exp(min(margin / mean, 50)) if mean > 0 else 1
        return mean / factor, mean * factor

    def _values(self, name: Any) -> tuple[Array, Array]:
        if str(name) not in self._results:
            raise ValueError(
                f"Name one of the models {list(self._results)}; got {name!r}."
            )
        return self._all_values[str(name)]

    @cached_property
    def _intervals(self) -> dict[str, Interval]:
        return {name: self.interval(name) for name in self._results}

    @cached_property
    def _all_values(self) -> dict[str, tuple[Array, Array]]:
        """Each model's value in each fold, and the luck that those do not show."""
        return {
            name: (
                scores_by_fold(each._run)
                if each.scorer
                else each._metrics[each.metric],
                luck_of_class_shares(each._run),
            )
            for name, each in self._results.items()
        }

    def _from_best(self) -> pd.DataFrame:
        best = self.best
        return _table({name: self.difference(name, best) for name in self._results})

    def _parts(self) -> tuple[str, pd.DataFrame, list[str]]:
        best, notes = self.best, []
        for name in self._results:
            if name == best:
                continue
            # The larger value comes first, so that the difference is positive.
            pair = (best, name) if self._first.scorer else (name, best)
            gap = self.difference(*pair)
            if gap.low > 0:
                verdict = f"{best} is better than {name}"
            else:
                verdict = f"These rows cannot tell {best} from {name}"
            size, low, high = (short(x, 3) for x in (gap.estimate, gap.low, gap.high))
            notes.append(
                f"{verdict}: {' minus '.join(pair)} is {size} ({low} to {high})."
            )
        title = f"95% intervals for the expected {self._first._label}, {self._trained}"
        notes = [textwrap.fill(note, 84) for note in (*notes, *self._first._notes)]
        return title, self.to_frame(), notes


def _table(intervals: Mapping[str, Interval]) -> pd.DataFrame:
    rows = np.array([(i.estimate, i.low, i.high) for i in intervals.values()])
    return pd.DataFrame(rows, list(intervals), ["estimate", "low", "high"])
