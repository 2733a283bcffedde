"""From a caller's ``cv`` to folds."""

import copy
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from typing import Any, Literal, Self

import numpy as np
from sklearn import model_selection

from .data import Data, Rows
from .options import is_whole
from .splitters import Pair, forward_pairs, k_fold_class, leak_in
from .task import Task
from .types import Array

Splitting = Literal["shuffled", "grouped", "forward", "given"]
"""How rows were held out: at random, by group, by time, or as the caller said."""


def default_splitting(data: Data) -> Splitting:
    if data.time is not None:
        return "forward"
    return "shuffled" if data.groups is None else "grouped"


@dataclass(frozen=True, eq=False)
class Folds:
    """Cross-validation splits. Fold i tests ``rows[starts[i]:starts[i + 1]]``.

    With many folds the training rows would fill n² cells. So an entry of ``trains`` is
    None for all the other rows, or a range for consecutive ones; and ``trains`` is
    itself None for leave-one-out.
    """

    n_rows: int
    rows: Array
    starts: Array
    trains: Sequence[Array | range | None] | None
    splitting: Splitting
    n_repeats: int = 1
    hides_class_shares: bool = False
    """Whether ``compare`` had to stratify, so that no fold shows those shares' luck."""

    def __len__(self) -> int:
        return len(self.starts)

    def test(self, fold: int) -> Array:
        stop = self.starts[fold + 1] if fold + 1 < len(self) else None
        return self.rows[self.starts[fold] : stop]

    def pair(self, fold: int) -> Pair:
        test = self.test(fold)
        train = None if self.trains is None else self.trains[fold]
        if train is None:
            return _complement(test, self.n_rows), test
        if isinstance(train, range):
            return np.arange(train.start, train.stop), test
        return train, test

    @classmethod
    def from_pairs(cls, pairs: Iterable[Pair], n_rows: int, kind: Splitting) -> Self:
        trains: list[Array | range | None] = []
        tests = []
        for train, test in pairs:
            tests.append(test)
            trains.append(train if len(tests) <= 20 else _compress(train, test, n_rows))
        if not tests:
            raise ValueError("cv gave no folds. A generator can be used only once.")
        starts = np.cumsum([0, *map(len, tests[:-1])])
        return cls(n_rows, np.concatenate(tests), starts, trains, kind)


def _complement(test: Array, n_rows: int) -> Array:
    kept = np.ones(n_rows, dtype=bool)
    kept[test] = False
    return np.flatnonzero(kept)


def _compress(train: Array, test: Array, n_rows: int) -> Array | range | None:
    if np.array_equal(train, _complement(test, n_rows)):
        return None
    if (np.diff(train) == 1).all():
        return range(train[0], train[-1] + 1)
    return train


def make_folds(
    cv: Any,
    data: Data,
    task: Task,
    *,
    seed: int,
    name: str = "cv",
    tested_share: float | None = None,
) -> tuple[Data, Folds]:
    """The folds, and the data with the order of time that they imply, if any.

    ``name`` is the argument's, for messages. ``tested_share`` is passed to
    ``forward_pairs`` when a number of folds is to be made forward in time.
    """
    n = len(data)
    if data.time is not None and not is_whole(cv) and data.time_source != "argument":
        data = replace(data, time=None, time_source=None)  # the caller's cv decides
    loo = isinstance(cv, model_selection.LeaveOneOut) or (
        isinstance(cv, str) and cv == "loo"
    )
    if data.time is not None:
        if loo:
            raise ValueError(
                f"{name}='loo' would train on later rows than it tests. Pass a number "
                "of folds, or leave time out."
            )
        if is_whole(cv) or isinstance(cv, model_selection.TimeSeriesSplit):
            cv = int(cv) if is_whole(cv) else cv
            pairs = forward_pairs(data.time, data.groups, cv, tested_share=tested_share)
            return data, Folds.from_pairs(pairs, n, "forward")
    elif loo or is_whole(cv):
        return data, _k_folds(None if loo else int(cv), data, task, seed, name)

    folds = _given_folds(cv, data, seed, name)
    if data.time is None and len(folds) > 1 and _run_forward(folds):
        data = replace(data, time=np.arange(n), time_source="cv")
    return data, folds


def _k_folds(k: int | None, data: Data, task: Task, seed: int, name: str) -> Folds:
    """``k`` shuffled folds, or one for each row or group."""
    n, groups = len(data), data.groups
    n_units, noun = (n, "rows") if groups is None else (groups.max() + 1, "groups")
    k = max(n_units, 2) if k is None else k
    if not 2 <= k <= n_units:
        raise ValueError(
            f"{name} asks for {k} folds, and there are {n_units} {noun}. Use at "
            f"least 2 folds, and no more folds than {noun}."
        )
    if groups is None and k == n:
        return Folds(n, np.arange(n), np.arange(n), None, "shuffled")
    classes = None if task.classes is None else data.target
    splitter = k_fold_class(groups, classes, k)(k, shuffle=True, random_state=seed)
    pairs = splitter.split(np.empty((n, 0)), data.target, groups)
    return Folds.from_pairs(pairs, n, default_splitting(data))


def _given_folds(cv: Any, data: Data, seed: int, name: str) -> Folds:
    if not isinstance(cv, str) and hasattr(cv, "split"):
        splitter = copy.deepcopy(cv)
        if getattr(splitter, "random_state", 0) is None:
            splitter.random_state = seed
        cv = splitter.split(data.X, data.y, Rows.all_of(data).group_labels)
    elif isinstance(cv, str) or not isinstance(cv, Iterable):
        raise TypeError(
            f"{name} must be a number of folds, 'loo', a scikit-learn splitter or a "
            f"list of (train, test) positions; got {cv!r}."
        )
    pairs = (_check_pair(pair, f"{name} fold {i}", data) for i, pair in enumerate(cv))
    return Folds.from_pairs(pairs, len(data), "given")


def _run_forward(folds: Folds) -> bool:
    """Whether every fold tests below the rows it trains on, as TimeSeriesSplit does."""
    pairs = map(folds.pair, range(len(folds)))
    return all(train.max() < test.min() for train, test in pairs)


def _check_pair(pair: Any, name: str, data: Data) -> Pair:
    n = len(data)
    if not hasattr(pair, "__len__") or len(pair) != 2 or np.ndim(pair[0]) != 1:
        raise ValueError(f"{name} must be a pair of lists: (train, test) positions.")
    sides = []
    for side in map(np.array, pair):
        if side.dtype == bool and side.shape == (n,):
            side = np.flatnonzero(side)
        if side.ndim != 1 or not side.size or side.dtype.kind not in "iu":
            raise ValueError(f"{name} needs whole-number positions on both sides.")
        if side.min() < 0 or side.max() >= n:
            raise ValueError(
                f"{name} has positions outside 0 to {n - 1}. Count rows from 0, and "
                "use positions, not index labels."
            )
        sides.append(side)
    train, test = sides
    trained_on = np.zeros(n, dtype=bool)
    trained_on[train] = True
    if trained_on[test].any():
        raise ValueError(f"{name} tests on rows that it trains on. Keep them apart.")
    leak = leak_in(train, test, groups=data.groups, time=data.time)
    if leak == "groups":
        raise ValueError(
            f"{name} puts one of the groups on both sides. Pass a number of folds or "
            "a group splitter such as GroupKFold, or leave groups out."
        )
    if leak == "time":
        raise ValueError(
            f"{name} tests on rows that are no later than some that it trains on. "
            "Pass a number of folds or a TimeSeriesSplit, or leave time out."
        )
    return train, test
