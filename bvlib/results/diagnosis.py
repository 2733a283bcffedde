"""A verdict on a model, with its evidence."""

import textwrap
from collections.abc import Mapping
from dataclasses import dataclass, field
from html import escape
from typing import TYPE_CHECKING, Literal, NamedTuple

import numpy as np
import pandas as pd

from .._docs import fill_doc
from .._engine.losses import LOSSES
from .._engine.types import Estimator
from .cross_validation import CrossValidation
from .curve import Curve
from .decomposition import Decomposition
from .display import html_block
from .forecast import MORE, Forecast, Trend

if TYPE_CHECKING:
    from matplotlib.axes import Axes

OWN_MODEL = "your model"
HEADLINES = {
    "high_bias": "high bias",
    "high_variance": "high variance",
    "both": "both bias and variance",
    "near_floor": "near the floor",
    "unclear": "unclear",
}
Kind = Literal["leak", "id", "duplicates", "drift", "imbalance", "not_converged"]
_PARTS = ("avoidable_bias_squared", "variance", "floor", "error")
_WIDTH = 80


@dataclass(frozen=True)
class Finding:
    """A reason to doubt a score, or to look again at how the model was fitted.

    Attributes
    ----------
    kind : {"leak", "id", "duplicates", "drift", "imbalance", "not_converged"}
        "leak": a few columns give the target away. "id": a column looks like an
        identifier. "duplicates": rows are repeated, or related through a column that
        should be ``groups``. "drift": later rows differ from earlier ones.
        "imbalance": rebalancing has distorted the probabilities, or a class is very
        rare. "not_converged": the fit stopped early.
    columns : tuple
        The columns concerned, by name, or by position if ``X`` has no names.
    message : str
        What was seen, and what to do.
    """

    kind: Kind
    columns: tuple[object, ...]
    message: str


@dataclass(frozen=True, eq=False)
class Alternative:
    """Another model that did better on the same folds.

    Attributes
    ----------
    name : str
        A reference model, or an average of two or three.
    estimator : scikit-learn estimator
        Unfitted. It takes the same ``X`` as your model.
    error : float
        Its cross-validated error.
    gain : float
        The share of your model's error that it removes.
    low, high : float
        A 90% interval for that share on new rows.
    """

    name: str
    estimator: Estimator = field(repr=False)
    error: float
    gain: float
    low: float
    high: float


class Advice(NamedTuple):
    """The words of a diagnosis, in the order in which they are shown."""

    warnings: tuple[str, ...]
    meaning: str
    steps: tuple[str, ...]
    notes: tuple[str, ...]


