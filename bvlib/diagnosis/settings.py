"""Changes to the model's settings, tried on the same folds before being advised."""

import math
from collections.abc import Callable, Iterator
from dataclasses import replace
from numbers import Real
from typing import Any, NamedTuple

import numpy as np
from sklearn.base import is_regressor

from .._engine.fitting import FitError
from .._engine.held_out import HeldOut, hold_out
from .._engine.predictor import Predictor
from .._engine.types import Array, Estimator
from ..results.display import short
from .measure import Own, first_folds, residuals_of, squared
from .probabilities import WithProbabilities
from .uncertainty import Gain

MOST_TRIALS = 2


class Moves(NamedTuple):
    """A setting's next value in each direction."""

    looser: Callable[[Any], Any]
    tighter: Callable[[Any], Any]


# In the order in which they are tried.
MOVES = {
    "degree": Moves(lambda v: v + 1, lambda v: max(1, v * 2 // 3)),
    "n_neighbors": Moves(lambda v: max(1, v // 3), lambda v: max(5, 3 * v)),
    "min_samples_leaf": Moves(lambda v: max(1, v // 4), lambda v: max(5, 3 * v)),
    "num_leaves": Moves(lambda v: 2 * v, lambda v: max(2, v // 4)),
    "learning_rate": Moves(lambda v: min(max(v, 1), 3 * v), lambda v: v / 3),
    "max_depth": Moves(lambda v: v + 2, lambda v: max(1, v // 2)),
    "alpha": Moves(lambda v: v / 30, lambda v: v * 30),
    "C": Moves(lambda v: v * 10, lambda v: v / 10),
    "n_components": Moves(lambda v: 2 * v, lambda v: max(1, v // 2)),
}
XGBOOST_DEFAULTS = {"max_depth": 6, "learning_rate": 0.3}
"""What XGBoost means by None."""
BALANCED = {"class_weight": None, "scale_pos_weight": 1, "is_unbalance": False}


class Change(NamedTuple):
    words: str
    """Such as "Raise max_depth from 2 to 4"."""
    setting: dict[str, Any]


class Trial(NamedTuple):
    change: Change
    gain: Gain


def _settings(estimator: Estimator) -> Iterator[tuple[str, str, Any, Estimator]]:
    """Each parameter's full name, its own name, its value, and the part that has it."""
    everything = estimator.get_params()
    for path, value in everything.items():
        owner, _, name = path.rpartition("__")
        yield path, name, value, everything.get(owner, estimator)


def without_rebalancing(estimator: Estimator) -> Change | None:
    """The change that switches off class weights and resampling, if there are any."""
    setting: dict[str, Any] = {}
    names = []
    for path, name, value, part in _settings(estimator):
        if name in BALANCED and value not in (None, BALANCED[name]):
            setting[path] = BALANCED[name]
            names.append(name)
        elif hasattr(value, "fit_resample") and _is_step(value, part):
            setting[path] = "passthrough"
            names.append(type(value).__name__)
    return Change(f"Remove {' and '.join(names)}", setting) if setting else None


def _is_step(value: Any, part: Estimator) -> bool:
    return hasattr(part, "steps") and not hasattr(value, "steps")


def _applies(name: str, part: Estimator, n_columns: int) -> bool:
    """Whether this setting governs flexibility here, and is cheap enough to try."""
    settings = part.get_params(deep=False)
    if name == "alpha":  # beside a loss it may be a quantile, and not a penalty
        return "quantile" not in settings and "n_estimators" not in settings
    if name == "degree":
        return settings.get("kernel", "poly") == "poly" and n_columns <= 5
    return True


def changes(
    estimator: Estimator, *, loosen: bool, n_columns: int, target_spread: float
) -> list[Change]:
    """The settings that exist and can move in this direction."""
    found: dict[str, Change] = {}
    everything = list(_settings(estimator))
    if any(name.startswith("param_") for _, name, _, _ in everything):
        return []  # a search chooses its own settings
    for path, name, value, part in everything:
        if name not in MOVES or not _applies(name, part, n_columns):
            continue
        if value is None and type(part).__module__.startswith("xgboost"):
            value = XGBOOST_DEFAULTS.get(name)
        # None and -1 mean no limit, and a float where a count is usual means a share.
        counts = name not in ("alpha", "C", "learning_rate")
        if not isinstance(value, Real) or value < 0 or (counts and value % 1):
            continue
        new = (MOVES[name].looser if loosen else MOVES[name].tighter)(value)
        if name == "C" and loosen and is_regressor(part):
            # In support vector regression, C is in the units of the target.
            new = max(new, 10.0 ** round(math.log10(target_spread or 1)))
        if new != value:
            verb = "Raise" if new > value else "Lower"
            words = f"{verb} {name} from {short(value, 3)} to {short(new, 3)}"
            found[name] = Change(words, {path: new})
    return [found[name] for name in MOVES if name in found]


def try_change(own: Own, change: Change) -> Trial | None:
    """The change with its gain, if that is clear."""
    predictor = own.runs[-1].experiment.predictor
    changed = Predictor(predictor.estimator, predictor.task, [change.setting])
    folds = first_folds(own.folds, own.effort.trial_folds)
    try:
        run = hold_out(replace(own.experiment, predictor=changed), folds)
    except FitError:
        return None  # such as more neighbours than there are rows
    gain = own.averager.gain(own.losses, squared(residuals_of(run)))
    return Trial(change, gain) if gain.is_clear and _keeps_labels(own, run) else None


def _keeps_labels(own: Own, run: HeldOut) -> bool:
    """False if a model that gives only labels now gets more of them wrong.

    Its Brier score rests on probabilities fitted to its scores, which can stay good
    while it comes to give every row one label.
    """
    if not isinstance(own.experiment.predictor.estimator, WithProbabilities):
        return True

    def mistakes(run: HeldOut) -> Array:
        wrong = np.full(len(own.experiment.data), np.nan)
        wrong[run.folds.rows] = run.predictions[0, :, -1] != run.metrics.target
        return wrong

    before, after = own.averager.on_shared_rows(mistakes(own.runs[-1]), mistakes(run))
    return after.value <= before.value


def first_that_helps(own: Own, candidates: list[Change]) -> Trial | None:
    trials = (try_change(own, change) for change in candidates[:MOST_TRIALS])
    return next(filter(None, trials), None)
