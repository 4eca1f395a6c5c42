"""A trained linear classifier, which needs only numpy to predict."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Any, Literal

import numpy as np
import pandas as pd

from ..analysis.terms import WordFilter
from ..annotations.layer import Floats
from ..errors import LitkitError
from .labels import class_index, label_column, probability_columns
from .ngrams import Counts, Ngrams
from .texts import Document, read_terms

Scale = Literal["presence", "count", "log"]


@dataclass(frozen=True, eq=False, repr=False, kw_only=True)
class Classifier:
    """Made by `train`, written by `save` and read by `load`."""

    classes: list[Any]
    words: WordFilter
    ngrams: Ngrams
    # From an n-gram's count to its value: scaled, times its idf, and then normalised by text.
    scale: Scale
    idf: Floats
    normalize: bool
    weights: Floats  # a row for each n-gram and a column for each class
    bias: Floats
    # The class at index `positive` is the label just when its probability reaches `threshold`.
    positive: int | None = None
    threshold: float | None = None

    def predict_proba(self, texts: Iterable[Document]) -> Floats:
        """A row of probabilities for each text, in the order of `classes`."""
        size, counts, values = self._features(texts)
        shares = self.weights[counts.columns].T * values
        scores = self.bias + np.array([np.bincount(counts.rows, own, size) for own in shares]).T
        odds = np.exp(scores - scores.max(axis=1, keepdims=True))
        return odds / odds.sum(axis=1, keepdims=True)

    def predict(self, texts: Iterable[Document]) -> pd.DataFrame:
        """Each text's `predicted` label, and a column `p_<label>` for each class."""
        probabilities = self.predict_proba(texts)
        ranks = probabilities.copy()
        if self.threshold is not None:
            ranks[:, self.positive] = np.where(ranks[:, self.positive] >= self.threshold, 2, -1)
        predicted = label_column(self.classes, ranks.argmax(axis=1))
        table = pd.DataFrame(
            {"predicted": predicted, **probability_columns(self.classes, probabilities)}
        )
        return table.set_axis(texts.index) if isinstance(texts, pd.Series) else table

    def explain(self, text: Document, *, label: Any = None, top: int | None = 10) -> pd.DataFrame:
        """The terms that most moved one text towards a label, or away from it if negative.

        The label is the predicted one unless given.
        """
        if label is None:
            (label,) = self.predict([text])["predicted"]
        column = class_index(self.classes, label)
        _, counts, values = self._features([text])
        contributions = self.weights[counts.columns, column] * values
        order = np.argsort(-np.abs(contributions), kind="stable")[: _checked(top)]
        return pd.DataFrame(
            {
                "label": label_column(self.classes, np.full(len(order), column)),
                "term": pd.Series(self.ngrams.names(counts.columns[order]), dtype="str"),
                "count": counts.values[order],
                "contribution": contributions[order],
            }
        )

    def top_features(self, top: int | None = 10) -> pd.DataFrame:
        """The n-grams that speak most strongly for each class."""
        best = np.argsort(-self.weights, axis=0, kind="stable")[: _checked(top)].T
        columns, rows = np.repeat(np.arange(len(best)), best.shape[1]), best.ravel()
        table = pd.DataFrame(
            {
                "label": label_column(self.classes, columns),
                "term": self.ngrams.names(rows),
                "weight": self.weights[rows, columns].astype(np.float64),
            }
        )
        return table[table["weight"] > 0].reset_index(drop=True)

    def __repr__(self) -> str:
        return f"<Classifier of {self.classes} with {len(self.ngrams):,} features>"

    def _features(self, texts: Iterable[Document]) -> tuple[int, Counts, Floats]:
        """The number of texts, their counts, and the value of each count."""
        terms = read_terms(texts, self.words)
        counts = self.ngrams.count(terms)
        values = self.idf[counts.columns].astype(np.float64)
        if self.scale != "presence":
            values *= 1 + np.log(counts.values) if self.scale == "log" else counts.values
        if self.normalize:
            values /= np.sqrt(np.bincount(counts.rows, values**2))[counts.rows]
        return len(terms.bounds) - 1, counts, values


def _checked(top: int | None) -> int | None:
    if top is not None and top < 1:
        raise LitkitError(f"top must be at least 1, not {top}.")
    return top
