"""Real tables with one fault planted in each, and a model to diagnose on them."""

import numpy as np
import pandas as pd
from lightgbm import LGBMClassifier, LGBMRegressor
from sklearn.compose import make_column_selector, make_column_transformer
from sklearn.impute import SimpleImputer
from sklearn.linear_model import LogisticRegression, Ridge
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import OneHotEncoder, StandardScaler

from . import populations

N_ROWS, MORE_CLEAN_ROWS = 600, 3000


def leak(X, y, rng, variant):
    """The target with a little noise, a rising function of that, or two parts."""
    if y.dtype.kind == "i":
        column = y + rng.normal(0, 0.1, len(y)) if variant else [f"code {v}" for v in y]
        return X.assign(planted=column), y
    if variant == 2:
        part = y * rng.uniform(0, 1, len(y)) + rng.normal(0, 0.5, len(y))
        return X.assign(planted=part, rest=y - part), y
    noisy = y + rng.normal(0, 0.1 * y.std(), len(y))
    return X.assign(planted=np.exp(noisy / 2) if variant else noisy), y


def identifier(X, y, rng, variant):
    """A row number, one from when the table was sorted by target, or a random key."""
    if variant == 0:
        column = np.arange(len(y))
    elif variant == 1:
        column = np.argsort(np.argsort(y + rng.normal(0, y.std(), len(y))))
    else:
        column = rng.choice(10**6, len(y), replace=False)
    return X.assign(planted=column), y


def duplicates(X, y, rng, variant):
    """A twentieth, a fifth or a half of the rows are copies."""
    n_copies = len(y) // (20, 5, 2)[variant]
    kept = np.arange(len(y) - n_copies)
    rows = rng.permutation(np.concatenate([kept, rng.choice(kept, n_copies)]))
    return X.iloc[rows].reset_index(drop=True), y[rows]


def drift(X, y, rng, variant):
    """The target rises by a standard deviation, or a class grows, as rows go by."""
    when = np.linspace(0, 1, len(y))
    change = when > 0.7 if variant == 1 else when
    if y.dtype.kind == "i":
        y = np.where(rng.random(len(y)) < 0.5 * change, np.bincount(y).argmin(), y)
    else:
        y = y + y.std() * change
    if variant < 2:
        return X, y
    order = rng.permutation(len(y))
    days = pd.date_range("2020-01-01", periods=len(y))
    return X.assign(day=days).iloc[order].reset_index(drop=True), y[order]


FAULTS = {
    "clean": lambda X, y, *_: (X, y),
    "leak": leak,
    "id": identifier,
    "duplicates": duplicates,
    "drift": drift,
}


def model(classify, boosted):
    prepare = make_column_transformer(
        (
            make_pipeline(SimpleImputer(), StandardScaler()),
            make_column_selector(dtype_include="number"),
        ),
        (
            OneHotEncoder(handle_unknown="ignore", max_categories=20),
            make_column_selector(dtype_exclude=["number", "datetime"]),
        ),
        sparse_threshold=0,
    )
    if boosted:
        booster = LGBMClassifier if classify else LGBMRegressor
        return make_pipeline(prepare, booster(n_estimators=50, n_jobs=1, verbose=-1))
    return make_pipeline(prepare, LogisticRegression() if classify else Ridge())


def cases(tables):
    """Each table's name, a fault, a model, X and y."""
    for i, name in enumerate(populations.SETS[tables]):
        frame, _, y, classify = populations.load(name)
        for j, (fault, plant) in enumerate(FAULTS.items()):
            rng = np.random.default_rng([i, j])
            data = plant(frame[:N_ROWS], y[:N_ROWS], rng, (i + j) % 3)
            boosted = [False, True] if fault == "clean" else [(i + j) % 2 == 0]
            for choice in boosted:
                yield name, fault, model(classify, choice), *data
        # A larger sample shows smaller things, and so may raise more alarms.
        larger = frame[:MORE_CLEAN_ROWS], y[:MORE_CLEAN_ROWS]
        yield name, "clean, larger", model(classify, i % 2 == 0), *larger
