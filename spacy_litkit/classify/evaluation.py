"""How well a model labels texts that it did not learn from."""

from collections.abc import Hashable, Iterable
from dataclasses import dataclass
from functools import cached_property
from typing import Any, Self

import numpy as np
import pandas as pd
from scipy.sparse import csr_matrix
from sklearn.base import clone
from sklearn.metrics import confusion_matrix, f1_score, precision_recall_fscore_support
from sklearn.pipeline import Pipeline, make_pipeline

from ..annotations.layer import Floats, Ints
from .estimators import FrequencyLimits
from .folds import Split, make_splits
from .labels import Labelled, label_column, probability_columns
from .recipes import DEFAULT, as_pipeline
from .texts import Document


@dataclass(frozen=True, eq=False, repr=False)
class Evaluation:
    """Each held-out text's prediction, and the scores that follow from them."""

    classes: list[Any]
    rows: Ints  # each held-out text's place among the texts given
    fold: Ints
    truth: Ints  # an index into `classes`
    predicted: Ints
    probabilities: Floats  # NaN if the model gives none

    @classmethod
    def of(
        cls, data: Labelled, splits: list[Split], results: Iterable[tuple[Ints, Floats]]
    ) -> Self:
        """Gather each fold's predicted classes and probabilities, in the order of the texts."""
        held_out = [rows for _, rows in splits]
        rows = np.concatenate(held_out)
        fold = np.repeat(np.arange(1, len(splits) + 1), list(map(len, held_out)))
        columns = [rows, fold, data.codes[rows], *map(np.concatenate, zip(*results, strict=True))]
        order = np.argsort(rows)
        return cls(data.classes, *(column[order] for column in columns))

    @property
    def macro_f1(self) -> float:
        """The mean over the folds."""
        return float(self.folds["macro_f1"].mean())

    @property
    def macro_f1_std(self) -> float:
        """The standard deviation over the folds."""
        return float(self.folds["macro_f1"].std(ddof=0))

    @property
    def accuracy(self) -> float:
        return float(np.mean(self.truth == self.predicted))

    @cached_property
    def folds(self) -> pd.DataFrame:
        """Each fold's scores. Macro F1 is over the classes that the fold holds."""
        rows = []
        for fold in np.unique(self.fold):
            truth, predicted = self.truth[self.fold == fold], self.predicted[self.fold == fold]
            macro_f1 = f1_score(truth, predicted, labels=np.unique(truth), average="macro")
            rows.append((fold, len(truth), macro_f1, np.mean(truth == predicted)))
        return pd.DataFrame(rows, columns=["fold", "texts", "macro_f1", "accuracy"])

    @property
    def by_class(self) -> pd.DataFrame:
        """Precision, recall, F1 and support, over all held-out texts."""
        scores = precision_recall_fscore_support(
            self.truth, self.predicted, labels=range(len(self.classes)), zero_division=0
        )
        columns = dict(zip(["precision", "recall", "f1", "support"], scores, strict=True))
        return pd.DataFrame({"label": self.classes, **columns}).astype({"support": int})

    @property
    def confusion(self) -> pd.DataFrame:
        """Counts of texts, with a row for each true label and a column for each predicted one."""
        counts = confusion_matrix(self.truth, self.predicted, labels=range(len(self.classes)))
        labels = pd.Index(self.classes, tupleize_cols=False)
        return pd.DataFrame(counts, labels.rename("label"), labels.rename("predicted"))

    @property
    def predictions(self) -> pd.DataFrame:
        """A row for each held-out text, indexed by its place among the texts given."""
        columns = {
            "fold": self.fold,
            "label": label_column(self.classes, self.truth),
            "predicted": label_column(self.classes, self.predicted),
            **probability_columns(self.classes, self.probabilities),
        }
        return pd.DataFrame(columns).set_axis(self.rows)

    def summary(self) -> dict[str, float]:
        return {name: getattr(self, name) for name in ("macro_f1", "macro_f1_std", "accuracy")}

    def __repr__(self) -> str:
        return (
            f"<Evaluation of {len(self.rows):,} texts: "
            f"macro F1 {self.macro_f1:.3f} ± {self.macro_f1_std:.3f}>"
        )


def evaluate(
    texts: Iterable[Document],
    labels: Iterable[Hashable],
    model: str | Pipeline = DEFAULT,
    *,
    folds: int = 5,
    test_size: float | None = None,
    groups: Iterable[Hashable] | None = None,
    seed: int = 42,
) -> Evaluation:
    """Cross-validate a model on shuffled, stratified folds.

    `test_size` holds out that share of the texts once instead. Texts that share a value in
    `groups`, such as the chapters of one book, are never on both sides.
    """
    pipeline, data = as_pipeline(model), Labelled.of(texts, labels)
    splits = make_splits(data, folds=folds, test_size=test_size, groups=groups, seed=seed)
    return cross_validate(pipeline[1:], pipeline[0].fit_transform(data.texts), data, splits)


def cross_validate(
    steps: Pipeline, counts: csr_matrix, data: Labelled, splits: list[Split]
) -> Evaluation:
    """Fit the steps that follow a TermCounter on each fold of counts that were made once.

    Frequency limits come first and drop the n-grams that only held-out texts have. So each fold
    learns just what it would if those texts had never been counted.
    """
    if not isinstance(steps[0], FrequencyLimits):
        steps = make_pipeline(FrequencyLimits(), steps)

    def predict(training: Ints, held_out: Ints) -> tuple[Ints, Floats]:
        fitted = clone(steps).fit(counts[training], data.codes[training])
        if not hasattr(fitted, "predict_proba"):
            unknown = np.full((len(held_out), len(data.classes)), np.nan)
            return fitted.predict(counts[held_out]), unknown
        probabilities = fitted.predict_proba(counts[held_out])
        return probabilities.argmax(axis=1), probabilities

    return Evaluation.of(data, splits, [predict(*split) for split in splits])
