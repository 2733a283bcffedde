"""One result for each value of a parameter."""

from abc import ABC, abstractmethod
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from numbers import Real
from typing import TYPE_CHECKING, Any, Generic, Self, TypeVar, overload

import numpy as np
import pandas as pd

from .._docs import fill_doc
from .._engine.losses import LOSSES
from .._engine.metrics import lowest
from .._engine.options import check_choice
from .._engine.types import Array, Setting
from .cross_validation import CrossValidation
from .decomposition import Decomposition
from .display import TERM_NAMES, Displayed, on_scale, read_only, short, time_notes
from .forecast import Forecast, Trend, rate_of_improvement, shape_of

if TYPE_CHECKING:
    from matplotlib.axes import Axes

Result = TypeVar("Result", Decomposition, CrossValidation)


@dataclass(frozen=True, eq=False, repr=False)
class Curve(Displayed, ABC, Generic[Result]):
    """Results along a parameter, all on the same splits.

    ``curve[i]`` is the result for ``curve.values[i]``, a slice is a shorter curve,
    and iterating gives each result in turn.

    Attributes
    ----------
    param_name : str
        The parameter, or ``"n_train"`` for a learning curve.
    """

    param_name: str
    _values: Sequence[Any]
    _results: Sequence[Result]

    @classmethod
    def _along(
        cls, name: str, settings: Sequence[Setting], results: Sequence[Result]
    ) -> Self:
        return cls(name, [setting[name] for setting in settings], results)

    def __len__(self) -> int:
        return len(self._results)

    @overload
    def __getitem__(self, key: int) -> Result: ...

    @overload
    def __getitem__(self, key: slice) -> Self: ...

    def __getitem__(self, key: int | slice) -> Result | Self:
        if not isinstance(key, slice):
            return self._results[key]
        return replace(self, _values=self._values[key], _results=self._results[key])

    def __iter__(self) -> Iterator[Result]:
        return iter(self._results)

    @property
    def values(self) -> Array:
        """The parameter's values, in the order given."""
        if len({type(v) for v in self._values}) == 1 and isinstance(
            self._values[0], Real
        ):
            return read_only(np.array(self._values))
        return read_only(np.fromiter(self._values, dtype=object))

    @property
    def labels(self) -> list[str]:
        """The values as short texts, longer only where two would look the same."""
        labels = [short(value) for value in self._values]
        if len(set(labels)) < len(labels):  # max_features=1 is not max_features=1.0
            return [repr(value) for value in self._values]
        return labels

    @property
    def errors(self) -> Array:
        """The error at each value, in the loss that the results name."""
        return np.array([result.error for result in self])

    @property
    def std_errors(self) -> Array:
        """The standard error of each error, or NaN where none is claimed."""
        return np.array([float(result.std_error) for result in self])

    @property
    def scores(self) -> Array | None:
        """The first scorer's mean at each value, if ``scoring`` was given."""
        return None

    @property
    def _costs(self) -> tuple[Array, Array]:
        """What chooses between the values, lowest best, and its standard errors."""
        return self.errors, self.std_errors

    @property
    def best_value(self) -> Any:
        """The value with the lowest error, or highest score; the first, if some tie."""
        return self._values[lowest(self._costs[0])]

    def one_se_value(self, simpler: str) -> Any:
        """Choose the simplest value that is within one standard error of the best.

        Parameters
        ----------
        simpler : {"lower", "higher"}
            Which end is simpler: "lower" for a degree or a depth, "higher" for a
            penalty or a number of neighbours. None counts as the highest number, and
            values that are not numbers rank in the order given.

        Returns
        -------
        object
            One of ``values``.
        """
        check_choice("simpler", simpler, ("lower", "higher"))
        costs, std_errors = self._costs
        limit = (costs + std_errors)[lowest(costs)]
        if np.isnan(limit):
            raise ValueError(
                "The best value has no standard error: there is only one fold, or "
                "its estimate has not converged. Use best_value."
            )
        ranks: Sequence[Any] = [np.inf if v is None else v for v in self._values]
        if not all(isinstance(rank, Real) for rank in ranks):
            ranks = range(len(self))
        near = np.flatnonzero(costs <= limit).tolist()
        pick = min if simpler == "lower" else max
        return self._values[pick(near, key=ranks.__getitem__)]

    def forecast(self, n_train: int) -> Forecast:
        """Carry a learning curve forward to more training rows.

        The forecast follows the curve's last few points, flattened as real curves
        flatten. It has been tested at five times the rows. It is for the loss, whatever
        the ``scoring``.

        Parameters
        ----------
        n_train : int
            A number of training rows.

        Returns
        -------
        Forecast
            The ``error``, and a 90% interval from ``low`` to ``high``.
        """
        results: list[Any] = list(self) if self.param_name == "n_train" else []
        by_size = {r.n_train: r for r in results if isinstance(r, CrossValidation)}
        if len(by_size) < 2 or np.isnan(self.std_errors).any():
            raise ValueError(
                "forecast needs a result of learning_curve, with at least two training "
                "sizes and two folds."
            )
        sizes, errors, std_errors, training = np.array(
            [
                (n, r.error, r._run.std_errors_by_row[r._setting], r.train_error)
                for n, r in sorted(by_size.items())
            ]
        ).T
        rate = float(rate_of_improvement(shape_of(sizes, errors, training)))
        label = results[0]._run.experiment.task.loss.label
        return Trend(sizes.astype(int), errors, std_errors, rate, label).at(n_train)

    def to_frame(self, *, train: bool = False) -> pd.DataFrame:
        """Give the curve as a table.

        Parameters
        ----------
        train : bool, default=False
            For cross-validation, add the loss and the scores on the training rows,
            as ``train_mse`` or the like.

        Returns
        -------
        DataFrame
            A row per value: the terms of the decomposition, or the means over the
            folds. ``std_error`` is that of the error.
        """
        index = pd.Index(self.values, name=self.param_name, tupleize_cols=False)
        rows = [self._row(result, train=train) for result in self]
        return pd.DataFrame(rows, index).assign(std_error=self.std_errors)

    @fill_doc
    def plot(self, ax: "Axes | None" = None) -> "Axes":
        """Draw the terms, or the training and held-out errors, along the parameter.

        Parameters
        ----------
        {ax}

        Returns
        -------
        matplotlib.axes.Axes
            The axes drawn on.
        """
        from . import pictures

        ax, x = pictures.parameter_axis(self.param_name, self.values, self.labels, ax)
        self._draw(ax, x)
        ax.legend()
        return ax

    def _parts(self) -> tuple[str, pd.DataFrame, list[str]]:
        if not len(self):
            return f"No values of {self.param_name}", pd.DataFrame(), []
        table = self.to_frame()
        table.index = pd.Index(self.labels, name=self.param_name)
        remarks: list[str]
        about, table, remarks = self._describe(table)
        best = self.labels[lowest(self._costs[0])]
        winner = "Lowest error" if self.scores is None else "Highest score"
        notes = [f"{winner} at {self.param_name} = {best}.", *remarks]
        return f"{self[0].model}: {about}", table, notes

    @abstractmethod
    def _row(self, result: Result, *, train: bool) -> dict[str, Any]:
        """One result's row of the table."""

    @abstractmethod
    def _describe(self, table: pd.DataFrame) -> tuple[str, pd.DataFrame, list[str]]:
        """What was measured, the part of the table to print, and any notes."""

    @abstractmethod
    def _draw(self, ax: "Axes", x: Array) -> None:
        """Draw the results at these positions."""


