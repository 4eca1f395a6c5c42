"""The steps that a scikit-learn Pipeline needs besides its own."""

from collections.abc import Iterable
from numbers import Integral
from typing import Any, Self

import numpy as np
from numpy.typing import ArrayLike, NDArray
from scipy.sparse import csr_matrix
from scipy.special import log_expit, softmax
from sklearn.base import BaseEstimator, ClassifierMixin, TransformerMixin
from sklearn.feature_selection import SelectorMixin
from sklearn.linear_model import LogisticRegression
from sklearn.utils import Tags
from sklearn.utils.validation import check_is_fitted, validate_data

from ..analysis.terms import Terms, WordFilter
from ..annotations.layer import Bools, Floats
from ..errors import LitkitError
from .ngrams import Counts, Ngrams
from .texts import EVERY_TOKEN, Document, read_terms

# The dual solver is the fast one where features far outnumber texts.
_SOLVER = {"solver": "liblinear", "dual": True, "tol": 0.01, "max_iter": 5000, "random_state": 0}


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


class NBLogisticRegression(ClassifierMixin, BaseEstimator):
    """Logistic regression on the presence of terms, each scaled by its naive Bayes log ratio.

    `alpha` smooths the ratios. `blend` adds naive Bayes's own weights, in proportion to the size
    of the learned ones, which helps on short texts (Wang and Manning, 2012). With three or more
    classes, each is set against the rest.
    """

    def __init__(
        self,
        *,
        C: float = 1.0,
        alpha: float = 1.0,
        blend: float = 0.5,
        class_weight: str | None = None,
    ) -> None:
        self.C = C
        self.alpha = alpha
        self.blend = blend
        self.class_weight = class_weight

    def fit(self, X: csr_matrix, y: ArrayLike) -> Self:
        X, labels = validate_data(self, X, y, accept_sparse="csr")
        self.classes_ = np.unique(labels)
        present = _presence(X)
        # As in scikit-learn, two classes have one row of weights, which speaks for the second.
        targets = self.classes_[1:] if len(self.classes_) == 2 else self.classes_
        fitted = [self._fit_one(present, labels == target) for target in targets]
        self.coef_, self.intercept_ = map(np.array, zip(*fitted, strict=True))
        return self

    def decision_function(self, X: csr_matrix) -> Floats:
        check_is_fitted(self)
        X = validate_data(self, X, accept_sparse="csr", reset=False)
        scores = _presence(X) @ self.coef_.T + self.intercept_
        return scores.ravel() if len(self.classes_) == 2 else scores

    def predict_proba(self, X: csr_matrix) -> Floats:
        scores = self.decision_function(X)
        if scores.ndim == 1:
            scores = np.column_stack([-scores, scores])
        return softmax(log_expit(scores), axis=1)

    def predict(self, X: csr_matrix) -> NDArray[Any]:
        likeliest = self.predict_proba(X).argmax(axis=1)
        return self.classes_[likeliest]

    def __sklearn_tags__(self) -> Tags:
        tags = super().__sklearn_tags__()
        tags.input_tags.sparse = True
        return tags

    def _fit_one(self, present: csr_matrix, member: Bools) -> tuple[Floats, float]:
        inside, outside = (
            present.T @ side.astype(float) + self.alpha for side in (member, ~member)
        )
        ratio = np.log(inside / inside.sum() / (outside / outside.sum()))
        scaled = csr_matrix(
            (ratio[present.indices], present.indices, present.indptr), present.shape
        )
        model = LogisticRegression(C=self.C, class_weight=self.class_weight, **_SOLVER)
        (weights,) = model.fit(scaled, member).coef_
        return ratio * (weights + self.blend * np.abs(weights).mean()), model.intercept_[0]


def _presence(counts: csr_matrix) -> csr_matrix:
    counts = csr_matrix(counts)
    return csr_matrix(
        ((counts.data > 0).astype(float), counts.indices, counts.indptr), counts.shape
    )
