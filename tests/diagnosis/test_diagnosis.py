import numpy as np
import pandas as pd
import pytest
from lightgbm import LGBMRegressor
from sklearn import config_context
from sklearn.base import clone
from sklearn.compose import make_column_transformer
from sklearn.cross_decomposition import PLSRegression
from sklearn.dummy import DummyClassifier, DummyRegressor
from sklearn.impute import SimpleImputer
from sklearn.linear_model import LinearRegression, LogisticRegression, Ridge
from sklearn.model_selection import GridSearchCV, cross_val_score
from sklearn.neighbors import KNeighborsClassifier
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import OneHotEncoder
from sklearn.svm import SVC, SVR, LinearSVC
from sklearn.tree import DecisionTreeRegressor
from xgboost import XGBClassifier, XGBRegressor

import bvlib as bv
from bvlib.diagnosis.settings import changes

RING = bv.problems.two_classes("ring", sharpness=12)


@pytest.mark.parametrize(
    ("model", "problem", "verdict"),
    [
        (LinearRegression(), bv.problems.sine(), "high_bias"),
        (DecisionTreeRegressor(), bv.problems.linear(), "high_variance"),
        (bv.PolynomialRegression(5), bv.problems.sine(), "near_floor"),
        (DecisionTreeRegressor(max_depth=3), bv.problems.friedman(0.1), "both"),
        (LogisticRegression(), RING, "high_bias"),
        (LinearSVC(), RING, "high_bias"),
        (KNeighborsClassifier(1), bv.problems.two_classes("line"), "high_variance"),
    ],
    ids=lambda thing: thing if isinstance(thing, str) else type(thing).__name__,
)
def test_clear_cases(model, problem, verdict):
    result = bv.diagnose(model, *problem.sample(400))
    assert result.verdict == verdict
    parts = result.floor + result.avoidable_bias_squared + result.variance
    assert parts == pytest.approx(result.learning_curve[-1].error, rel=0.01)


def test_the_verdict_is_about_all_the_rows_and_not_a_half(quick):
    result = bv.diagnose(
        LinearRegression(), *bv.problems.gaussian_linear(np.ones(60)).sample(300)
    )
    assert result.decomposition.variance > 0.8
    assert result.variance == pytest.approx(60 / (270 - 61), abs=0.12)


def test_mixed_columns_with_gaps():
    rng = np.random.default_rng(0)
    shop = rng.choice(["north", "south", None], 300)
    frame = pd.DataFrame(
        {
            "size": np.where(rng.random(300) < 0.1, np.nan, rng.normal(size=300)),
            "shop": shop,
            "day": pd.date_range("2020-01-01", periods=300, tz="UTC"),
            "open": pd.array(rng.choice([True, False, None], 300), dtype="boolean"),
            "id": [f"row {i}" for i in range(300)],
            "empty": np.nan,
        }
    )
    y = 3 * (shop == "north") + rng.normal(size=300)
    size_only = make_column_transformer((SimpleImputer(), ["size"]))
    result = bv.diagnose(make_pipeline(size_only, LinearRegression()), frame, y)
    assert result.verdict == "high_bias" and len(result.references) == 6
    # The alternative takes the same table, and copes with a level that it has not seen.
    rival = result.alternative.estimator.fit(frame[:200], y[:200])
    assert rival.score(frame[200:], y[200:]) > 0.5
    assert np.isfinite(rival.predict(frame.assign(shop="west"))).all()


def test_few_rows_are_unclear(quick):
    assert (
        bv.diagnose(DummyRegressor(), *bv.problems.sine().sample(12)).verdict
        == "unclear"
    )


def test_a_perfect_model_is_at_the_floor(quick):
    data = bv.problems.linear(0).sample(50)
    assert bv.diagnose(LinearRegression(), *data).verdict == "near_floor"


