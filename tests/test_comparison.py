import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from scipy import stats
from sklearn import metrics
from sklearn.dummy import DummyClassifier, DummyRegressor
from sklearn.linear_model import LinearRegression, LogisticRegression, Ridge
from sklearn.model_selection import cross_val_predict, cross_val_score
from sklearn.svm import LinearSVC
from sklearn.tree import DecisionTreeClassifier

import bvlib as bv
from bvlib._engine.intervals import wilson_margins

X, y = bv.problems.gaussian_linear([2, -1]).sample(100)
MODELS = {"ridge": Ridge(), "mean": DummyRegressor()}


def test_intervals_cover_the_closed_form_for_least_squares():
    # With an intercept, p Gaussian inputs and n rows: (1 + 1/n)(n - 2) / (n - p - 2).
    truth = (1 + 1 / 90) * 88 / 78
    problem, covered = bv.problems.gaussian_linear(np.ones(10)), []
    for seed in range(200):
        found = bv.compare(LinearRegression(), *problem.sample(100, seed)).interval()
        covered.append(found.low < truth < found.high)
    assert 0.92 <= np.mean(covered) < 1 and "90 rows" in found.description


def test_it_says_which_model_is_better_only_when_it_can_tell():
    result = bv.compare(MODELS | {"twin": Ridge(1.01)}, X, y)
    assert result.best in ("ridge", "twin")
    assert "is better than mean" in repr(result) and "cannot tell" in repr(result)


def test_further_scorers_add_columns_and_the_lead_reads_as_positive():
    result = bv.compare(MODELS, X, y, scoring=["r2", "neg_mean_absolute_error"])
    splits = result.results["ridge"].splits
    scores = cross_val_score(
        Ridge(), X, y, cv=splits, scoring="neg_mean_absolute_error"
    )
    table = result.to_frame()
    assert table.loc["ridge", "neg_mean_absolute_error"] == pytest.approx(scores.mean())
    assert "ridge is better than mean: ridge minus mean is 0." in repr(result)


def test_more_models_widen_each_difference_by_bonferroni():
    two, four = (
        bv.compare(MODELS | more, X, y).difference("ridge", "mean")
        for more in ({}, {"a": Ridge(5), "b": Ridge(50)})
    )
    assert four.estimate == two.estimate and "all 6 pairs" in four.description
    ratio = stats.t.ppf(1 - 0.025 / 6, 9) / stats.t.ppf(0.975, 9)
    assert four.high - four.low == pytest.approx(ratio * (two.high - two.low))


@given(st.integers(0, 10**6), st.integers(3, 40))
def test_differences_mirror_and_groups_stay_whole(seed, n_groups):
    groups = np.random.default_rng(seed).integers(0, n_groups, 100)
    result = bv.compare(MODELS, X, y, groups=groups, n_repeats=1, random_state=seed)
    one, other = result.difference("ridge", "mean"), result.difference("mean", "ridge")
    assert (one.low, one.high) == pytest.approx((-other.high, -other.low))
    ridge = result.results["ridge"]
    assert result.interval("ridge").estimate == pytest.approx(ridge.pooled["mse"])
    assert not any(set(groups[a]) & set(groups[b]) for a, b in ridge.splits)


def test_with_a_scorer_higher_is_better_and_a_rare_class_is_in_every_fold():
    models = [DummyClassifier(), LogisticRegression()]
    result = bv.compare(models, X, y > np.sort(y)[-11], scoring="roc_auc")
    assert result.best == "LogisticRegression"
    assert result.interval("DummyClassifier").estimate == 0.5


def test_all_are_judged_by_a_loss_that_all_can_give():
    result = bv.compare([LogisticRegression(), LinearSVC()], X, y > 0)
    assert {each.loss for each in result.results.values()} == {"zero_one"}


def test_no_mistakes_do_not_prove_that_there_will_be_none():
    labels = np.arange(100) % 2
    found = bv.compare(DecisionTreeClassifier(), labels, labels).interval()
    assert (found.estimate, found.high) == (0, 0.03)


def test_forward_in_time():
    result = bv.compare(MODELS, X, y, time=np.arange(100))
    splits = result.results["mean"].splits
    assert [(train.max() + 1, test.min()) for train, test in splits] == [
        (start, start) for start in range(50, 100, 5)
    ]
    assert "periods tested" in repr(result)


