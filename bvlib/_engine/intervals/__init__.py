"""Confidence intervals from repeated cross-validation: the corrected resampled t."""

from dataclasses import replace
from typing import NamedTuple

import numpy as np
from scipy.fft import dct
from scipy.special import stdtrit

from ..experiment import Experiment
from ..folds import Folds, default_splitting, make_folds
from ..held_out import HeldOut
from ..options import fit_seeds
from ..splitters import Pair
from ..types import Array
from ..units import Units

FORWARD_TESTED_SHARE = 0.5
"""Forward in time, the folds divide this share of the times between them."""
INSTABILITY_FACTOR = 3
"""The weight of the variance between repeats.

An unstable learner's folds are more correlated than Nadeau and Bengio assume, and its
repeats disagree; a stable one's agree, and it pays nothing. This is the smallest whole
number that brought every model's own coverage to 93% in the trials that chose it.
"""
N_SLOW_WAVES = 3
"""Forward in time, how many cosine waves measure the long-run variance of the folds.

Fewer withstand a longer memory, and cost degrees of freedom. Where there is no memory,
three widen an interval by about a third, and two by four fifths.
"""


def repeated_folds(experiment: Experiment, n_splits: int, n_repeats: int) -> Folds:
    """K folds, dealt ``n_repeats`` times; forward in time there is only one way."""
    if experiment.data.time is None:
        folds = _deal_folds(experiment, n_splits, n_repeats)
    else:
        folds = experiment.split(n_splits, tested_share=FORWARD_TESTED_SHARE)[1]
    if _scorer_needs_every_class(experiment):
        _check_every_class_is_tested(experiment, folds)
    return folds


def _deal_folds(experiment: Experiment, n_splits: int, n_repeats: int) -> Folds:
    data = experiment.data
    units = Units(data)
    if data.groups is not None:
        n_splits = max(2, min(n_splits, len(units)))
    if len(units) < n_splits:
        raise ValueError(
            f"cv asks for {n_splits} folds, and there are {len(units)} {units.noun}. "
            "Use fewer folds, or bring more data."
        )
    n_splits = _limit_to_rarest_class(experiment, n_splits)
    rng = np.random.default_rng(experiment.seed)
    # Not stratified: that would hide the luck of the class shares from the interval.
    pairs: list[Pair] = []
    for _ in range(n_repeats):
        dealt = rng.permutation(len(units)) % n_splits
        for fold in range(n_splits):
            sides = (np.flatnonzero(mask) for mask in (dealt != fold, dealt == fold))
            train, test = (np.sort(units.rows(side)) for side in sides)
            pairs.append((train, test))
    if stratify := _lacks_a_class(experiment, pairs):
        pairs = []
        for seed in fit_seeds(experiment.seed, n_repeats):
            folds = make_folds(n_splits, data, experiment.task, seed=seed)[1]
            pairs += map(folds.pair, range(n_splits))
    folds = Folds.from_pairs(pairs, len(data), default_splitting(data))
    return replace(folds, n_repeats=n_repeats, hides_class_shares=stratify)


def _scorer_needs_every_class(experiment: Experiment) -> bool:
    scoring = experiment.predictor.scoring
    return bool(scoring and experiment.task.n_classes and scoring.needs_every_class)


def _check_every_class_is_tested(experiment: Experiment, folds: Folds) -> None:
    """A class in one fold is never both learned and tested, and has no spread."""
    data, task = experiment.data, experiment.task
    tested = [
        np.bincount(data.target[data.usable(folds.test(i))], minlength=task.n_classes)
        for i in range(len(folds))
    ]
    by_repeat = np.reshape(tested, (folds.n_repeats, -1, task.n_classes))
    _refuse_scarce(experiment, np.count_nonzero(by_repeat, axis=1).min(axis=0))


