"""From the measurements to a verdict.

Whether there is room to improve is decided by what more rows or another model would
buy, since both can be checked. The decomposition then says what kind of error it is.
"""

from dataclasses import dataclass
from typing import Any, NamedTuple

import numpy as np

from .._engine.types import Array
from .._engine.units import Units
from ..results.diagnosis import HEADLINES, OWN_MODEL
from ..results.forecast import MORE, STEEPEST_SLOPE, rate_of_improvement, shape_of
from .measure import Own, Reference, residuals_of, squared
from .references import TREES
from .uncertainty import Averager, Mean, disturb

VERDICTS = ("near_floor", "high_bias", "high_variance", "both")
SMALL_GAIN = 0.1
"""Near the floor, neither more rows nor a rival removes this share of the error."""
LEAST_LEARNT = 0.5
"""Near the floor, a model has this share of the best rival's lead over the baseline."""
LEAST_SIGNAL = 0.015
"""A smaller lead over the baseline is taken to mean that there is nothing to learn."""
DOMINANCE = 2.5
"""How many times the other one term must be, to be named alone."""
MOST_VARIANCE_GROWTH = 1.2
"""How many times its value on halves the variance can be with nearly all the rows."""
N_DRAWS = 2000
LEAST_AGREEMENT = 0.6
MOST_AT_FLOOR = 0.25
"""No verdict says to go on while more than this share of the draws say to stop."""
FEWEST_ROWS, FEWEST_GROUPS = 30, 20
FAR_BEHIND = 1.3
"""References with this many times the model's error say nothing about its floor."""


class Parts(NamedTuple):
    floor: Any
    bias: Any
    variance: Any


class Outlook(NamedTuple):
    """What follows from one set of measurements, or from an array of sets."""

    verdict: Any
    """A position in ``VERDICTS``."""
    parts: Parts
    rate: Any


@dataclass(frozen=True, eq=False, kw_only=True)
class Evidence:
    """All that the verdict rests on."""

    sizes: Array
    errors: list[Mean]
    training_errors: Array
    baseline: Mean
    rival: Mean
    """The error of the best reference model, or average of them."""
    reference_slope: float | None
    variance: Mean
    """The model's own, on halves."""
    shared: Mean
    """Its bias² + noise, on halves."""
    floor: Mean
    """The least biased model's bias² + noise, on halves."""
    floor_model: str
    variance_kept: float
    """The share of the variance on halves that its trend leaves at the full size."""
    shared_kept: float
    classifies: bool

    @property
    def _means(self) -> list[Mean]:
        others = [self.baseline, self.rival, self.variance, self.shared, self.floor]
        return [*self.errors, *others]

    def outlook(self) -> Outlook:
        return self._outlook(np.array([mean.value for mean in self._means]).clip(min=0))

    def verdict_shares(self, seed: int) -> dict[str, float]:
        """How often each verdict is reached when the measurements are disturbed."""
        verdicts = self._outlook(disturb(self._means, N_DRAWS, seed)).verdict
        shares = np.bincount(verdicts, minlength=len(VERDICTS)) / N_DRAWS
        return dict(zip(VERDICTS, shares.tolist(), strict=True))

    def _outlook(self, values: Array) -> Outlook:
        *errors, baseline, rival, variance, shared, floor = values
        error = errors[-1]
        room = 1 - rival / np.where(error > 0, error, np.inf)
        rate = rate_of_improvement(
            shape_of(self.sizes, np.array(errors), self.training_errors),
            reference_slope=self.reference_slope,
            room=room,
        )
        has_learnt = baseline - error > LEAST_LEARNT * np.maximum(baseline - rival, 0)
        no_signal = rival > (1 - LEAST_SIGNAL) * baseline
        if self.classifies:
            # A Brier score moves little, so a useful signal can hide in a small gap.
            no_signal &= error < (1 + LEAST_SIGNAL) * baseline
        little_to_gain = np.maximum(room, 1 - float(MORE) ** -rate) < SMALL_GAIN
        parts = self._split(error, variance, shared, np.minimum(floor, rival))
        conditions = [
            little_to_gain & (has_learnt | no_signal),
            parts.bias > DOMINANCE * parts.variance,
            parts.variance > DOMINANCE * parts.bias,
        ]
        return Outlook(np.select(conditions, [0, 1, 2], default=3), parts, rate)

    def _split(self, error: Any, variance: Any, shared: Any, floor: Any) -> Parts:
        """Divide the error of the nearly full model, whose variance cannot be measured.

        Each term is carried on from the halves at its own rate. What the two together
        miss of the error is shared out by how far each was carried, since that is how
        uncertain it is. Bias seldom grows with more rows, which limits its share; but
        an error far above that on halves is not put down to variance.
        """
        variance_now, shared_now = (
            variance * self.variance_kept,
            shared * self.shared_kept,
        )
        variance_doubt = (variance - variance_now) + 0.2 * variance_now
        shared_doubt = (shared - shared_now) + 0.02 * shared_now
        doubt = variance_doubt + shared_doubt
        missed = error - variance_now - shared_now
        estimate = variance_now + missed * variance_doubt / np.where(doubt, doubt, 1)
        # However steep the fall, an error that is falling still has some variance.
        least = np.minimum(
            variance_now, error * variance_now / (shared + variance + 1e-300)
        )
        most = np.minimum(error, MOST_VARIANCE_GROWTH * variance)
        variance = np.clip(
            np.maximum(estimate, np.maximum(least, error - shared)), 0, most
        )
        floor = np.minimum(floor, error - variance)
        return Parts(floor, error - variance - floor, variance)