def test_advice_names_the_models_own_settings(quick):
    result = bv.diagnose(DecisionTreeRegressor(), *bv.problems.linear().sample(200))
    assert "Raise min_samples_leaf from 1 to 5" in " ".join(result.advice)
    assert result.plot().get_title("left") == "Verdict: high variance"


def test_zero_one_loss_is_refused():
    with pytest.raises(ValueError, match="misleads"):
        bv.diagnose(LogisticRegression(), *RING.sample(50), loss="zero_one")


def test_few_groups_are_unclear(quick):
    firms = bv.datasets.load("grunfeld")
    data = firms[["value", "capital"]], firms["invest"]
    result = bv.diagnose(Ridge(), *data, groups=firms["firm"])
    assert result.verdict == "unclear" and "1. Gather more groups." in repr(result)


@pytest.mark.parametrize(("alpha", "advised"), [(0.01, False), (1000, True)])
def test_a_lower_penalty_is_advised_only_if_it_could_help(alpha, advised):
    result = bv.diagnose(Ridge(alpha), *bv.problems.sine().sample(200))
    assert ("Lower alpha" in " ".join(result.advice)) == advised


def test_a_category_with_many_levels(quick):
    rng = np.random.default_rng(0)
    shops = rng.integers(100, size=1000)
    y = rng.normal(0, 3, 100)[shops] + rng.normal(size=1000)
    model = make_pipeline(OneHotEncoder(handle_unknown="ignore"), Ridge(15))
    result = bv.diagnose(model, pd.DataFrame({"shop": shops.astype(str)}), y)
    assert result.verdict == "high_bias"


def test_the_figures_are_those_of_scikit_learn_on_the_same_folds(quick):
    X, y = bv.problems.friedman().sample(200)
    result = bv.diagnose(DecisionTreeRegressor(max_depth=1), X, y)

    def error(model):
        scoring, cv = "neg_mean_squared_error", result.learning_curve[-1].splits
        return -cross_val_score(model, X, y, scoring=scoring, cv=cv).mean()

    assert result.baseline == pytest.approx(error(DummyRegressor()))
    assert result.alternative.error == pytest.approx(
        error(result.alternative.estimator), rel=1e-3
    )
    assert result.alternative.gain == pytest.approx(
        1 - result.alternative.error / result.error
    )


def test_a_model_is_judged_against_what_can_be_learnt(quick):
    rng = np.random.default_rng(0)
    X = rng.normal(size=(4000, 3))
    bought = rng.random(4000) < 1 / (1 + np.exp(3.1 - 0.85 * X[:, 0]))
    result = bv.diagnose(DummyClassifier(), X, bought)
    assert result.verdict == "high_bias" and result.alternative.gain < 0.1
    assert repr(result).startswith("This model does no better than predicting")


def test_a_model_worse_than_the_mean_is_told_so_first(quick):
    data = bv.problems.gaussian_linear([0.3, 0]).sample(200)
    result = bv.diagnose(DecisionTreeRegressor(), *data)
    assert result.advice[0] == "This model does worse than predicting the mean."
    assert repr(result).startswith(result.advice[0])


def test_a_spectrum_hides_no_room_from_the_references():
    rng = np.random.default_rng(0)
    causes = rng.normal(size=(200, 4))
    shapes = np.cos(np.outer(np.arange(4), np.linspace(0, 3, 40)))
    X = causes * [30, 1, 0.3, 0.1] @ shapes
    y = 2 * causes[:, 2] + causes[:, 3] ** 2 + rng.normal(0, 0.3, 200)
    result = bv.diagnose(PLSRegression(4), X, y)
    assert result.verdict == "high_bias" and result.alternative.gain > 0.5


def test_a_model_far_ahead_of_every_reference_is_no_evidence_of_a_floor(quick):
    result = bv.diagnose(bv.PolynomialRegression(5), *bv.problems.sine().sample(500))
    assert result.verdict == "unclear" and "comes close" in repr(result)
    assert "at most" not in repr(result)