def _refuse_scarce(experiment: Experiment, counts: Array) -> None:
    """Name the classes with a count under two."""
    data, classes = experiment.data, experiment.task.classes
    assert classes is not None
    if scarce := classes[counts < 2].tolist():
        where = "" if data.time is None else " in the later half of the times"
        raise ValueError(
            f"Class {scarce} is in too few {Units(data).noun}{where} for this "
            "scoring, which needs every class in at least two test folds. Merge or "
            "drop classes that are this rare, or leave scoring out."
        )


def _limit_to_rarest_class(experiment: Experiment, n_splits: int) -> int:
    """Fewer folds, if a scorer such as recall would meet some without a class."""
    if not _scorer_needs_every_class(experiment):
        return n_splits
    data = experiment.data
    rows = data.usable(np.arange(len(data)))
    members = (rows[data.target[rows] == k] for k in range(experiment.task.n_classes))
    sizes = np.array([len(each) and len(Units(data, each)) for each in members])
    _refuse_scarce(experiment, sizes)
    return min(n_splits, int(sizes.min()))


def _lacks_a_class(experiment: Experiment, pairs: list[Pair]) -> bool:
    """Whether some fit, or some scorer such as ROC AUC, would miss a class."""
    n_classes, target = experiment.task.n_classes, experiment.data.target
    n_sides = 2 if _scorer_needs_every_class(experiment) else 1
    return bool(n_classes) and any(
        not np.bincount(target[rows], minlength=n_classes).all()
        for pair in pairs
        for rows in pair[:n_sides]
    )


class Spread(NamedTuple):
    variance: float
    """That of the mean."""
    degrees_of_freedom: int


class Estimate(NamedTuple):
    mean: float
    spreads: list[Spread]

    def margin(self, level: float) -> float:
        """The widest that any of the spreads gives."""
        return max(
            float(stdtrit(degrees, (1 + level) / 2) * np.sqrt(variance))
            for variance, degrees in self.spreads
        )


def corrected_estimate(by_fold: Array, run: HeldOut, *, hidden: Array) -> Estimate:
    """The mean of a value per fold, with Nadeau and Bengio's standard error.

    Folds count by their total weight, so that with groups of unequal size the mean is
    still one over rows. Repeats reuse the same rows, and add no degrees of freedom.
    ``hidden`` holds standard deviations that the folds cannot show, which are added.
    """
    counted = run.metrics.totals > 0
    by_fold, weights = by_fold[counted], run.metrics.totals[counted]
    weights = weights / weights.mean()
    mean = float(np.mean(weights * by_fold))
    deviations = np.zeros(len(counted))
    deviations[counted] = weights * (by_fold - mean)
    n_test = len(run.experiment.data.usable(run.folds.rows)) / len(run.folds)
    share = 1 / len(by_fold) + n_test / run.n_train
    variance = deviations[counted].var(ddof=1) * share + np.sum(hidden**2)
    if (n_repeats := run.folds.n_repeats) > 1:
        by_repeat = deviations.reshape(n_repeats, -1).mean(axis=1)
        variance += INSTABILITY_FACTOR * by_repeat.var(ddof=1)
    spreads = [Spread(variance, len(by_fold) // n_repeats - 1)]
    if run.folds.splitting == "forward" and len(by_fold) > 1:
        # Folds that are alike hide their variance in the slow waves.
        waves = dct(deviations[counted], norm="ortho")[1 : 1 + N_SLOW_WAVES]
        spreads.append(Spread(np.mean(waves**2) * share, len(waves)))
    return Estimate(mean, spreads)


def wilson_margins(
    mean: float, margin: float, *, worst: float, best: float
) -> tuple[float, float]:
    """The margins below and above a score that has two bounds.

    Such a score varies less near a bound, as a share does. So this is Wilson's interval
    for the number of trials at which a share would have this margin.
    """
    room = (mean - worst) * (best - mean)
    if not 0 < room < np.inf:
        return margin, margin
    k, span = margin**2 / room, best - worst
    shift = k * (worst + span / 2 - mean) / (1 + k)
    half = np.sqrt(margin**2 + (k * span / 2) ** 2) / (1 + k)
    return half - shift, half + shift
