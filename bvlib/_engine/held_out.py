"""Cross-validation of every setting on the same folds, and what it predicted."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import NamedTuple

import numpy as np

from .data import Rows, Split
from .experiment import Experiment
from .folds import Folds
from .metrics import FoldMetrics, Metrics
from .options import fit_seeds
from .types import Array

SKETCH_ROWS = 2500
"""A sketch of the training error scores folds until it has seen this many rows."""


class Estimates(NamedTuple):
    """A mean over the folds for each setting, and its standard error."""

    means: Array
    std_errors: Array


@dataclass(frozen=True, eq=False)
class HeldOut:
    """The held-out predictions of a run, as :func:`hold_out` makes them."""

    experiment: Experiment
    folds: Folds
    choices: Sequence[int] | None
    """The one setting that was fitted in each fold, if not all were."""
    predictions: Array
    """Of shape (n_settings, len(folds.rows), width)."""
    scores: dict[str, Array]
    """Each scorer's values, of shape (n_settings, n_folds)."""
    _training: dict[int, Metrics] = field(default_factory=dict)

    @cached_property
    def metrics(self) -> FoldMetrics:
        rows = Rows(self.experiment.data, self.folds.rows)
        return FoldMetrics(self.experiment.task, rows, self.folds.starts)

    @cached_property
    def n_train(self) -> int:
        """The mean number of rows that a fold trains on."""
        data, folds = self.experiment.data, self.folds
        if folds.trains is None:
            return len(data.usable(folds.rows)) - 1
        sizes = [len(data.usable(folds.pair(i)[0])) for i in range(len(folds))]
        return round(sum(sizes) / len(sizes))

    @cached_property
    def fold_weights(self) -> Array:
        """Each fold's share of a mean, in proportion to its rows' mean weight."""
        if self.experiment.data.weights is None:
            return np.full(len(self.folds), 1 / len(self.folds))
        weights = self.metrics.totals / self.metrics.sizes
        if not weights.any():
            raise ValueError("sample_weight is zero on every row that cv holds out.")
        return weights / weights.sum()

    @cached_property
    def errors(self) -> Estimates:
        return self._estimate(self.metrics.loss(self.predictions))

    @cached_property
    def std_errors_by_row(self) -> Array:
        """How much each setting's error owes to which rows were tested.

        The spread of a few folds says this only roughly, and stratified folds hide
        the luck of the class shares.
        """
        metrics, totals = self.metrics, self.metrics.totals
        losses = metrics.task.pointwise_loss(self.predictions, metrics.target)
        per_weight = self.fold_weights / np.where(totals > 0, totals, np.inf)
        shares = np.repeat(per_weight, metrics.sizes)
        shares = shares if metrics.weights is None else shares * metrics.weights
        clusters = self.experiment.data.clusters[self.folds.rows]
        influence = shares * (losses - self.errors.means[:, None])
        return np.array([np.linalg.norm(np.bincount(clusters, i)) for i in influence])

    @cached_property
    def first_scores(self) -> Estimates | None:
        """The same for the scorer that chooses, if there is one."""
        return self._estimate(next(iter(self.scores.values()))) if self.scores else None

    @property
    def costs(self) -> Array:
        """For each setting, the number whose lowest value wins."""
        return self.errors.means if not self.first_scores else -self.first_scores.means

    def _estimate(self, by_fold: Array) -> Estimates:
        weights = self.fold_weights
        if not weights.all():
            by_fold, weights = by_fold[:, weights > 0], weights[weights > 0]
        means, n_folds = by_fold @ weights, len(weights)
        if n_folds < 2:
            return Estimates(means, np.full(len(means), np.nan))
        deviations = by_fold - means[:, None]
        variances = np.square(deviations, out=deviations) @ weights**2
        # Repeats reuse the same rows, so they do not count as further folds.
        repeats = max(1, len(self.folds.rows) / self.folds.n_rows)
        return Estimates(means, np.sqrt(variances * repeats * n_folds / (n_folds - 1)))

    def training_metrics(self, setting: int, *, sketch: bool = False) -> Metrics:
        """Each fold's metrics on its own training rows, refitting where need be.

        Leave-one-out folds differ in one row, so a few of them are a good ``sketch``.
        """
        wanted: Sequence[int] = range(len(self.folds))
        if sketch and len(self._training) < len(wanted):
            wanted = self.sketched_folds
        if missing := [fold for fold in wanted if fold not in self._training]:
            for _ in self._fit(missing, with_training=True):
                pass
        rows = [self._training[fold] for fold in wanted]
        return {
            name: np.array([row[name][setting] for row in rows]) for name in rows[0]
        }

    @property
    def sketched_folds(self) -> Sequence[int]:
        n = len(self.folds)
        if self.folds.trains is not None or len(self._training) == n:
            return range(n)
        count = min(n, -(-SKETCH_ROWS // n))
        return ((np.arange(count) + 0.5) * n / count).astype(int).tolist()

    def _fit(
        self, folds: Sequence[int], *, with_training: bool
    ) -> Iterator[tuple[int, Array, Array | None]]:
        """Each fold's number, held-out predictions and held-out scores."""
        experiment = self.experiment
        splits = self._splits(folds, with_training=with_training)
        with experiment.runner.run(experiment.predictor, splits, len(folds)) as results:
            for fold, (predictions, scores) in zip(folds, results, strict=True):
                if with_training:
                    n_test = len(self.folds.test(fold))
                    self._keep_training(fold, predictions[:, n_test:], scores)
                    predictions = predictions[:, :n_test]
                yield fold, predictions, None if scores is None else scores[:, 0]

    def _keep_training(self, fold: int, fitted: Array, scores: Array | None) -> None:
        data = self.experiment.data
        rows = Rows(data, data.usable(self.folds.pair(fold)[0]))
        metrics = FoldMetrics(self.experiment.task, rows, np.array([0])).table(fitted)
        kept = {name: values[:, 0] for name, values in metrics.items()}
        if scores is not None:
            kept |= dict(zip(self.scores, scores[:, 1].T, strict=True))
        self._training[fold] = kept

    def _splits(self, folds: Sequence[int], *, with_training: bool) -> Iterator[Split]:
        data = self.experiment.data
        seeds = fit_seeds(self.experiment.seed, len(self.folds))
        # Rows come sorted more often than not, and an inner KFold would not mix them.
        shuffle = (
            self.folds.splitting == "shuffled"
            and self.experiment.predictor.cuts_unshuffled_folds
        )
        for fold in folds:
            train, test = self.folds.pair(fold)
            train = data.usable(train)
            if not len(train):
                raise ValueError(f"sample_weight is zero on all that fold {fold} fits.")
            parts: tuple[slice, ...] = (slice(len(test)),)
            if with_training:
                parts += (slice(len(test), None),)
                test = np.concatenate([test, train])
            if shuffle:
                train = np.random.default_rng(seeds[fold]).permutation(train)
            yield Split(
                name=f"fold {fold}",
                train=Rows(data, train),
                test=Rows(data, test),
                seed=seeds[fold],
                only=None if self.choices is None else [self.choices[fold]],
                parts=parts,
            )


def hold_out(
    experiment: Experiment,
    folds: Folds,
    *,
    train_scores: bool = False,
    choices: Sequence[int] | None = None,
) -> HeldOut:
    """Fit each fold, at every setting or at the one that ``choices`` gives it."""
    predictor = experiment.predictor
    n_settings = len(predictor) if choices is None else 1
    pending: Sequence[int] = range(len(folds))
    answer = None
    if folds.trains is None and choices is None:
        answer = predictor.leave_one_out(experiment.data)
    if answer is None:
        predictions = np.empty((n_settings, len(folds.rows), predictor.task.width))
    else:
        predictions, pending = (
            answer.predictions,
            np.flatnonzero(~answer.accepted).tolist(),
        )
    names = predictor.scoring.scorers if predictor.scoring else ()
    scores = {name: np.empty((n_settings, len(folds))) for name in names}
    run = HeldOut(experiment, folds, choices, predictions, scores)
    if pending:
        for fold, fitted, scored in run._fit(pending, with_training=train_scores):
            start = folds.starts[fold]
            predictions[:, start : start + fitted.shape[1]] = fitted
            if scored is not None:
                for name, values in zip(names, scored.T, strict=True):
                    scores[name][:, fold] = values
    return run