@pytest.mark.parametrize(
    ("models", "message"),
    [
        ({}, "empty"),
        ([Ridge(1), Ridge(2)], "one name"),
        ([Ridge(), LinearSVC()], "mixes"),
        ({"a": Ridge}, "pass an instance"),
        ({"good": Ridge(), "bad": Ridge(-1)}, "bad failed in fold 0"),
    ],
)
def test_refusals(models, message):
    with pytest.raises((TypeError, ValueError), match=message):
        bv.compare(models, X, y)


def test_an_unknown_name_is_refused():
    with pytest.raises(ValueError, match=r"\['ridge', 'mean'\]; got 'forest'"):
        bv.compare(MODELS, X, y).difference("ridge", "forest")


@pytest.mark.parametrize("noise", [0, 1])
def test_accuracy_gets_the_interval_of_the_error_rate(noise):
    labels = np.arange(60) % 2
    inputs = labels + noise * np.random.default_rng(0).normal(size=60)
    tree = DecisionTreeClassifier()
    error = bv.compare(tree, inputs, labels, loss="zero_one").interval()
    score = bv.compare(tree, inputs, labels, scoring="accuracy").interval()
    assert (score.low, score.high) == pytest.approx((1 - error.high, 1 - error.low))
    assert score.low < score.high <= 1


def test_a_negated_error_gets_the_interval_of_that_error():
    inputs, target = np.random.default_rng(0).normal(size=(2, 40))
    error = bv.compare(Ridge(), inputs, target).interval()
    scoring = {"mine": "neg_mean_squared_error"}
    score = bv.compare(Ridge(), inputs, target, scoring=scoring).interval()
    assert (score.low, score.high) == pytest.approx((-error.high, -error.low))


def test_a_perfect_score_is_not_certain():
    labels = np.arange(60) < 12
    found = bv.compare(DecisionTreeClassifier(), labels, labels, scoring="recall")
    wilson = stats.binomtest(12, 12).proportion_ci(method="wilson")
    assert found.interval().low == pytest.approx(wilson.low, abs=0.01)
    assert found.interval().high == 1


def test_folds_without_the_rare_class_do_not_flatter_a_constant_guess():
    labels = np.arange(90) < 3
    found = bv.compare(
        DummyClassifier(), np.arange(90), labels, scoring="balanced_accuracy"
    )
    assert found.interval().estimate == pytest.approx(0.5)


def test_no_true_positive_does_not_prove_that_there_will_be_none():
    found = bv.compare(DummyClassifier(), X, np.arange(100) < 12, scoring="f1")
    assert found.to_frame().iloc[0].tolist() == pytest.approx([0, 0, 8 / (8 + 12)])


NOISY = y + 2 * np.random.default_rng(0).normal(size=100)
RARE = np.sort(NOISY)[-13] < NOISY


@pytest.mark.parametrize(
    ("model", "target", "scoring", "method"),
    [
        (Ridge(), y, "r2", "predict"),
        (Ridge(), y, "neg_root_mean_squared_error", "predict"),
        (LogisticRegression(), RARE, "f1", "predict"),
        (LogisticRegression(), np.digitize(y, [-1, 2]), "f1_macro", "predict"),
        (LogisticRegression(), RARE, "average_precision", "predict_proba"),
        (LinearSVC(), RARE, "average_precision", "decision_function"),
    ],
)
def test_a_score_that_small_folds_bias_is_pooled(model, target, scoring, method):
    result = bv.compare({"model": model}, X, target, scoring=scoring, n_repeats=1)
    splits = result.results["model"].splits
    answers = cross_val_predict(model, X, target, cv=splits, method=method)
    scorer = metrics.get_scorer(scoring)
    answers = answers[:, 1] if answers.ndim == 2 else answers
    expected = scorer._sign * scorer._score_func(target, answers, **scorer._kwargs)
    found = result.interval()
    assert found.low < found.estimate == pytest.approx(expected, rel=1e-4)