class DecompositionCurve(Curve[Decomposition]):
    """A curve of decompositions."""

    def _row(self, result: Decomposition, *, train: bool) -> dict[str, Any]:
        terms = {name: getattr(result, name) for name in TERM_NAMES}
        known = {name: value for name, value in terms.items() if value is not None}
        return known | {"not_converged": result.not_converged}

    def _describe(self, table: pd.DataFrame) -> tuple[str, pd.DataFrame, list[str]]:
        first = self[0]
        notes: list[str] = []
        if unsettled := table.index[table["not_converged"]].tolist():
            notes.append(
                f"Not converged at {', '.join(unsettled)}: the true variance there "
                "may be far larger."
            )
        table = table[first.shown_terms].rename(columns=TERM_NAMES)
        table = table.map(on_scale, error=self.errors.min())
        return (
            first.description,
            table,
            notes + time_notes(first.splitting, first._index),
        )

    def _draw(self, ax: "Axes", x: Array) -> None:
        from . import pictures

        first, table = self[0], self.to_frame()
        unsettled = table["not_converged"].to_numpy()
        pictures.term_lines(ax, x, table[first.shown_terms], not_converged=unsettled)
        ax.set_ylabel(LOSSES[first.loss].label)
        ax.set_title(f"{first.n_train:,} training rows", loc="right", fontsize="small")


class HeldOutCurve(Curve[CrossValidation]):
    """A curve of cross-validations."""

    @property
    def scores(self) -> Array | None:
        scores = [result.score for result in self]
        return None if None in scores else np.array(scores)

    @property
    def _costs(self) -> tuple[Array, Array]:
        if self.scores is None:
            return super()._costs
        return -self.scores, np.array([result.score_std_error for result in self])

    def _row(self, result: CrossValidation, *, train: bool) -> dict[str, Any]:
        row = result._means | {result.metric: result.error}
        for name in (result.metric, *result._run.scores) if train else ():
            row[f"train_{name}"] = result._training_mean(name)
        return row

    def _describe(self, table: pd.DataFrame) -> tuple[str, pd.DataFrame, list[str]]:
        first = self[0]
        shown = dict.fromkeys([first.metric, "std_error", *first._run.scores])
        about = f"cross-validated {LOSSES[first.loss].label}"
        return about, table[list(shown)], first._notes

    def _draw(self, ax: "Axes", x: Array) -> None:
        from . import pictures

        first = self[0]
        name = first.scorer or first.metric
        n_sketched = len(first._run.sketched_folds)
        sketched = n_sketched < len(first._run.folds)
        pictures.held_out_lines(
            ax,
            x,
            held_out=self.errors if self.scores is None else self.scores,
            std_errors=self._costs[1],
            training=np.array([r._training_mean(name, sketch=True) for r in self]),
            training_label=f"training ({n_sketched} of the folds)"
            if sketched
            else "training",
            is_loss=self.scores is None,
        )
        ax.set_ylabel(pictures.literal(first._label))