@dataclass(frozen=True, eq=False, repr=False, kw_only=True)
class Diagnosis:
    """What holds a model back, when it is trained on nearly all the rows.

    Attributes
    ----------
    verdict : {"high_bias", "high_variance", "both", "near_floor", "unclear"}
        "near_floor" if neither five times the rows nor another model promises to cut
        the error by a tenth, and the model has learnt most of what the others learn.
        Otherwise the term that is over 2.5 times the other, or "both". "unclear" if
        the measurements are too close to call (see ``agreement``), if there are under
        30 rows or 20 groups, or if "near_floor" would rest on a doubtful score or on
        your model alone.
    findings : tuple of Finding
        Reasons to doubt the score. Read these first.
    error : float
        The cross-validated error: the sum of ``floor``, ``avoidable_bias_squared`` and
        ``variance``.
    baseline : float
        The error of predicting the mean, or the class shares, on the same folds.
    alternative : Alternative or None
        The best other model tried, if its lead is more than its standard error.
    floor : float
        An estimate of the error that no model tried could avoid: the lowest bias² +
        noise, or the lowest error, that any showed. The noise may be far lower.
    avoidable_bias_squared : float
        The model's bias² + noise above that floor. Zero means that none was detected.
    variance : float
        Carried on from smaller training sets, at the rate at which it was falling.
    agreement : float
        How firm the verdict is. The measurements are disturbed many times within their
        sampling error, and this share of the trials gives the same verdict. It is not
        the probability that the verdict is right, and is 0 with too few rows or groups.
        A verdict needs 0.6, and is also withheld if a quarter of the trials say
        "near_floor" against it.
    floor_model : str
        The row of ``references`` that set the floor.
    decomposition : Decomposition
        The model's own, measured on halves.
    learning_curve : Curve
        The model's errors at four training sizes.
    """

    verdict: str
    findings: tuple[Finding, ...]
    error: float
    baseline: float
    alternative: Alternative | None
    floor: float
    avoidable_bias_squared: float
    variance: float
    agreement: float
    floor_model: str
    decomposition: Decomposition
    learning_curve: Curve[CrossValidation]
    _references: Mapping[str, Decomposition]
    _trend: Trend
    _n_rows: int
    _advice: Advice
    _score: str

    @property
    def advice(self) -> tuple[str, ...]:
        """What the verdict means, then what to try, in order of measured gain."""
        warnings, meaning, steps, notes = self._advice
        return (*warnings, meaning, *steps, *notes)

    @property
    def loss(self) -> str:
        """``"squared"`` or ``"brier"``."""
        return self.decomposition.loss

    @property
    def n_train(self) -> int:
        """The training size that the error and its parts describe."""
        return self.learning_curve[-1].n_train

    @property
    def references(self) -> pd.DataFrame:
        """Your model and each reference model, decomposed on halves."""
        terms = self.decomposition.shown_terms
        rows = [[getattr(r, term) for term in terms] for r in self._references.values()]
        return pd.DataFrame(rows, list(self._references), terms)

    def forecast(self, n_train: int) -> Forecast:
        """Forecast the error with this many training rows.

        It draws on the reference models too, and so misses by less than
        ``learning_curve.forecast``. It has been tested at five times the rows. With
        groups, the new rows are taken to come from new groups.

        Parameters
        ----------
        n_train : int
            A number of training rows.

        Returns
        -------
        Forecast
            The ``error``, and a 90% interval from ``low`` to ``high``.
        """
        return self._trend.at(n_train)

    def to_frame(self) -> pd.DataFrame:
        """Tabulate the error and its parts.

        Returns
        -------
        DataFrame
            Each part's ``estimate``, and its ``share`` of the error.
        """
        table = pd.DataFrame(
            {"estimate": {name: getattr(self, name) for name in _PARTS}}
        )
        return table.assign(share=table["estimate"] / (self.error or 1))

    @fill_doc
    def plot(self, ax: "Axes | None" = None) -> "Axes":
        """Draw the learning curve carried forward, the alternative and the baseline.

        Parameters
        ----------
        {ax}

        Returns
        -------
        matplotlib.axes.Axes
            The axes drawn on.
        """
        from .diagnosis_picture import draw_outlook

        ax = draw_outlook(
            self._trend,
            training_errors=np.array([r.train_error for r in self.learning_curve]),
            last_size=MORE * self._n_rows,
            baseline=self.baseline,
            alternative=self.alternative.error if self.alternative else None,
            ax=ax,
        )
        ax.set_ylabel(LOSSES[self.loss].metric_label)
        ax.set_title(f"Verdict: {HEADLINES[self.verdict]}", loc="left")
        return ax

    @property
    def _title(self) -> str:
        return f"{self.decomposition.model}: {HEADLINES[self.verdict]}"

    @property
    def _warnings(self) -> list[str]:
        found = [f"Warning ({f.kind}): {f.message}" for f in self.findings]
        return [*found, *self._advice.warnings]

    def __repr__(self) -> str:
        _, meaning, steps, notes = self._advice
        before = [*self._warnings, self._title, self._score, meaning, "Next steps:"]
        lines = [textwrap.fill(line, _WIDTH) for line in before]
        for i, step in enumerate(steps, start=1):
            lines.append(textwrap.fill(f"{i}. {step}", _WIDTH, subsequent_indent="   "))
        return "\n".join(lines + [textwrap.fill(note, _WIDTH) for note in notes])

    def _repr_html_(self) -> str:
        _, meaning, steps, notes = self._advice
        return html_block(
            "".join(f"<p>{escape(warning)}</p>" for warning in self._warnings)
            + f"<p><strong>{escape(self._title)}</strong></p>"
            + f"<p>{escape(self._score)} {escape(meaning)}</p><p>Next steps:</p><ol>"
            + "".join(f"<li>{escape(step)}</li>" for step in steps)
            + "</ol>"
            + "".join(f"<p>{escape(note)}</p>" for note in notes)
        )
