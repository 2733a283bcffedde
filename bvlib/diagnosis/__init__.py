"""What holds a model back, and what would help? One call gathers the evidence."""

import warnings
from collections.abc import Mapping
from dataclasses import replace
from typing import Any

import numpy as np
from sklearn.exceptions import ConvergenceWarning

from .._docs import fill_doc
from .._engine.estimators import name_of
from .._engine.experiment import Experiment, prepare
from .._engine.losses import LOSSES
from .._engine.predictor import Predictor
from .._engine.task import Task
from .._engine.types import Estimator, Seed, Table
from .._engine.units import Units
from ..results.diagnosis import OWN_MODEL, Alternative, Diagnosis
from ..results.forecast import Trend
from . import advice, findings, settings
from .encoding import TableEncoder
from .findings.table import ReadTable
from .measure import Own, best_average, measure_own, measure_references
from .probabilities import WithProbabilities
from .references import for_raw_table, name_of_average
from .verdict import Ruling, gather, rule

__all__ = ["diagnose"]

FEWEST_UNITS = 5


@fill_doc
def diagnose(
    estimator: Estimator,
    X: Table,
    y: Any,
    *,
    loss: str | None = None,
    groups: Any = None,
    time: Any = None,
    sample_weight: Any = None,
    params: Mapping[str, Any] | None = None,
    random_state: Seed = 0,
    n_jobs: int | None = 1,
    progress: bool | None = None,
) -> Diagnosis:
    """Say what holds a model back, and what more rows or another model would buy.

    It looks for reasons to doubt the score, follows the model's learning curve to nine
    tenths of the rows, and tries five reference models and a change of setting on the
    same folds. A decomposition on halves of the data says whether the error is bias or
    variance. That takes about as long as 50 fits of your model, and fewer above 5,000
    rows.

    Classifiers are judged by Brier score, because 0-1 loss can pass bias off as
    variance. One without ``predict_proba`` gets probabilities from its scores.
    ``time=False`` says that the order of the rows means nothing, and so also switches
    off the search for drift.

    Parameters
    ----------
    {estimator}
    {X}
    {y}
    loss : {"squared", "brier"}, default=None
        What ``error`` measures. By default, the one that suits the estimator.
    {groups}
    {time}
    {sample_weight}
    {params}
    {random_state}
    {n_jobs}
    {progress}

    Returns
    -------
    Diagnosis
        The findings, the verdict and the next steps, with their evidence.

    See Also
    --------
    compare : Test whether one model is better than another.
    learning_curve : The error at training sizes of your choice.

    Examples
    --------
    >>> import bvlib as bv
    >>> X, y = bv.problems.sine().sample(200)
    >>> result = bv.diagnose(bv.PolynomialRegression(degree=1), X, y)
    >>> result.verdict
    'high_bias'
    >>> result.alternative.error < result.forecast(1000).low
    True
    """
    experiment = prepare(
        estimator,
        X,
        y,
        loss=loss,
        groups=groups,
        time=time,
        sample_weight=sample_weight,
        params=params,
        random_state=random_state,
        n_jobs=n_jobs,
        progress=progress,
    )
    if loss == "zero_one":
        raise ValueError(
            "loss='zero_one' misleads as a diagnosis: a model that is too simple can "
            "flip its labels from sample to sample. Leave loss out to use Brier score."
        )
    _check_size_and_form(experiment)
    if experiment.task.loss.response == "label":
        task = Task.for_loss(LOSSES["brier"], experiment.task.classes)
        model = Predictor(WithProbabilities(estimator), task, name=name_of(estimator))
        experiment = replace(experiment, predictor=model)
    with warnings.catch_warnings():
        # One finding says it, in place of a warning from each of many fits.
        warnings.simplefilter("ignore", ConvergenceWarning)
        return _diagnose(experiment, order_may_matter=time is not False)


def _check_size_and_form(experiment: Experiment) -> None:
    units = Units(experiment.data)
    if len(units) < FEWEST_UNITS:
        raise ValueError(
            f"diagnose needs at least {FEWEST_UNITS} {units.noun}, and X has "
            f"{len(units)}."
        )
    if experiment.data.pairwise:
        raise TypeError(
            "diagnose compares your model with reference models, which cannot read a "
            "precomputed kernel or distance. Pass the columns that it was made from, "
            "or use decompose and learning_curve."
        )


def _diagnose(experiment: Experiment, *, order_may_matter: bool) -> Diagnosis:
    table = ReadTable.of(experiment)
    own = measure_own(experiment)
    found = findings.search(table, own, order_may_matter=order_may_matter)
    encoder = TableEncoder(drop=found.ignored)
    references = measure_references(own, encoder)

    alternative, rival_losses = None, own.baseline_losses
    if references:
        names, rival_losses = best_average(references, own.averager)
        gain = own.averager.gain(own.losses, rival_losses)
        if gain.is_clear:
            alternative = Alternative(
                name=name_of_average(names),
                estimator=for_raw_table(
                    {name: references[name].estimator for name in names},
                    encoder,
                    classify=experiment.task.classes is not None,
                ),
                error=own.averager.mean(rival_losses).value,
                gain=gain.value,
                low=gain.low,
                high=gain.high,
            )

    evidence = gather(own, references, rival_losses)
    ruling = rule(evidence, own, score_is_doubtful=found.score_is_doubtful)
    trend = Trend(
        sizes=evidence.sizes,
        errors=np.array([error.value for error in evidence.errors]),
        std_errors=np.array([error.std_error for error in evidence.errors]),
        rate=ruling.rate,
        label=experiment.task.loss.label,
    )
    case = advice.Case(
        own=own,
        ruling=ruling,
        baseline=evidence.baseline.value,
        trend=trend,
        alternative=alternative,
        trial=_try_settings(own, ruling, found),
        found=found,
    )
    return Diagnosis(
        verdict=ruling.verdict,
        findings=found.findings,
        error=case.error,
        baseline=case.baseline,
        alternative=alternative,
        floor=float(ruling.parts.floor),
        avoidable_bias_squared=float(ruling.parts.bias),
        variance=float(ruling.parts.variance),
        agreement=ruling.agreement,
        floor_model=ruling.floor_model,
        decomposition=own.halves,
        learning_curve=own.curve,
        _references={OWN_MODEL: own.halves}
        | {name: reference.halves for name, reference in references.items()},
        _trend=trend,
        _n_rows=own.n_rows,
        _advice=advice.advise(case),
        _score=advice.score_line(case),
    )


def _try_settings(
    own: Own, ruling: Ruling, found: findings.Found
) -> settings.Trial | None:
    estimator = own.experiment.predictor.estimator
    if change := settings.without_rebalancing(estimator):
        trial = settings.try_change(own, change)
        if trial or any(finding.kind == "imbalance" for finding in found.findings):
            return trial
    if ruling.verdict == "near_floor" or ruling.too_few:
        return None
    data = own.experiment.data
    candidates = settings.changes(
        estimator,
        loosen=ruling.parts.bias > ruling.parts.variance,
        n_columns=getattr(data.X, "shape", [np.inf])[-1],
        target_spread=float(data.target.std()),
    )
    return settings.first_that_helps(own, candidates)
