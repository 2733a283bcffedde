"""From one split to predictions at every setting, by the quickest exact route."""

from collections.abc import Sequence
from dataclasses import replace
from functools import cached_property
from typing import NamedTuple

import numpy as np
from sklearn import config_context
from sklearn.base import clone
from sklearn.pipeline import Pipeline

from .data import Data, Rows, Split
from .estimators import name_of
from .fitting import FitError, Fitter, predict
from .scoring import Scoring
from .shortcuts import Answer, Shortcut, find_shortcut, gets_only_rows
from .tables import as_float_matrix, columns_with_nan
from .task import Task
from .tuning import cuts_unshuffled_folds
from .types import Array, Estimator, Setting, Table


class Outcome(NamedTuple):
    """What one split gave. The first axis of both arrays runs over the settings."""

    predictions: Array
    """In the layout that :class:`Task` describes."""
    scores: Array | None = None
    """Of shape (n_settings, n_parts, n_scorers), if there are scorers."""


class Predictor:
    """An estimator at one or more settings.

    A split goes to a shortcut, if one applies. The settings that it declines are
    refitted, and share the steps of a pipeline that they do not change.
    """

    def __init__(
        self,
        estimator: Estimator,
        task: Task,
        settings: Sequence[Setting] = ({},),
        *,
        scoring: Scoring | None = None,
        name: str | None = None,
    ) -> None:
        self.estimator = clone(estimator)
        self.task = task
        self.settings = settings
        self.scoring = scoring
        self.name = name or name_of(estimator)
        self._fitters: dict[int, Fitter] = {}

    def __len__(self) -> int:
        return len(self.settings)

    def keep_decisions(self) -> None:
        """Keep what a ranking scorer reads, if probabilities cannot stand for it."""
        if self.scoring and self.scoring.ranks and self.task.n_classes:
            self.task = replace(self.task, decisions=not self.task.probabilities)

    @cached_property
    def cuts_unshuffled_folds(self) -> bool:
        """Whether the estimator tunes itself on rows in the order that they come."""
        swapped_in = [
            value
            for setting in self.settings
            for value in setting.values()
            if type(value) not in (int, float)
        ]
        return cuts_unshuffled_folds([self.estimator, swapped_in])

    @cached_property
    def shortcut(self) -> Shortcut | None:
        if self.scoring and (
            hasattr(self.estimator, "decision_function")  # which no shortcut gives
            or not self.scoring.reads_only_predictions
        ):
            return None
        return find_shortcut(self.estimator, self.task, self.settings)

    @property
    def shares_fits(self) -> bool:
        """Whether a shortcut serves its settings, at once or after the shared steps."""
        return len(self) > 1 and bool(
            self.shortcut or (self._shared and self._shared[1].shortcut)
        )

    def run(self, split: Split) -> Outcome:
        wanted = range(len(self)) if split.only is None else split.only
        answer = None
        if self.shortcut and split.only is None:
            answer = self.shortcut.predict(split, self.fit)
        if answer is None:
            return self._refit_several(split, wanted)

        predictions, scores = answer.predictions, None
        if self.scoring:
            scores = np.empty((len(self), len(split.parts), len(self.scoring.scorers)))
            for i in np.flatnonzero(answer.accepted).tolist():
                try:
                    scores[i] = self.scoring.score_predictions(
                        predictions[i], split, self.task
                    )
                except Exception as error:
                    raise self._failure(error, split, i) from error
        if not answer.accepted.all():
            declined = np.flatnonzero(~answer.accepted).tolist()
            refitted = self._refit_several(split._replace(only=declined), declined)
            predictions[declined] = refitted.predictions
            if scores is not None:
                scores[declined] = refitted.scores
        return Outcome(predictions, scores)

    def leave_one_out(self, data: Data) -> Answer | None:
        """Every row's leave-one-out prediction, and the rows for which it holds."""
        if self.scoring or not self.shortcut:
            return None
        return self.shortcut.leave_one_out(data)

    def fit(self, train: Rows, seed: int, i: int) -> Estimator:
        """A clone at setting ``i``, fitted to these rows."""
        return self._fitter(i).fit(train, seed)

    def _fitter(self, i: int) -> Fitter:
        if i not in self._fitters:
            self._fitters[i] = Fitter(self.estimator, self.settings[i], self.task)
        return self._fitters[i]

    def _refit_several(self, split: Split, wanted: Sequence[int]) -> Outcome:
        if len(wanted) == 1:
            return self._refit(split, wanted[0])
        if self._shared and (prepared := self._prepare(split)):
            return self._shared[1].run(prepared)
        predictions, scores = zip(*(self._refit(split, i) for i in wanted), strict=True)
        return Outcome(
            np.concatenate(predictions),
            np.concatenate(scores) if self.scoring else None,
        )

    def _refit(self, split: Split, i: int) -> Outcome:
        finite = all(side.data.matrix is not None for side in (split.train, split.test))
        try:
            with config_context(**self._fitter(i).settled_checks(finite=finite)):
                model, X = self.fit(split.train, split.seed, i), split.X_test
                predictions = predict(model, X, split.train, self.task)[None]
            if not self.scoring:
                return Outcome(predictions)
            # New inputs, since a step with copy=False has overwritten the others.
            return Outcome(
                predictions, self.scoring.score(model, split.X_test, split)[None]
            )
        except Exception as error:
            raise self._failure(error, split, i) from error

    @cached_property
    def _shared(self) -> "tuple[Fitter, Predictor] | None":
        """A pipeline's first steps, which no setting changes, and the rest of it."""
        if type(self.estimator) is not Pipeline or (
            self.scoring and not self.scoring.reads_only_predictions
        ):
            return None
        steps = self.estimator.steps
        names = [name for name, _ in steps]
        changed = {key.partition("__")[0] for keys in self.settings for key in keys}
        if not changed or not changed <= set(names[1:]):
            return None
        cut = min(map(names.index, changed))
        rest = Predictor(
            Pipeline(steps[cut:]),
            self.task,
            self.settings,
            scoring=self.scoring,
            name=self.name,
        )
        return Fitter(Pipeline(steps[:cut]), {}, self.task), rest

    def _prepare(self, split: Split) -> Split | None:
        """The split as the rest of the pipeline sees it, after the shared steps."""
        assert self._shared is not None
        train, shared = split.train, self._shared[0]
        if not gets_only_rows(train):
            return None  # a shared step may want the parameters or the weights
        steps = shared.clone(train, split.seed)
        try:
            X_train = steps.fit_transform(train.X, train.y)
            X_test = steps.transform(split.X_test)
        except Exception:
            return None  # refitting meets the same error, and explains it
        return split._replace(
            train=_with_inputs(train, X_train),
            test=_with_inputs(split.test, X_test),
            seed=split.seed + shared.n_unseeded,
        )

    def _failure(self, error: Exception, split: Split, i: int) -> FitError:
        setting = ", ".join(f"{k}={v!r}" for k, v in self.settings[i].items())
        causes = ""
        if columns := columns_with_nan(split.train.data.X):
            causes += (
                f"X has missing values (NaN) in columns {columns}: if the estimator "
                "cannot take them, put a SimpleImputer before it in a pipeline. "
            )
        if self.task.classes is not None:
            absent = np.delete(self.task.classes, np.unique(split.train.target))
            if len(absent):
                causes += (
                    f"These rows hold no example of class {absent.tolist()}: merge "
                    "or drop classes that are this rare. "
                )
        return FitError(
            f"{self.name}{setting and f' with {setting}'} failed in {split.name}, on "
            f"{split.train.size:,} training rows. {causes}{type(error).__name__}: "
            f"{error}"
        )


def _with_inputs(rows: Rows, X: Table) -> Rows:
    """The same rows as a data set of their own, with other inputs."""
    X = X.tocsr() if getattr(X, "format", None) in ("coo", "bsr", "dia") else X
    data = replace(
        rows.data,
        X=X,
        matrix=as_float_matrix(X),
        y=rows.y,
        target=rows.target,
        weights=rows.weights,
        groups=rows.groups,
        time=rows.time,
        index=None,
        pairwise=False,
    )
    return Rows.all_of(data)
