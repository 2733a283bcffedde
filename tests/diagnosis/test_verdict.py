"""The rule by itself, on measurements that are given."""

from dataclasses import replace
from types import SimpleNamespace

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from sklearn.dummy import DummyRegressor

from bvlib._engine.experiment import prepare
from bvlib.diagnosis.uncertainty import Averager, Mean
from bvlib.diagnosis.verdict import VERDICTS, Evidence, rule

FLAT = {"earlier": 10, "baseline": 50, "rival": 10, "variance": 0, "shared": 10}


def evidence(*, earlier, floor=10, kept=(1, 1), training=10, classifies=False, **means):
    def exact(value):
        return Mean(value, np.zeros(2))

    return Evidence(
        sizes=np.array([300, 1000]),
        errors=[exact(earlier), exact(10)],
        training_errors=np.full(2, training),
        reference_slope=0.0,
        floor=exact(floor),
        floor_model="linear",
        variance_kept=kept[0],
        shared_kept=kept[1],
        classifies=classifies,
        **{name: exact(value) for name, value in means.items()},
    )


@pytest.mark.parametrize(
    ("changes", "verdict"),
    [
        ({}, "near_floor"),
        ({"rival": 9.1}, "near_floor"),
        ({"rival": 8.9}, "high_bias"),
        ({"rival": 6, "variance": 4, "shared": 6}, "high_variance"),
        ({"rival": 6, "variance": 2, "shared": 8}, "both"),
        # No rival does better, but the curve is still falling.
        ({"earlier": 20, "training": 4, "variance": 3, "shared": 7}, "high_variance"),
        # Little can be learnt, and the model has learnt none of it.
        ({"baseline": 10, "rival": 9.6}, "high_bias"),
        ({"baseline": 9.7, "rival": 9.4, "variance": 1, "shared": 9}, "high_variance"),
        # Nothing can be learnt.
        ({"baseline": 10}, "near_floor"),
        # Nothing was learnt, and a classifier does worse than the class shares.
        (
            {"baseline": 9.4, "rival": 9.4, "variance": 1, "shared": 9}
            | {"classifies": True},
            "high_variance",
        ),
    ],
)
def test_the_rule(changes, verdict):
    assert VERDICTS[evidence(**FLAT | changes).outlook().verdict] == verdict


@pytest.mark.parametrize(
    ("rival", "verdict"), [(8.7, "high_bias"), (8.92, "unclear"), (9.1, "near_floor")]
)
def test_no_verdict_is_given_close_to_the_line_between_stop_and_go(rival, verdict):
    # With a standard error of 0.17, a rival at 8.92 is above 9 in a third of the draws.
    measured = replace(evidence(**FLAT), rival=Mean(rival, np.array([0.12, -0.12])))
    experiment = prepare(DummyRegressor(), np.zeros((50, 1)), np.arange(50.0))
    own = SimpleNamespace(experiment=experiment)
    ruling = rule(measured, own, score_is_doubtful=False)
    assert ruling.verdict == verdict and ruling.agreement > 0.6


def test_variance_is_carried_on_at_its_own_rate():
    measured = FLAT | {"rival": 7, "floor": 6, "variance": 4, "shared": 8}
    assert evidence(**measured, kept=(0.5, 1)).outlook().parts == (6, 2, 2)


amounts, shares = st.floats(0, 1e4), st.floats(0.01, 1)


@settings(derandomize=True, max_examples=200, deadline=None)
@given(st.fixed_dictionaries(dict.fromkeys([*FLAT, "floor"], amounts)), shares, shares)
def test_the_parts_are_never_negative_and_add_up(measured, first, second):
    parts = evidence(**measured, kept=(first, second)).outlook().parts
    assert min(parts) >= 0 and sum(parts) == pytest.approx(10)


def test_standard_errors_count_clusters_and_not_rows():
    values = np.random.default_rng(0).normal(size=50)
    clustered = Averager(np.ones(200), np.repeat(np.arange(50), 4))
    found = clustered.mean(np.repeat(values, 4))
    assert found.std_error == pytest.approx(values.std() / np.sqrt(50))
