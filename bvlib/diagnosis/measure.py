"""The fits behind a diagnosis: the model and its rivals, on the same splits."""

import warnings
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass, replace
from functools import cached_property
from typing import NamedTuple

import numpy as np
from sklearn import config_context, get_config
from threadpoolctl import threadpool_limits

from .._engine.data import Rows
from .._engine.experiment import Experiment
from .._engine.fitting import FitError
from .._engine.folds import Folds
from .._engine.held_out import HeldOut, hold_out
from .._engine.learning import TESTED_SHARE, learn
from .._engine.predictor import Predictor
from .._engine.resampling import on_halves
from .._engine.tables import as_float_matrix
from .._engine.types import Array, Estimator
from .._engine.units import Units
from ..results.cross_validation import CrossValidation, summarise_folds
from ..results.curve import Curve, HeldOutCurve
from ..results.decomposition import Decomposition, summarise_rounds
from .encoding import TableEncoder
from .references import reference_models
from .uncertainty import Averager

CURVE_SHARES = (0.15, 0.3, 0.55, 1)
MOST_REDEALS = 10
LARGE_FALL = 0.25


class Effort(NamedTuple):
    """How many fits to make. A large table needs few, since each tests many rows."""

    folds: int
    rounds: int
    reference_rounds: int
    trial_folds: int

    @classmethod
    def for_rows(cls, n: int) -> "Effort":
        if n <= 5000:
            rounds = 10 if n <= 2000 else 5
            return cls(folds=10, rounds=10, reference_rounds=rounds, trial_folds=10)
        if n <= 20_000:
            return cls(folds=5, rounds=3, reference_rounds=3, trial_folds=4)
        return cls(folds=2, rounds=2, reference_rounds=2, trial_folds=1)


@dataclass(frozen=True, eq=False)
class Own:
    """The caller's model, at four sizes and on halves."""

    experiment: Experiment
    effort: Effort
    runs: list[HeldOut]
    halves: Decomposition
    quarters: Decomposition | None
    """None if the model cannot be fitted to so few rows."""

    @cached_property
    def curve(self) -> Curve[CrossValidation]:
        results = [summarise_folds(run)[0] for run in self.runs]
        return HeldOutCurve("n_train", [run.n_train for run in self.runs], results)

    @property
    def n_rows(self) -> int:
        data = self.experiment.data
        return len(data.usable(np.arange(len(data))))

    @property
    def folds(self) -> Folds:
        """Those at the largest size, on which every rival is tested too."""
        return self.runs[-1].folds

    @cached_property
    def averager(self) -> Averager:
        data, folds, last = self.experiment.data, self.folds, self.runs[-1]
        n = len(data)
        weights = np.ones(n) if data.weights is None else data.weights.copy()
        # Folds differ in size, and the reported error is a mean over folds.
        total = weights[folds.rows].sum()
        for fold, share in enumerate(last.fold_weights):
            rows = folds.test(fold)
            weights[rows] *= share * total / (weights[rows].sum() or 1)
        return Averager(weights, data.clusters)

    @cached_property
    def residuals(self) -> Array:
        return residuals_of(self.runs[-1])

    @cached_property
    def losses(self) -> Array:
        return squared(self.residuals)

    @property
    def is_improving(self) -> bool:
        """Whether the error fell clearly, or far, over the last three sizes."""
        earlier = squared(residuals_of(self.runs[-3:][0]))
        gain = self.averager.gain(earlier, self.losses)
        return gain.is_clear or gain.value > LARGE_FALL

    @cached_property
    def baseline_losses(self) -> Array:
        """Each tested row's loss from predicting its training set's mean."""
        data, task = self.experiment.data, self.experiment.task
        targets = task.target_vectors(data.target)
        residuals = np.full(targets.shape, np.nan)
        for fold in range(len(self.folds)):
            train, test = self.folds.pair(fold)
            weights = Rows(data, train).weights
            mean = np.average(targets[train], axis=0, weights=weights)
            residuals[test] = mean - targets[test]
        return squared(residuals)


class Reference(NamedTuple):
    estimator: Estimator
    residuals: Array
    halves: Decomposition


def residuals_of(run: HeldOut) -> Array:
    """Each row's held-out prediction minus its target, or NaN if it was not tested."""
    data, task, rows = run.experiment.data, run.experiment.task, run.folds.rows
    targets = task.target_vectors(data.target)
    residuals = np.full(targets.shape, np.nan)
    residuals[rows] = task.vectors(run.predictions[0]) - targets[rows]
    return residuals


def squared(residuals: Array) -> Array:
    return np.square(residuals).sum(axis=-1)


