"""A diagnosis in plain words."""

from dataclasses import dataclass
from typing import NamedTuple

from ..results.diagnosis import Advice, Alternative
from ..results.display import short, time_notes
from ..results.forecast import MORE, Trend
from .findings import Found
from .measure import Own
from .probabilities import WithProbabilities
from .settings import Trial
from .uncertainty import Gain
from .verdict import SMALL_GAIN, Ruling

FIRST = 2.0
"""Ranks a step above any measured gain, since it must come before them."""
NEW_INFORMATION = "Look for new information: other columns, or a more precise target."


class Step(NamedTuple):
    gain: float
    words: str


@dataclass(frozen=True, kw_only=True)
class Case:
    """All that the advice speaks of."""

    own: Own
    ruling: Ruling
    baseline: float
    trend: Trend
    alternative: Alternative | None
    trial: Trial | None
    found: Found

    @property
    def error(self) -> float:
        return float(sum(self.ruling.parts))

    @property
    def guess(self) -> str:
        classes = self.own.experiment.task.classes
        return "the mean" if classes is None else "the class shares"

    @property
    def units(self) -> str:
        return "rows" if self.own.experiment.data.groups is None else "groups"


def score_line(case: Case) -> str:
    experiment = case.own.experiment
    label, data = experiment.task.loss.label, experiment.data
    where = "" if data.groups is None else " on new groups"
    if data.time is not None:
        where = " on later rows"
    return (
        f"{label[0].upper()}{label[1:]}{where} is {short(case.error, 3)}, against "
        f"{short(case.baseline, 3)} for predicting {case.guess}."
    )


def advise(case: Case) -> Advice:
    warnings = []
    if case.error > 0.995 * case.baseline > 0:
        how = "worse" if case.error > 1.005 * case.baseline else "no better"
        warnings.append(f"This model does {how} than predicting {case.guess}.")
    data = case.own.experiment.data
    notes = (
        []
        if data.time_source == "argument"
        else time_notes(case.own.folds.splitting, data.index)
    )
    if data.time is not None and not case.ruling.too_few:
        notes.append("The forecast is for more rows from the same period.")
    notes += case.found.notes
    halves = case.own.halves
    if halves.not_converged and halves.variance > 0.1 * halves.error:
        notes.append(
            "A few training sets gave wild fits, so these figures are rough. Look for "
            "extreme rows."
        )
    if isinstance(case.own.experiment.predictor.estimator, WithProbabilities):
        notes.append(
            "The model gives no probabilities, so they were fitted to its scores."
        )
    return Advice(tuple(warnings), _meaning(case), tuple(_steps(case)), tuple(notes))


def _meaning(case: Case) -> str:
    if case.ruling.doubt:
        return case.ruling.doubt
    if case.ruling.verdict == "near_floor":
        return (
            f"Neither more {case.units} nor any other model tried promises much. That "
            "does not prove that the rest is noise."
        )
    bias, variance = (f"{part / case.error:.0%}" for part in case.ruling.parts[1:])
    steady = f"About {bias} of this model's error is bias² that others avoid"
    if case.ruling.verdict == "high_bias":
        return f"{steady}: it makes the same mistakes whichever rows it learns from."
    if case.ruling.verdict == "both":
        return f"{steady}, and about {variance} is variance."
    return (
        f"About {variance} of this model's error is variance: its predictions depend "
        "on which rows it learns from."
    )


def _less(gain: Gain | Alternative, value: float) -> str:
    low = f"{100 * gain.low:.0f}".replace("-0", "0")
    return f"{value:.0%} less error ({low} to {gain.high:.0%})."


def _steps(case: Case) -> list[str]:
    ruling, steps = case.ruling, []
    if trial := case.trial:
        words = f"{trial.change.words}: {_less(trial.gain, trial.gain.value)}"
        steps.append(Step(trial.gain.value, words))
    if rival := case.alternative:
        words = f"Try {rival.name} (.alternative): {_less(rival, rival.gain)}"
        steps.append(Step(rival.gain, words))
    if ruling.too_few:
        steps.append(Step(FIRST, f"Gather more {case.units}."))
    else:
        steps.append(_more_rows(case))
    if ruling.verdict == "near_floor":
        # It has no measured gain, so it follows the steps that promise something.
        steps.append(Step(SMALL_GAIN, NEW_INFORMATION))
    elif any(finding.kind == "not_converged" for finding in case.found.findings):
        steps.append(Step(FIRST, "Let the fit converge, and diagnose it again."))
    if case.found.score_is_doubtful:
        them = "warnings" if len(case.found.findings) > 1 else "warning"
        words = (
            f"Deal with the {them}, and diagnose again. The figures below may change."
        )
        steps.append(Step(2 * FIRST, words))
    # Where the printed gains are equal, a changed setting comes before a new model.
    return [step.words for step in sorted(steps, key=lambda step: -round(step.gain, 2))]


def _more_rows(case: Case) -> Step:
    n, trend = case.own.n_rows, case.trend
    now, then = trend.at(n).error, trend.at(MORE * n).error
    gain = 1 - then / now if now else 0.0
    slow, fast = (1 - (1 - gain) * MORE ** (s * trend.rate_margin) for s in (1, -1))
    forecast = _less(Gain(gain, slow, fast, 0), gain)
    if trend.rate < 0:
        words = f"More {case.units} would not help: the learning curve rises."
    elif gain < SMALL_GAIN:
        words = (
            f"More {case.units} would do little. Five times as many: about {forecast}"
        )
    elif not case.own.is_improving:
        words = (
            f"More {case.units} may do little, as the learning curve shows no clear "
            f"fall. Five times as many: about {forecast}"
        )
    else:
        words = f"Gather five times the {case.units}: about {forecast}"
    return Step(gain, words)
