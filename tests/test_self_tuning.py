"""Estimators that cut folds of their own split no group, and keep time forward."""

import numpy as np
import pytest
from imblearn.pipeline import make_pipeline as make_sampling_pipeline
from imblearn.under_sampling import RandomUnderSampler
from sklearn import config_context
from sklearn.base import (
    BaseEstimator,
    ClassifierMixin,
    RegressorMixin,
    clone,
    is_classifier,
)
from sklearn.calibration import CalibratedClassifierCV
from sklearn.compose import TransformedTargetRegressor
from sklearn.ensemble import (
    AdaBoostRegressor,
    BaggingRegressor,
    StackingRegressor,
    VotingRegressor,
)
from sklearn.frozen import FrozenEstimator
from sklearn.linear_model import (
    LassoCV,
    LogisticRegression,
    LogisticRegressionCV,
    Ridge,
    RidgeCV,
)
from sklearn.model_selection import (
    GridSearchCV,
    GroupKFold,
    GroupShuffleSplit,
    KFold,
    LeaveOneGroupOut,
    TimeSeriesSplit,
    TunedThresholdClassifierCV,
    cross_val_score,
)
from sklearn.multiclass import OneVsRestClassifier
from sklearn.pipeline import Pipeline, make_pipeline
from sklearn.preprocessing import FunctionTransformer, StandardScaler, TargetEncoder

import bvlib as bv

MSE = "neg_mean_squared_error"
pytestmark = pytest.mark.filterwarnings("ignore::sklearn.exceptions.ConvergenceWarning")


def repeated_measurements(seed):
    """Forty groups of ten rows, in no order, whose targets are pure noise."""
    rng = np.random.default_rng(seed)
    groups = np.repeat(np.arange(40), 10)[np.r_[0:400:10, rng.permutation(400)]]
    X = rng.normal(size=(40, 25))[groups] + 0.05 * rng.normal(size=(440, 25))
    return X, rng.normal(size=40)[groups] + 0.05 * rng.normal(size=440), groups


@pytest.mark.parametrize(
    "model", [LassoCV(eps=0.01), RidgeCV(np.logspace(-1, 5, 4))], ids=["lasso", "ridge"]
)
def test_the_penalty_is_tuned_on_whole_groups(model):
    X, y, groups = repeated_measurements(0)
    result = bv.cross_validate(model, X, y, groups=groups)
    by_hand = []
    for train, test in result.splits:
        inner = list(GroupKFold(5).split(train, groups=groups[train]))
        tuned = type(model)(**model.get_params() | {"cv": inner})
        by_hand.append(
            -cross_val_score(tuned, X, y, cv=[(train, test)], scoring=MSE)[0]
        )
    np.testing.assert_allclose(result.folds["mse"], by_hand)
    leaky = -cross_val_score(model, X, y, cv=result.splits, scoring=MSE).mean()
    assert result.error < 1.5 * y.var() < leaky


SEEN = []


class Witness(RegressorMixin, BaseEstimator):
    """Records the first column of what it was fitted on, and is then asked about."""

    def __init__(self, unused=0):
        self.unused = unused

    def fit(self, X, y):
        self.fitted_on_, self.classes_ = X[:, 0], np.unique(y)
        return self

    def predict(self, X):
        SEEN.append((self.fitted_on_, X[:, 0]))
        return np.zeros(len(X))


class ClassWitness(ClassifierMixin, Witness):
    def predict_proba(self, X):
        chance = self.predict(X) + np.linspace(0.4, 0.6, len(X))
        return np.column_stack([1 - chance, chance])

    def __sklearn_tags__(self):
        tags = super().__sklearn_tags__()
        tags.regressor_tags = None
        return tags


class ByPatient(GroupKFold):
    pass


def search(model, cv=None):
    name = next(name for name in model.get_params() if name.endswith("unused"))
    return GridSearchCV(model, {name: [0]}, cv=cv, error_score="raise")


def rescaled(model):
    return TransformedTargetRegressor(model, transformer=StandardScaler())


class OnResiduals(RegressorMixin, BaseEstimator):
    def __init__(self, model):
        self.model = model

    def fit(self, X, y):
        self.model_ = clone(self.model).fit(X, y - np.sin(X[:, 0]))
        return self

    def predict(self, X):
        return self.model_.predict(X) + np.sin(X[:, 0])


