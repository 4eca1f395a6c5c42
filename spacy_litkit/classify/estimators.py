"""From texts to a matrix of n-gram counts, as steps of a scikit-learn Pipeline."""

from collections.abc import Iterable
from numbers import Integral
from typing import Any, Self

import numpy as np
from numpy.typing import NDArray
from scipy.sparse import csr_matrix
from sklearn.base import BaseEstimator, TransformerMixin
from sklearn.feature_selection import SelectorMixin
from sklearn.utils import Tags
from sklearn.utils.validation import check_is_fitted, validate_data

from ..analysis.terms import Terms, WordFilter
from ..annotations.layer import Bools
from ..errors import LitkitError
from .ngrams import Counts, Ngrams
from .texts import EVERY_TOKEN, Document, read_terms


class TermCounter(TransformerMixin, BaseEstimator):
    """Strings, Docs or Spans to a sparse matrix of n-gram counts.

    `words` is the word filter. By default every token counts, in lower case.
    """

    def __init__(
        self, *, words: WordFilter = EVERY_TOKEN, ngram_range: tuple[int, int] = (1, 2)
    ) -> None:
        self.words = words
        self.ngram_range = ngram_range

    def fit(self, X: Iterable[Document], y: object = None) -> Self:
        self.fit_transform(X)
        return self

    def fit_transform(self, X: Iterable[Document], y: object = None) -> csr_matrix:
        return self.fit_terms(read_terms(X, self.words))

    def fit_terms(self, terms: Terms) -> csr_matrix:
        """`fit_transform`, for texts that are already read."""
        self.ngrams_, counts = Ngrams.find(terms, self.ngram_range)
        if not len(self.ngrams_):
            raise LitkitError(
                "The texts hold no terms to count. Loosen the word filter or shorten the n-grams."
            )
        return self._matrix(counts, len(terms.bounds) - 1)

    def transform(self, X: Iterable[Document]) -> csr_matrix:
        check_is_fitted(self)
        terms = read_terms(X, self.words)
        return self._matrix(self.ngrams_.count(terms), len(terms.bounds) - 1)

    def get_feature_names_out(self, input_features: object = None) -> NDArray[Any]:
        check_is_fitted(self)
        return np.array(self.ngrams_.names(), object)

    def __sklearn_tags__(self) -> Tags:
        tags = super().__sklearn_tags__()
        tags.input_tags.string = True
        tags.input_tags.two_d_array = False
        return tags

    def _matrix(self, counts: Counts, texts: int) -> csr_matrix:
        row_starts = np.searchsorted(counts.rows, np.arange(texts + 1))
        cells = (counts.values.astype(np.float64), counts.columns, row_starts)
        return csr_matrix(cells, shape=(texts, len(self.ngrams_)))


class FrequencyLimits(SelectorMixin, BaseEstimator):
    """Keeps the commonest `max_features` of the n-grams that `min_df` to `max_df` texts hold.

    A whole number is a count of texts, and a float is their share. An n-gram that no text holds is
    always dropped.
    """

    def __init__(
        self, *, min_df: float = 1, max_df: float = 1.0, max_features: int | None = None
    ) -> None:
        self.min_df = min_df
        self.max_df = max_df
        self.max_features = max_features

    def fit(self, X: csr_matrix, y: object = None) -> Self:
        X = csr_matrix(validate_data(self, X, accept_sparse="csr"))
        if self.max_features is not None and self.max_features < 1:
            raise LitkitError(f"max_features must be at least 1, not {self.max_features}.")
        fewest, most = (
            limit if isinstance(limit, Integral) else limit * X.shape[0]
            for limit in (self.min_df, self.max_df)
        )
        holders = X.getnnz(axis=0)
        self.support_ = (holders >= max(fewest, 1)) & (holders <= most)
        if not self.support_.any():
            raise LitkitError("The frequency limits leave no terms. Lower min_df or raise max_df.")
        if self.max_features is not None:
            totals = np.bincount(X.indices, X.data, X.shape[1]) * self.support_
            self.support_[np.argsort(-totals, kind="stable")[self.max_features :]] = False
        return self

    def _get_support_mask(self) -> Bools:
        check_is_fitted(self)
        return self.support_

    def __sklearn_tags__(self) -> Tags:
        tags = super().__sklearn_tags__()
        tags.input_tags.sparse = True
        return tags
