"""A scorer's value on all held-out rows together, and how far it could be off.

F1, average precision and R² are not means over rows. Their mean over small folds is
biased, however many folds there are, so an interval cannot be centred on it.
"""

import warnings
from itertools import product

import numpy as np

from ..data import Rows
from ..held_out import HeldOut
from ..scoring import Scoring
from ..types import Array
from ..units import Units

N_UNSEEN = 4
"""About 1.96², which gives Wilson's bound for a share of 0 or 1."""


def scores_by_fold(run: HeldOut) -> Array:
    """A value of the first scorer for each fold, to take a mean and a spread from.

    Where pooling matters they are the jackknife's pseudo-values, centred on the pooled
    score of their repeat. For a mean over rows those would be the folds' own scores.
    """
    if not _scoring(run).needs_pooling:
        return next(iter(run.scores.values()))[0]
    fold_of = np.repeat(np.arange(len(run.folds)), run.metrics.sizes)
    values = np.full(len(run.folds), np.nan)
    for folds in np.split(np.arange(len(run.folds)), run.folds.n_repeats):
        folds = folds[run.metrics.totals[folds] > 0]
        weights, held = run.metrics.totals[folds], np.isin(fold_of, folds)
        whole = _score(run, held)
        without = np.array([_score(run, held & (fold_of != fold)) for fold in folds])
        influence = (whole - without) * (weights.sum() - weights) / weights
        values[folds] = whole + influence - np.average(influence, weights=weights)
    return values


def luck_of_class_shares(run: HeldOut) -> Array:
    """For each class, how far one standard deviation in its count moves the score.

    Precision and its kin depend on the classes' shares, which stratified folds hold
    fixed. This is the delta method, with slopes from doubling and halving each class.
    """
    scoring, data = run.experiment.predictor.scoring, run.experiment.data
    if not (run.folds.hides_class_shares and scoring and scoring.needs_pooling):
        return np.zeros(0)
    rows, _ = _first_repeat(run)
    everything, luck = np.arange(len(rows)), []
    for label in np.unique(data.target[data.usable(rows)]):
        inside = data.target[rows] == label
        more, fewer = (
            _score(run, np.r_[everything, everything[twice]])
            for twice in (inside, ~inside)
        )
        luck.append(
            (more - fewer) / np.log(4) / np.sqrt(len(Units(data, rows[inside])))
        )
    return np.array(luck)


def reach_of_unseen_rows(run: HeldOut) -> tuple[float, float]:
    """How far down, and up, a few more rows (or groups) could move a class's score.

    Folds show no spread for an outcome that never occurred, such as a true positive
    among a dozen positives. So add such rows: of the rarest or the commonest class,
    each predicted with certainty as the one or the other.
    """
    data, task = run.experiment.data, run.experiment.task
    rows, predictions = _first_repeat(run)
    usable = data.usable(rows)
    labels, counts = np.unique(data.target[usable], return_counts=True)
    ends = labels[np.argsort(counts)[[0, -1]]]
    moved = []
    for actual, predicted in product(ends, ends):
        alike = usable[data.target[usable] == actual]
        added = np.resize(alike, round(N_UNSEEN * len(alike) / len(Units(data, alike))))
        certain = np.full((len(added), task.width), float(predicted))
        if task.probabilities or task.decisions:
            values = predictions[:, : task.n_classes]
            least, most = (values.min(), values.max()) if task.decisions else (0, 1)
            certain[:, : task.n_classes] = least
            certain[:, predicted] = most
        moved.append(_call(run, np.r_[rows, added], np.r_[predictions, certain]))
    shifts = np.array(moved) - _call(run, rows, predictions)
    return max(0.0, -shifts.min()), max(0.0, shifts.max())


def _first_repeat(run: HeldOut) -> tuple[Array, Array]:
    n_held = len(run.folds.rows) // run.folds.n_repeats
    return run.folds.rows[:n_held], run.predictions[0, :n_held]


def _scoring(run: HeldOut) -> Scoring:
    assert run.experiment.predictor.scoring
    return run.experiment.predictor.scoring


def _score(run: HeldOut, held: Array) -> float:
    return _call(run, run.folds.rows[held], run.predictions[0, held])


def _call(run: HeldOut, rows: Array, predictions: Array) -> float:
    experiment = run.experiment
    with warnings.catch_warnings():
        warnings.simplefilter("ignore")  # the folds have given the scorer's warnings
        return _scoring(run).first_pooled(
            predictions, Rows(experiment.data, rows), experiment.task
        )