WITNESS = Witness()
TUNERS = {
    "search": search(WITNESS),
    "its own shuffled folds": search(WITNESS, KFold(3, shuffle=True)),
    "a subclass of GroupKFold": search(WITNESS, ByPatient(3)),
    "in a pipeline": make_pipeline(
        FunctionTransformer(), make_pipeline(search(WITNESS))
    ),
    "in a vote": VotingRegressor([("a", search(WITNESS))]),
    "a search in a search": search(search(WITNESS, 2), 3),
    "behind a decreasing transformation": search(
        TransformedTargetRegressor(
            search(WITNESS, 2), func=np.negative, inverse_func=np.negative
        ),
        3,
    ),
    "behind a rescaled target": rescaled(search(WITNESS)),
    "on residuals": OnResiduals(search(WITNESS)),
    "on residuals in a search": search(OnResiduals(search(WITNESS, 2)), 3),
    "one class against the rest": OneVsRestClassifier(search(ClassWitness())),
    "a threshold tuned on a share": TunedThresholdClassifierCV(
        ClassWitness(), cv=0.3, refit=False
    ),
    "in a stack": StackingRegressor([("a", search(WITNESS, 2))], Ridge(), cv=3),
    "in a calibration": CalibratedClassifierCV(search(ClassWitness(), 2), cv=3),
}


def sample(name):
    rng = np.random.default_rng(0)
    classify = name in TUNERS and is_classifier(TUNERS[name])
    y = np.arange(120) % 2 if classify else rng.normal(size=120)
    SEEN.clear()
    return rng, y


@pytest.mark.parametrize("name", TUNERS)
@pytest.mark.parametrize("function", [bv.cross_validate, bv.decompose])
@pytest.mark.parametrize("routing", [False, True])
def test_no_fit_is_asked_about_a_group_that_it_saw(name, function, routing):
    rng, y = sample(name)
    groups = rng.integers(0, 30, 120)
    size = {"cv": 2} if function is bv.cross_validate else {"n_rounds": 2}
    with config_context(enable_metadata_routing=routing):
        function(TUNERS[name], groups, y, groups=groups, **size)
    assert len(SEEN) >= 4 and not any(set(a) & set(b) for a, b in SEEN)


@pytest.mark.parametrize(
    "name", sorted(set(TUNERS) - {"in a stack", "a subclass of GroupKFold"})
)
@pytest.mark.parametrize("by_splitter", [False, True])
def test_no_fit_is_asked_about_a_row_earlier_than_it_saw(name, by_splitter):
    rng, y = sample(name)
    time = np.arange(120) if by_splitter else rng.permutation(60).repeat(2)
    options = {"cv": TimeSeriesSplit(2)} if by_splitter else {"cv": 2, "time": time}
    bv.cross_validate(TUNERS[name], time, y, **options)
    assert len(SEEN) >= 4 and all(a.max() < b.min() for a, b in SEEN)


def test_nested_cross_validation_runs_forward_inside_a_time_series_split():
    _, y = sample("")
    sweep = {"param_name": "unused", "param_range": [0, 1]}
    bv.nested_cross_validate(WITNESS, np.arange(120), y, cv=TimeSeriesSplit(3), **sweep)
    assert len(SEEN) == 33 and all(a.max() < b.min() for a, b in SEEN)


def test_a_part_that_a_sweep_swaps_in_is_guarded_too():
    rng, y = sample("")
    groups = rng.integers(0, 30, 120)
    sweep = {"param_name": "model", "param_range": [search(WITNESS), Ridge()]}
    pipeline = Pipeline([("same", FunctionTransformer()), ("model", Ridge())])
    bv.validation_curve(pipeline, groups, y, groups=groups, **sweep)
    assert len(SEEN) == 30 and not any(set(a) & set(b) for a, b in SEEN)


@pytest.mark.filterwarnings("ignore::FutureWarning")
def test_a_sampler_that_loses_the_groups_is_refused():
    X, y, groups = repeated_measurements(0)
    steps = StandardScaler(), RandomUnderSampler(), LogisticRegressionCV()
    with pytest.raises(bv.FitError, match="adds or drops rows before LogisticRegr"):
        bv.cross_validate(make_sampling_pipeline(*steps), X, y > 0.5, groups=groups)


