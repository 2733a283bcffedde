"""What is predicted, and by which loss it is judged."""

from dataclasses import dataclass
from typing import Self

import numpy as np

from .estimators import gives_probabilities
from .losses import Loss
from .types import Array, Estimator


@dataclass(frozen=True, eq=False)
class Task:
    """The loss, and the layout of predictions.

    Predictions have the shape (n_settings, n_rows, width). A regressor fills one
    column. A classifier fills a column of probabilities per class, if they are wanted,
    and then one holding the position in ``classes`` of its label, if that is wanted.
    """

    loss: Loss
    classes: Array | None = None
    probabilities: bool = False
    labels: bool = False
    decisions: bool = False
    """Whether ``decision_function`` fills the columns, for want of probabilities."""

    @classmethod
    def for_loss(cls, loss: Loss, classes: Array | None) -> Self:
        """A task that asks the estimator only for what the loss needs."""
        return cls(
            loss,
            classes,
            probabilities=loss.response == "probabilities",
            labels=loss.response == "label",
        )

    def with_every_output(self, estimator: Estimator) -> "Task":
        """The same task, asking for all that a table of metrics needs."""
        if self.classes is None:
            return self
        probabilities = gives_probabilities(estimator)
        return Task(self.loss, self.classes, probabilities, labels=True)

    @property
    def n_classes(self) -> int:
        return 0 if self.classes is None else len(self.classes)

    @property
    def width(self) -> int:
        if self.classes is None:
            return 1
        return self.n_classes * (self.probabilities or self.decisions) + self.labels

    @property
    def scale(self) -> float:
        return self.loss.scale(self.n_classes)

    def vectors(self, predictions: Array) -> Array:
        return self.loss.vectors(predictions, self.n_classes)

    def target_vectors(self, target: Array) -> Array:
        return self.loss.target_vectors(target, self.n_classes)

    def pointwise_loss(self, predictions: Array, target: Array) -> Array:
        return self.loss.pointwise(predictions, target, self.n_classes)

    def from_probabilities(self, probabilities: Array) -> Array:
        """Predictions for a classifier whose label is its likeliest class."""
        columns = [probabilities] if self.probabilities else []
        if self.labels:
            columns.append(probabilities.argmax(axis=-1)[..., None])
        return np.concatenate(columns, axis=-1, dtype=float)

    def responses(self, predictions: Array) -> Array:
        """What ``predict`` gave: the numbers, or the labels themselves."""
        last = predictions[..., -1]
        return last if self.classes is None else self.classes[last.astype(int)]
