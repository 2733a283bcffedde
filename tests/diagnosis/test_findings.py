import warnings

import numpy as np
import pandas as pd
import polars as pl
import pytest
from imblearn.over_sampling import SMOTE
from imblearn.pipeline import make_pipeline as make_resampling_pipeline
from imblearn.under_sampling import RandomUnderSampler
from sklearn.compose import make_column_transformer
from sklearn.datasets import load_iris
from sklearn.linear_model import LinearRegression, LogisticRegression
from sklearn.neighbors import KNeighborsRegressor
from sklearn.neural_network import MLPRegressor
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import OneHotEncoder
from sklearn.tree import DecisionTreeClassifier, DecisionTreeRegressor
from xgboost import XGBClassifier

import bvlib as bv

pytestmark = pytest.mark.usefixtures("quick")

RNG = np.random.default_rng(0)
X = pd.DataFrame(RNG.normal(size=(300, 3)), columns=["a", "b", "c"])
y = (X["a"] - X["b"]).to_numpy() + RNG.normal(size=300)
PART = RNG.normal(size=300)


def found(result):
    return {finding.kind: finding.columns for finding in result.findings}


def test_a_clean_table_has_no_findings():
    result = bv.diagnose(LinearRegression(), X, y)
    assert (result.verdict, result.findings) == ("near_floor", ())


def test_rows_that_match_by_chance_are_not_copies():
    answers = np.random.default_rng(1).integers(3, size=(400, 4))
    labels = answers[:, 0] + answers[:, 1] > 2
    assert not bv.diagnose(LogisticRegression(), answers[:, 1:], labels).findings


def test_an_easy_table_sorted_by_class_has_no_findings():
    assert not bv.diagnose(
        DecisionTreeClassifier(), *load_iris(return_X_y=True)
    ).findings


@pytest.mark.parametrize(
    "leaks",
    [
        {"later": np.exp(y / 2 + 0.02 * PART)},
        {"casual": PART, "registered": y - PART},
    ],
    ids=["one column", "two parts"],
)
def test_a_leak_is_named_first_and_is_never_near_the_floor(leaks):
    result = bv.diagnose(LinearRegression(), X.assign(**leaks), y)
    assert found(result) == {"leak": tuple(leaks)}
    assert result.verdict != "near_floor" and repr(result).startswith("Warning (leak)")


@pytest.mark.parametrize("container", [pd.DataFrame.copy, np.array, pl.DataFrame])
def test_a_leak_that_the_model_drops_does_not_reach_its_rivals(container):
    leaky = X.assign(later=y)
    leaky = container(leaky.to_dict("list") if container is pl.DataFrame else leaky)
    keep = make_column_transformer(("passthrough", [0, 1, 2]))
    result = bv.diagnose(make_pipeline(keep, LinearRegression()), leaky, y)
    clean = bv.diagnose(LinearRegression(), X, y)
    assert list(found(result)) == ["leak"] and result.verdict == clean.verdict
    assert result.floor == pytest.approx(clean.floor)


def test_a_row_number_from_a_sorted_table():
    number = np.argsort(np.argsort(y + PART))
    result = bv.diagnose(LinearRegression(), X.assign(number=number), y)
    assert found(result) == {"id": ("number",)} and result.verdict == "unclear"


def test_unique_prices_are_no_identifier():
    prices = np.round(1e6 * np.exp(PART))
    assert not bv.diagnose(LinearRegression(), X.assign(price=prices), y).findings


def test_copies_are_counted_unless_groups_keep_them_together():
    rows = np.random.default_rng(1).permutation(np.r_[0:300, 0:40])
    data = DecisionTreeRegressor(), X.iloc[rows], y[rows]
    assert "40 of the 340 rows" in bv.diagnose(*data).findings[0].message
    assert not bv.diagnose(*data, groups=rows).findings


def test_undeclared_groups_are_named():
    rng = np.random.default_rng(1)
    storm = rng.integers(50, size=400)
    place = rng.normal(size=(50, 2))[storm] + rng.normal(0, 0.02, (400, 2))
    wind = rng.normal(size=50)[storm] + rng.normal(0, 0.5, 400)
    table = pd.DataFrame(place, columns=["lat", "long"]).assign(name=storm.astype(str))
    keep = make_column_transformer(("passthrough", ["lat", "long"]))
    model = make_pipeline(keep, KNeighborsRegressor(3))
    assert found(bv.diagnose(model, table, wind)) == {"duplicates": ("name",)}
    assert not bv.diagnose(model, table, wind, groups=storm).findings


def test_two_columns_can_name_groups_that_neither_names_alone():
    rng = np.random.default_rng(1)
    storm = rng.integers(40, size=600)
    when = rng.integers([2000, 1], [2020, 13], size=(40, 2))[storm]
    wind = rng.normal(size=40)[storm] + rng.normal(0, 0.3, 600)
    table = pd.DataFrame(when, columns=["year", "month"])
    result = bv.diagnose(DecisionTreeRegressor(), table, wind)
    assert found(result) == {"duplicates": ("year", "month")}