def test_more_rows_are_not_advised_beside_a_flat_curve(quick):
    result = bv.diagnose(LinearRegression(), *bv.problems.sine().sample(400))
    assert "More rows would do little" in repr(result)


def test_wide_data_with_a_plunging_curve(quick):
    rng = np.random.default_rng(0)
    labels = np.arange(60) % 3
    X = rng.normal(size=(60, 300)) + 0.45 * rng.normal(size=(3, 300))[labels]
    result = bv.diagnose(LogisticRegression(), X, labels)
    errors = result.learning_curve.errors
    assert errors[0] > 5 * errors[-1] and result.variance > 0.05 * result.error
    assert "Gather five times the rows" in repr(result)
    assert result.plot().get_ylim()[1] > errors.max()


@pytest.mark.parametrize(
    ("model", "loosen", "expected"),
    [
        (LGBMRegressor(), True, {"num_leaves": 62, "learning_rate": 0.3}),
        (XGBRegressor(), False, {"learning_rate": 0.1, "max_depth": 3}),
        (DecisionTreeRegressor(), True, {}),
        (make_pipeline(Ridge(3)), False, {"ridge__alpha": 90}),
        (GridSearchCV(Ridge(), {"alpha": [1, 2]}), False, {}),
        (SVR(), True, {"C": 10_000}),
        (LinearSVC(), True, {"C": 10}),
    ],
    ids=lambda thing: type(thing).__name__,
)
def test_only_settings_that_exist_and_can_move_are_tried(model, loosen, expected):
    found = changes(model, loosen=loosen, n_columns=3, target_spread=30_000)
    settings = {k: v for change in found for k, v in change.setting.items()}
    assert settings == pytest.approx(expected)


def test_no_setting_is_advised_that_would_give_every_row_one_label(quick):
    rng = np.random.default_rng(0)
    X = rng.normal(size=(600, 20))
    y = 2 * X[:, 0] + rng.logistic(size=600) > 1.5
    assert not SVC(C=0.1).fit(X, y).predict(X).any()
    result = bv.diagnose(SVC(), X, y)
    assert result.verdict == "high_variance" and "Lower C" not in repr(result)


def test_class_weights_are_tried_without_even_if_deep_trees_hide_them(quick):
    rng = np.random.default_rng(0)
    X = rng.normal(size=(1000, 3))
    y = 3 * X[:, 0] + rng.logistic(size=1000) > 6
    result = bv.diagnose(XGBClassifier(scale_pos_weight=30, n_jobs=1), X, y)
    assert not result.findings and "Remove scale_pos_weight" in repr(result)


def test_a_column_name_stays_text_in_the_page(quick):
    X, y = bv.problems.gaussian_linear([1, 1]).sample(100)
    frame = pd.DataFrame(X, columns=["a", "b"]).assign(**{"<b>$x$": y})
    page = bv.diagnose(Ridge(), frame, y)._repr_html_()
    assert "&lt;b&gt;" in page and "<b>" not in page and "$x$" not in page


def test_the_references_run_whatever_scikit_learns_configuration():
    X, y = bv.problems.sine().sample(60)
    with config_context(enable_metadata_routing=True, transform_output="pandas"):
        model = Ridge().set_fit_request(sample_weight=True)
        result = bv.diagnose(model, X, y, sample_weight=1 + X[:, 0])
    assert len(result.references) == 6 and result.verdict == "high_bias"


def test_the_alternative_fits_the_same_way_every_time():

    X, y = bv.problems.friedman().sample(150)
    y = y + 20 * (X[:, 5] > 0.5) * (X[:, 6] > 0.5)  # which calls for trees
    model = bv.diagnose(DummyRegressor(), X, y).alternative.estimator
    seeds = [v for k, v in model.get_params().items() if k.endswith("random_state")]
    first, second = (clone(model).fit(X, y).predict(X) for _ in range(2))
    assert seeds and None not in seeds and (first == second).all()
