"""Is this model really better? Intervals for errors and for their differences."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from ._docs import fill_doc
from ._engine.estimators import (
    check_estimator,
    classifies,
    gives_probabilities,
    name_of,
)
from ._engine.experiment import prepare
from ._engine.held_out import hold_out
from ._engine.intervals import repeated_folds
from ._engine.losses import choose_loss
from ._engine.options import check_count, check_seed
from ._engine.types import Estimator, Seed, Table
from .results.comparison import Comparison
from .results.cross_validation import summarise_folds


@fill_doc
def compare(
    estimators: Any,
    X: Table,
    y: Any,
    *,
    cv: int = 10,
    n_repeats: int = 3,
    loss: str | None = None,
    scoring: Any = None,
    groups: Any = None,
    time: Any = None,
    sample_weight: Any = None,
    params: Mapping[str, Any] | None = None,
    random_state: Seed = 0,
    n_jobs: int | None = 1,
    progress: bool | None = None,
) -> Comparison:
    """Give 95% intervals for models' errors, and for the differences between them.

    Every model is cross-validated on the same folds. An interval is for the expected
    error of a model that is trained on a new sample as large as a fold's training
    rows: it speaks of the learner, and not of one fit.

    Parameters
    ----------
    estimators : dict of str to estimator, list of estimators, or one estimator
        The models. Without a dict, each is named by its class.
    {X}
    {y}
    cv : int, default=10
        The number of folds, or of groups if there are fewer. With a scorer that needs
        every class, such as recall, it is also no more than the rows or groups of the
        rarest class. With ``time``, the folds divide the later half of the times.
    n_repeats : int, default=3
        How often the folds are dealt afresh. With ``time`` they are dealt once.
    {loss}
    scoring : str, scorer, or list or dict of those, default=None
        Scorers of scikit-learn. The intervals are then for the first one's score.
    {groups}
    {time}
    {sample_weight}
    {params}
    {random_state}
    {n_jobs}
    {progress}

    Returns
    -------
    Comparison
        Each model's interval, and that of any difference.

    Raises
    ------
    FitError
        If an estimator fails, or predicts NaN, in any fold.
    ValueError
        If a scorer needs every class, and some class is tested in fewer than two folds.

    See Also
    --------
    cross_validate : One model's metrics, on any folds.

    Notes
    -----
    Let s² be the variance of the J folds' values, and r² that of the repeats' means.
    The squared standard error is s² (1/J + n_test/n_train) + 3r². The first term is
    Nadeau and Bengio's, and the second widens the interval for unstable learners.
    Student's t has ``cv - 1`` degrees of freedom. A model's own error is skewed, so
    its interval is formed on the scale of logarithms. Accuracy, R² and scikit-learn's
    ``neg_`` scores get the interval of the error that they stand for.

    Scores such as F1, average precision and R² are biased in small folds. They are
    computed on all the held-out rows of a repeat, and the jackknife gives the folds'
    values. So the estimate can differ from the mean of ``cross_val_score``. A scorer
    that is a plain function, and not from ``make_scorer``, is averaged over the folds.
    A score between two bounds gets Wilson's interval, widened for what four more rows
    of the rarest or the commonest class could do to it.

    With ``time``, neighbouring folds may be alike. The margin is then at least the one
    that the three slowest cosine waves in the folds' values give, with three degrees of
    freedom. It is still too narrow if errors stay alike for much of the tested period.

    References
    ----------
    C. Nadeau and Y. Bengio, "Inference for the generalization error", Machine
    Learning, 52, 2003.

    Examples
    --------
    >>> import bvlib as bv
    >>> cars = bv.datasets.load("auto_mpg")
    >>> line, curve = bv.PolynomialRegression(1), bv.PolynomialRegression(2)
    >>> models = {"line": line, "curve": curve}
    >>> result = bv.compare(models, cars["horsepower"], cars["mpg"])
    >>> result.difference("curve", "line").high < 0
    True
    """
    named = _name(estimators)
    n_splits, n_repeats = check_count("cv", cv, 2), check_count("n_repeats", n_repeats)
    loss = choose_loss(min(named.values(), key=gives_probabilities), loss).name
    seed = check_seed(random_state)
    experiments = {
        name: prepare(
            estimator,
            X,
            y,
            every_output=True,
            loss=loss,
            scoring=scoring,
            groups=groups,
            time=time,
            sample_weight=sample_weight,
            params=params,
            random_state=seed,
            n_jobs=n_jobs,
            progress=progress,
        )
        for name, estimator in named.items()
    }
    first = next(iter(experiments.values()))
    folds = repeated_folds(first, n_splits, n_repeats)
    results = {}
    for name, experiment in experiments.items():
        if experiment.data.pairwise == first.data.pairwise:
            experiment = replace(experiment, data=first.data)  # keep one copy of X
        experiment.predictor.name = name
        experiment.predictor.keep_decisions()
        results[name] = summarise_folds(hold_out(experiment, folds))[0]
    return Comparison(results)


def _name(estimators: Any) -> dict[str, Estimator]:
    if isinstance(estimators, Mapping):
        pairs = [(str(name), estimator) for name, estimator in estimators.items()]
    else:
        several = estimators if isinstance(estimators, list | tuple) else [estimators]
        pairs = [(name_of(estimator), estimator) for estimator in several]
    if not pairs:
        raise ValueError("estimators is empty; give at least one model.")
    for _, estimator in pairs:
        check_estimator(estimator)
    if len(dict(pairs)) < len(pairs):
        raise ValueError("Two models have one name. Pass a dict of {name: estimator}.")
    if len({classifies(estimator) for _, estimator in pairs}) > 1:
        raise ValueError("estimators mixes regressors and classifiers. Pass one kind.")
    return dict(pairs)