def test_two_crossed_columns_are_no_groups_however_they_interact():
    rng = np.random.default_rng(1)
    table = pd.DataFrame(rng.integers(7, size=(600, 2)), columns=["day", "shift"])
    sales = rng.normal(size=(7, 7))[table["day"], table["shift"]]
    noisy = sales + rng.normal(0, 0.3, 600)
    assert not bv.diagnose(DecisionTreeRegressor(), table, noisy).findings


def test_a_category_that_the_model_is_given_earns_a_note_and_no_warning():
    rng = np.random.default_rng(1)
    city = rng.integers(30, size=600)
    table = pd.DataFrame({"city": city.astype(str), "size": rng.normal(size=600)})
    price = rng.normal(size=30)[city] + table["size"] + rng.normal(0, 0.3, 600)
    encode = make_column_transformer(
        (OneHotEncoder(handle_unknown="ignore"), ["city"]), remainder="passthrough"
    )
    result = bv.diagnose(make_pipeline(encode, DecisionTreeRegressor()), table, price)
    assert not result.findings
    assert "values of column 'city' that the model has seen" in result.advice[-1]

    # Now the model can tell the cities apart without their names.
    table["latitude"] = rng.normal(size=30)[city]
    result = bv.diagnose(make_pipeline(encode, DecisionTreeRegressor()), table, price)
    assert [finding.kind for finding in result.findings] == ["duplicates"]


def test_a_few_large_kinds_are_no_groups():
    rng = np.random.default_rng(1)
    species = np.minimum(rng.zipf(1.5, 600), 40)
    length = rng.normal(size=41)[species] + rng.normal(0, 0.01, 600)
    weight = rng.normal(size=41)[species] + rng.normal(0, 0.2, 600)
    table = pd.DataFrame({"species": species.astype(str), "length": length})
    keep = make_column_transformer(("passthrough", ["length"]))
    model = make_pipeline(keep, KNeighborsRegressor(3))
    assert not bv.diagnose(model, table, weight).findings


def test_shoppers_who_choose_alike_at_the_same_prices_are_no_copies():
    rng = np.random.default_rng(1)
    prices = rng.normal(size=(60, 6))[rng.integers(60, size=1500)]
    choice = np.argmax(-2 * prices + rng.gumbel(size=prices.shape), axis=1)
    assert not bv.diagnose(LogisticRegression(), prices, choice).findings


def test_a_slight_but_steady_drift_is_found():
    X, y = bv.problems.gaussian_linear([1, 1]).sample(3000)
    slight = np.linspace(0, 0.6, 3000)  # its variance is 3% of the noise's
    assert found(bv.diagnose(LinearRegression(), X, y + slight)) == {"drift": ()}


def test_drift_along_the_rows_or_a_date_column():
    rising, days = y + np.linspace(0, 3, 300), pd.date_range("2020", periods=300)
    assert found(bv.diagnose(LinearRegression(), X, rising)) == {"drift": ()}
    assert not bv.diagnose(LinearRegression(), X, rising, time=False).findings

    order = np.random.default_rng(1).permutation(300)
    keep = make_column_transformer(("passthrough", list(X)))
    model, table = make_pipeline(keep, LinearRegression()), X.assign(day=days)
    result = bv.diagnose(model, table.iloc[order], rising[order])
    assert found(result) == {"drift": ("day",)}


def test_dated_rows_are_tested_forward():
    rising = y + np.linspace(0, 6, 300)
    dated = X.set_index(pd.date_range("2020", periods=300))
    forward = bv.diagnose(LinearRegression(), dated, rising)
    assert all(tr.max() < te.min() for tr, te in forward.learning_curve[-1].splits)
    assert "Tested forward" in repr(forward) and "drift" in found(forward)
    shuffled = bv.diagnose(LinearRegression(), dated, rising, time=False)
    assert forward.error > 1.5 * shuffled.error


@pytest.mark.parametrize(
    ("model", "cause"),
    [
        (LogisticRegression(class_weight="balanced"), "class_weight"),
        (make_resampling_pipeline(SMOTE(k_neighbors=2), LogisticRegression()), "SMOTE"),
        (
            make_resampling_pipeline(RandomUnderSampler(), LogisticRegression()),
            "RandomUnderSampler",
        ),
        (
            XGBClassifier(n_estimators=8, max_depth=1, scale_pos_weight=6, n_jobs=1),
            "scale_pos_weight",
        ),
    ],
    ids=lambda thing: thing if isinstance(thing, str) else "",
)
def test_rebalancing_is_named_as_the_cause(model, cause):
    result = bv.diagnose(model, X, y > 1.8)
    assert list(found(result)) == ["imbalance"]
    assert any(line.startswith(f"Remove {cause}") for line in result.advice)


def test_a_very_rare_class():
    result = bv.diagnose(LogisticRegression(), X, y > np.sort(y)[-7])
    assert "only 6 of the 300 rows" in result.findings[0].message


def test_a_network_stopped_early_is_one_finding_and_no_stream_of_warnings():
    with warnings.catch_warnings():
        warnings.simplefilter("error")
        result = bv.diagnose(MLPRegressor(hidden_layer_sizes=[8], max_iter=2), X, y)
    assert list(found(result)) == ["not_converged"]
    assert "1. Let the fit converge" in repr(result)