def test_the_jackknife_gives_a_mean_over_rows_its_usual_interval():
    def own(y_true, y_pred, sample_weight):
        return np.average((y_true - y_pred) ** 2, weights=sample_weight)

    groups = np.random.default_rng(0).integers(0, 8, 100)
    options = {"groups": groups, "sample_weight": groups * np.linspace(1, 2, 100)}
    usual, pooled = (
        bv.compare(MODELS, X, y, scoring=scoring, **options).difference("ridge", "mean")
        for scoring in (None, metrics.make_scorer(own))
    )
    assert (pooled.low, pooled.high) == pytest.approx((usual.low, usual.high))


def test_stratified_folds_do_not_hide_the_luck_of_the_class_shares():
    always = DummyClassifier(strategy="constant", constant=1)
    found = bv.compare(always, X, np.arange(100) < 20, scoring="precision").interval()
    # Its precision is the share of positives: 20 in 100.
    wilson = stats.binomtest(20, 100).proportion_ci(method="wilson")
    assert found.estimate == pytest.approx(0.2)
    assert wilson.low - 0.02 < found.low < wilson.low
    assert wilson.high < found.high < wilson.high + 0.03


@given(st.integers(1, 49), st.sampled_from([0, -1]))
def test_the_margin_of_a_share_gives_wilsons_interval(hits, worst):
    share, span = hits / 50, 1 - worst
    margin = stats.norm.ppf(0.975) * np.sqrt(share * (1 - share) / 50)
    down, up = wilson_margins(worst + span * share, span * margin, worst=worst, best=1)
    wilson = stats.binomtest(hits, 50).proportion_ci(method="wilson")
    assert (share - down / span, share + up / span) == pytest.approx(tuple(wilson))


@pytest.mark.parametrize(
    "scoring",
    [
        "roc_auc",
        "average_precision",
        metrics.make_scorer(metrics.fbeta_score, beta=2, pos_label=True),
    ],
)
@pytest.mark.parametrize("n_positive", [2, 5])
def test_no_end_is_an_impossible_score(scoring, n_positive):
    models = [LogisticRegression(C=100), LinearSVC(), DummyClassifier()]
    labels = y >= np.sort(y)[-n_positive]
    table = bv.compare(models, X, labels, scoring=scoring, n_repeats=1).to_frame()
    assert ((table.low >= 0) & (table.low < table.high) & (table.high <= 1)).all()


@pytest.mark.parametrize("scoring", ["balanced_accuracy", "f1_macro", "roc_auc_ovr"])
@pytest.mark.parametrize(
    ("n_odd", "options", "cause"),
    [
        (1, {}, "rows for"),
        (5, {"groups": np.arange(100) // 5}, "groups for"),
        (20, {"time": np.arange(100)}, "rows in the later half"),
    ],
)
def test_a_class_that_one_fold_holds_is_named(scoring, n_odd, options, cause):
    labels = np.where(np.arange(100) < n_odd, "odd", np.where(y > 0, "up", "down"))
    with pytest.raises(ValueError, match=rf"Class \['odd'\] is in too few {cause}"):
        bv.compare(DummyClassifier(), X, labels, scoring=scoring, **options)


@pytest.mark.filterwarnings("ignore:The least populated class")
@pytest.mark.parametrize("scoring", ["accuracy", "f1_micro", "recall_weighted"])
def test_a_lone_row_is_no_obstacle_to_a_score_that_counts_rows(scoring):
    labels = np.repeat([0, 1, 2], [1, 19, 80])
    found = bv.compare(DummyClassifier(), X, labels, scoring=scoring).interval()
    assert found.low < found.estimate == pytest.approx(0.8)


def test_a_slow_wave_in_the_errors_counts_as_one_piece_of_evidence_in_three():
    wave = 2 + np.cos(np.pi * (np.arange(10) + 0.5) / 10)
    target = np.sqrt(np.r_[np.ones(50), wave.repeat(5)])
    zero = DummyRegressor(strategy="constant", constant=0)
    found = bv.compare(zero, X, target, time=np.arange(100)).interval()
    # The wave's squares sum to 5. Folds test 5 rows, and train on 72 on average.
    margin = stats.t.ppf(0.975, 3) * np.sqrt(5 / 3 * (1 / 10 + 5 / 72))
    assert (found.estimate, found.high) == pytest.approx((2, 2 * np.exp(margin / 2)))