def first_folds(folds: Folds, count: int) -> Folds:
    pairs = map(folds.pair, range(min(count, len(folds))))
    return Folds.from_pairs(pairs, folds.n_rows, folds.splitting)


def _decompose(experiment: Experiment, rounds: int, share: float = 1) -> Decomposition:
    def dealt(seed: int) -> Decomposition:
        seeded = replace(experiment, seed=seed)
        found = on_halves(seeded, n_rounds=rounds, test_size=0.2, share=share)
        return summarise_rounds(found)[0]

    # A half can miss a rare class altogether, which many classifiers refuse.
    redeals = MOST_REDEALS if experiment.task.classes is not None and share == 1 else 0
    for attempt in range(redeals):
        with suppress(FitError):
            return dealt(experiment.seed + attempt)
    return dealt(experiment.seed + redeals)


def make_folds(experiment: Experiment, effort: Effort) -> Folds:
    """The first few of ten folds; or forward in time, over the last fifth."""
    data = experiment.data
    if data.time is None:
        with warnings.catch_warnings():
            # A finding reports a very rare class; the number of folds is our choice.
            warnings.filterwarnings("ignore", "The least populated class")
            _, folds = experiment.split(min(10, len(Units(data))))
        return first_folds(folds, effort.folds)
    n_later = round(TESTED_SHARE * len(np.unique(data.time)))
    n_folds = int(np.clip(n_later, 2, effort.folds))
    return experiment.split(n_folds, tested_share=TESTED_SHARE)[1]


def measure_own(experiment: Experiment) -> Own:
    data, predictor = experiment.data, experiment.predictor
    effort = Effort.for_rows(len(data.usable(np.arange(len(data)))))
    halves = _decompose(experiment, effort.rounds)
    try:
        quarters = _decompose(experiment, effort.reference_rounds, share=0.5)
    except FitError:
        quarters = None
    task = experiment.task.with_every_output(predictor.estimator)
    thorough = Predictor(predictor.estimator, task, name=predictor.name)
    runs = learn(
        replace(experiment, predictor=thorough),
        make_folds(experiment, effort),
        default_shares=CURVE_SHARES,
    )
    return Own(experiment, effort, runs, halves, quarters)


def measure_references(own: Own, encoder: TableEncoder) -> dict[str, Reference]:
    """Each reference model that can be fitted, on the folds of the caller's model."""
    data, task = own.experiment.data, own.experiment.task
    # Encoding all the rows at once leaks nothing, since the targets play no part.
    counted = Rows(data, data.usable(np.arange(len(data))))
    X = encoder.fit(counted.X).transform(data.X)
    weights = data.weights
    data = replace(
        data,
        X=X,
        matrix=as_float_matrix(X),
        weights=None if weights is None else weights / weights[weights > 0].mean(),
        row_params={},
        other_params={},
    )
    train = np.random.default_rng(own.experiment.seed).permutation(own.folds.pair(0)[0])
    results = {}
    with _quietly(len(train)):
        classify = task.classes is not None
        models = reference_models(X[train], data.target[train], classify=classify)
        runner = replace(own.experiment.runner, config=get_config())
        shared = replace(own.experiment, data=data, runner=runner)
        for name, model in models.items():
            rival = replace(shared, predictor=Predictor(model, task))
            try:
                results[name] = Reference(
                    estimator=model,
                    residuals=residuals_of(hold_out(rival, own.folds)),
                    halves=_decompose(rival, own.effort.reference_rounds),
                )
            except FitError:
                continue  # such as a logistic model on a half with one class
    return results


@contextmanager
def _quietly(n_train: int) -> Iterator[None]:
    # On small fits, threads spend longer waiting for each other than working.
    threads = threadpool_limits(1 if n_train < 10_000 else None)
    # The references make no requests for metadata, and expect plain arrays.
    plain = config_context(enable_metadata_routing=False, transform_output="default")
    with warnings.catch_warnings(), threads, plain:
        warnings.simplefilter("ignore")  # about models that the caller did not choose
        yield


def best_average(
    references: dict[str, Reference], averager: Averager
) -> tuple[list[str], Array]:
    """The best reference, or average of the best two or three, and its row losses."""

    def losses(names: list[str]) -> Array:
        return squared(np.mean([references[name].residuals for name in names], axis=0))

    def error(names: list[str]) -> float:
        # A further model must earn the trouble of fitting it.
        return averager.mean(losses(names)).value * 1.01 ** len(names)

    ranked = sorted(references, key=lambda name: error([name]))
    best = min((ranked[:count] for count in (1, 2, 3)), key=error)
    return best, losses(best)