def bagged(model):
    return BaggingRegressor(model, n_estimators=2)


RESAMPLED = {
    "bagged": bagged(search(WITNESS)),
    "rescaled, then bagged": rescaled(bagged(search(WITNESS))),
    "bagged, then rescaled": bagged(rescaled(make_pipeline(search(WITNESS)))),
    "rescaled, then boosted": rescaled(AdaBoostRegressor(search(WITNESS))),
    "residuals, bagged": OnResiduals(bagged(search(WITNESS))),
    "in a vote": VotingRegressor([("a", rescaled(bagged(search(WITNESS))))]),
    "in a stack": StackingRegressor([("a", rescaled(bagged(search(WITNESS))))]),
}


@pytest.mark.parametrize("name", RESAMPLED)
@pytest.mark.parametrize("kept_apart", ["groups", "time"])
def test_a_bootstrap_sample_is_not_taken_for_the_rows_it_came_from(name, kept_apart):
    X, y, groups = repeated_measurements(0)
    X = np.column_stack([X, np.eye(len(X))])  # rare dummies match each other by chance
    with pytest.raises(bv.FitError, match="adds or drops rows before GridSearchCV"):
        bv.cross_validate(RESAMPLED[name], X, y, **{kept_apart: groups})


class BySign:
    def get_n_splits(self, X=None, y=None, groups=None):
        return 1

    def split(self, X, y=None, groups=None):
        yield np.flatnonzero(X[:, 0] < 0), np.flatnonzero(X[:, 0] >= 0)


def test_a_splitter_that_reads_the_inputs_gets_them():
    rng, y = sample("")
    groups = rng.integers(-15, 15, 120)
    bv.cross_validate(search(WITNESS, BySign()), groups, y, groups=groups, cv=2)
    assert len(SEEN) == 4 and all(a.max() < 0 <= b.min() for a, b in SEEN[::2])


def test_a_frozen_model_is_left_as_it_was():
    X, y, groups = repeated_measurements(0)
    fitted = LassoCV(eps=0.5, cv=2).fit(X, y)
    before = fitted.get_params()
    result = bv.cross_validate(FrozenEstimator(fitted), X, y, groups=groups)
    assert fitted.get_params() == before
    np.testing.assert_allclose(result.predictions, fitted.predict(X))


def test_a_frozen_model_can_be_calibrated_forward_in_time():
    X, y, _ = repeated_measurements(0)
    model = CalibratedClassifierCV(FrozenEstimator(LogisticRegression().fit(X, y > 0)))
    result = bv.cross_validate(model, X, y > 0, cv=TimeSeriesSplit(2))
    plain = cross_val_score(
        model, X, y > 0, cv=TimeSeriesSplit(2), scoring="neg_brier_score"
    )
    np.testing.assert_allclose(result.folds["brier"], -plain, rtol=1e-4)


@pytest.mark.filterwarnings("error")
def test_the_seed_decides_a_target_encoders_folds():
    rng, y = sample("")
    X, model = rng.integers(0, 9, 120), make_pipeline(TargetEncoder(), Ridge())
    errors = [
        bv.cross_validate(model, X, y, cv=KFold(2), random_state=seed).error
        for seed in (0, 0, 1)
    ]
    assert errors[0] == errors[1] != errors[2]


@pytest.mark.parametrize(
    "cv", [GroupKFold(3), LeaveOneGroupOut(), GroupShuffleSplit(2, random_state=0)]
)
def test_a_group_splitter_cuts_the_folds_that_it_does_in_scikit_learn(cv):
    rng, y = sample("")
    X, sites = rng.normal(size=(120, 8)), np.tile(list("qwerty"), 20)
    model = GridSearchCV(Ridge(), {"alpha": np.logspace(0, 4, 5)}, cv=cv)
    result = bv.cross_validate(model, X, y, groups=sites, cv=cv)
    plain = cross_val_score(model, X, y, groups=sites, cv=cv, params={"groups": sites})
    np.testing.assert_allclose(result.folds["r2"], plain)