class Ruling(NamedTuple):
    verdict: str
    doubt: str
    """Why the verdict is unclear, if it is."""
    agreement: float
    too_few: bool
    parts: Parts
    floor_model: str
    rate: float


def rule(evidence: Evidence, own: Own, *, score_is_doubtful: bool) -> Ruling:
    """The verdict that the evidence points to, or "unclear" with the reason."""
    data, outlook = own.experiment.data, evidence.outlook()
    verdict, error = VERDICTS[outlook.verdict], float(sum(outlook.parts))
    shares = evidence.verdict_shares(own.experiment.seed)
    agreement, doubt = shares[verdict], ""
    targets, units = data.target[data.usable(np.arange(len(data)))], Units(data)
    exact = error <= 1e-12 * np.var(targets) + 1e-24 * np.mean(targets**2)
    few_rows = len(targets) < FEWEST_ROWS
    too_few = not exact and (few_rows or len(units) < FEWEST_GROUPS)
    if exact:
        verdict, agreement = "near_floor", 1.0  # nothing is left but rounding error
    if too_few:
        count = f"{len(targets)} rows" if few_rows else f"{len(units)} groups"
        agreement, doubt = 0.0, f"{count} are too few to tell."
    elif verdict == "near_floor" and score_is_doubtful:
        doubt = (
            "Nothing tried does much better, but the warning puts the score in doubt."
        )
    elif agreement < LEAST_AGREEMENT or (
        verdict != "near_floor" and shares["near_floor"] > MOST_AT_FLOOR
    ):
        likeliest = sorted(shares, key=shares.__getitem__, reverse=True)[:2]
        first, second = (HEADLINES[name] for name in likeliest)
        doubt = f"These rows cannot decide between '{first}' and '{second}'."
    elif (
        verdict == "near_floor"
        and not exact
        and evidence.rival.value > FAR_BEHIND * error
    ):
        doubt = "No other model tried comes close, so nothing shows where the floor is."
    # The model's own bias² + noise, carried forward, may be the lowest of all.
    measured = min(evidence.floor.value, evidence.rival.value)
    return Ruling(
        verdict="unclear" if doubt else verdict,
        doubt=doubt,
        agreement=agreement,
        too_few=too_few,
        parts=outlook.parts,
        floor_model=evidence.floor_model
        if outlook.parts.floor >= measured
        else OWN_MODEL,
        rate=0.0 if exact else float(outlook.rate),
    )


def gather(own: Own, references: dict[str, Reference], rival_losses: Array) -> Evidence:
    averager, halves = own.averager, own.halves
    everyone = {OWN_MODEL: halves} | {k: r.halves for k, r in references.items()}
    shared = {
        name: result.per_point["bias_squared_plus_noise"].to_numpy()
        for name, result in everyone.items()
    }
    lowest = _least_biased(shared, averager)
    return Evidence(
        sizes=np.array([run.n_train for run in own.runs]),
        errors=[averager.mean(squared(residuals_of(run))) for run in own.runs],
        training_errors=np.array([result.train_error for result in own.curve]),
        baseline=averager.mean(own.baseline_losses),
        rival=averager.mean(rival_losses),
        reference_slope=_reference_slope(own, references),
        variance=averager.mean_beside(
            halves.per_point["variance"].to_numpy(), own.losses
        ),
        shared=averager.mean_beside(shared[OWN_MODEL], own.losses),
        floor=averager.mean_beside(shared[lowest], own.losses),
        floor_model=lowest,
        # Without quarters, 0.5 lies between k-NN's rate of 0 and a line's of 1.
        variance_kept=_kept(own, "variance", default_rate=0.5, fastest=2),
        shared_kept=_kept(own, "bias_squared_plus_noise", default_rate=0, fastest=1),
        classifies=own.experiment.task.classes is not None,
    )


def _fall(before: float, after: float, growth: float) -> float:
    """The power of the growth in rows by which a positive quantity fell."""
    if min(before, after) <= 0 or growth <= 1:
        return 0.0
    return float(np.log(before / after) / np.log(growth))


def _kept(own: Own, term: str, *, default_rate: float, fastest: float) -> float:
    halves, quarters, rate = own.halves, own.quarters, default_rate
    if quarters is not None:
        growth = halves.n_train / quarters.n_train
        rate = _fall(getattr(quarters, term), getattr(halves, term), growth)
    shrinkage = min(1.0, halves.n_train / own.runs[-1].n_train)
    return float(shrinkage ** np.clip(rate, 0, fastest))


def _reference_slope(own: Own, references: dict[str, Reference]) -> float | None:
    """How fast the references made of trees improved from a half to the full size."""
    if own.experiment.data.time is not None:
        return None  # the halves stop earlier than the folds, so drift would count too
    growth, slopes = own.runs[-1].n_train / own.halves.n_train, []
    for name in TREES.intersection(references):
        full = squared(references[name].residuals)
        half = references[name].halves.per_point["error"].to_numpy()
        before, after = own.averager.mean_beside(half, full), own.averager.mean(full)
        slopes.append(_fall(before.value, after.value, growth))
    return float(np.clip(np.mean(slopes), 0, STEEPEST_SLOPE)) if slopes else None


def _least_biased(shared: dict[str, Array], averager: Averager) -> str:
    """The lowest bias² + noise, once each is marked up by its own uncertainty.

    Otherwise the model with the noisiest estimate would often win by luck.
    """
    references = [values for name, values in shared.items() if name != OWN_MODEL]
    typical = np.median(references or list(shared.values()), axis=0)

    def cautious(name: str) -> float:
        excess = averager.mean(shared[name] - typical)
        return excess.value + 1.5 * excess.std_error

    return min(shared, key=cautious)
