import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from sklearn.compose import make_column_transformer
from sklearn.dummy import DummyClassifier
from sklearn.linear_model import LinearRegression, LogisticRegression, Ridge
from sklearn.metrics import brier_score_loss
from sklearn.model_selection import cross_val_predict
from sklearn.neighbors import KNeighborsRegressor
from sklearn.pipeline import make_pipeline

import bvlib as bv
from bvlib.results.forecast import Trend, rate_of_improvement, shape_of

FRIEDMAN = bv.problems.friedman()
X, y = FRIEDMAN.sample(400)


def test_least_squares_against_its_closed_form(quick):
    data = bv.problems.gaussian_linear(np.ones(20)).sample(200)
    truth = 1 + 21 / (1000 - 22)
    for result in (bv.diagnose, bv.learning_curve):
        forecast = result(LinearRegression(), *data).forecast(1000)
        assert forecast.low < truth < forecast.high < 2 * truth


def test_rows_can_pay_a_model_with_high_bias():
    model = KNeighborsRegressor(10)
    result = bv.diagnose(model, X, y)
    X_new, y_new = FRIEDMAN.sample(4000, 1)
    misses = model.fit(X_new[:2000], y_new[:2000]).predict(X_new[2000:]) - y_new[2000:]
    forecast = result.forecast(2000)
    assert result.verdict == "high_bias" and "Gather five times" in repr(result)
    assert forecast.low < np.mean(misses**2) < forecast.high < result.error


def test_a_model_out_of_capacity_gains_about_what_the_closed_form_says():
    problem, gains = bv.problems.gaussian_linear(np.ones(20)), []
    for seed in range(10):
        curve = bv.learning_curve(LinearRegression(), *problem.sample(200, seed))
        gains.append(1 - curve.forecast(1000).error / curve.forecast(200).error)
    truth = 1 - (1 + 21 / (1000 - 22)) / (1 + 21 / (200 - 22))
    assert np.mean(gains) == pytest.approx(truth, abs=0.03)


def test_rows_loosen_a_strong_penalty():
    problem, model = bv.problems.gaussian_linear(np.ones(5)), Ridge(3000)
    result = bv.diagnose(model, *problem.sample(500))
    # With n rows, each coefficient is shrunk by the share 3000 / (3000 + n).
    now, then = (1 + 5 * (3000 / (3000 + n)) ** 2 for n in (500, 2500))
    gain = 1 - result.forecast(2500).error / result.forecast(500).error
    assert gain == pytest.approx(1 - then / now, rel=0.3)
    assert result.forecast(2500).low < then < result.forecast(2500).high


def test_a_rising_curve_promises_no_gain(quick):
    # With few rows the model overfits, which hides what its class weights do.
    rng = np.random.default_rng(0)
    table, labels = rng.normal(size=(4000, 30)), rng.random(4000) < 0.04
    model = LogisticRegression(class_weight="balanced")
    now, then = (
        brier_score_loss(
            labels[3000:],
            model.fit(table[:n], labels[:n]).predict_proba(table[3000:])[:, 1],
        )
        for n in (400, 2000)
    )
    result = bv.diagnose(model, table[:400], labels[:400])
    assert then > now and result.forecast(2000).error > result.error
    assert "More rows would not help" in repr(result)


def test_stratified_folds_do_not_hide_the_luck_of_a_rare_class():
    # Each fold has ten positives, so all five show the very same error.
    labels = np.arange(400) % 8 == 0
    curve = bv.learning_curve(DummyClassifier(), X, labels)
    assert curve.std_errors[-1] < 1e-6
    forecast = curve.forecast(2000)
    for share in (0.1, 0.15):  # within 1.645 binomial standard errors of an eighth
        assert forecast.low < share * (1 - share) < forecast.high


@pytest.mark.parametrize("groups", [None, np.arange(400) // 4])
def test_the_standard_error_by_row_is_that_of_independent_units(groups):
    result = bv.cross_validate(Ridge(), X, y, groups=groups)
    losses = (cross_val_predict(Ridge(), X, y, cv=result.splits) - y) ** 2
    units = losses if groups is None else losses.reshape(-1, 4).mean(axis=1)
    expected = units.std() / np.sqrt(len(units))
    assert result._run.std_errors_by_row[0] == pytest.approx(expected)


def test_drift_is_not_taken_for_a_gain_from_more_rows():
    # The level jumps once. The references catch up with it as they are refitted, but
    # this model sees only a useless column, so more rows would not help it.
    days, rng = np.linspace(0, 1, 600), np.random.default_rng(0)
    target = 4 * (days > 0.8) + rng.normal(size=600)
    useless = make_column_transformer(("passthrough", [1]))
    model = make_pipeline(useless, KNeighborsRegressor(1))
    result = bv.diagnose(model, np.c_[days, rng.normal(size=600)], target, time=days)
    assert result.forecast(3000).error > 0.8 * result.forecast(600).error


def test_a_curve_is_read_in_order_of_size_and_meets_its_points():
    rising, mixed = (
        bv.learning_curve(Ridge(), X, y, train_sizes=sizes)
        for sizes in ([50, 100, 300], [300, 50, 100])
    )
    assert mixed.forecast(900) == rising.forecast(900)
    assert rising.forecast(100).error == pytest.approx(rising.errors[1])


@pytest.mark.parametrize("n_train", [0, 10, np.nan, np.inf, "many", None])
def test_a_forecast_needs_a_number_of_rows_on_or_past_the_curve(n_train):
    with pytest.raises(ValueError, match="at least 50"):
        bv.learning_curve(Ridge(), X, y, train_sizes=[50, 100]).forecast(n_train)


def test_only_a_learning_curve_of_two_sizes_can_forecast():
    for curve in (
        bv.validation_curve(Ridge(), X, y, param_name="alpha", param_range=[1, 9]),
        bv.learning_curve(Ridge(), X, y, train_sizes=[50]),
    ):
        with pytest.raises(ValueError, match="learning_curve"):
            curve.forecast(1000)


errors = st.lists(st.just(0.0) | st.floats(1e-9, 1e9), min_size=3, max_size=3)


@settings(derandomize=True, max_examples=100, deadline=None)
@given(errors, errors, st.floats(1e-3, 1e3))
def test_any_curve_gives_an_ordered_forecast_in_its_own_units(held_out, training, unit):
    def forecast(unit, n):
        sizes, curve = np.array([30, 55, 100]), unit * np.array(held_out)
        rate = rate_of_improvement(shape_of(sizes, curve, unit * np.array(training)))
        return Trend(sizes, curve, curve / 10, rate).at(n)

    near, far = forecast(1, 500), forecast(1, 10**9)
    assert 0 <= near.low <= near.error <= near.high < np.inf
    if held_out[-1] <= min(held_out):
        assert far.error <= near.error <= held_out[-1]
    if min(held_out) > 0:
        assert forecast(unit, 500).error == pytest.approx(unit * near.error)
