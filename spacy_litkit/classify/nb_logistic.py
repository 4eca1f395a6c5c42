"""The default model: logistic regression on naive Bayes features (Wang and Manning, 2012)."""

from typing import Any, Self

import numpy as np
from numpy.typing import ArrayLike, NDArray
from scipy.optimize import minimize
from scipy.sparse import csr_matrix
from scipy.special import log_softmax, softmax
from sklearn.base import BaseEstimator, ClassifierMixin
from sklearn.linear_model import LogisticRegression
from sklearn.model_selection import StratifiedKFold
from sklearn.utils import Tags
from sklearn.utils.validation import check_is_fitted, validate_data

from ..annotations.layer import Bools, Floats, Ints

# The dual solver is the fast one where features far outnumber texts.
_SOLVER = {"solver": "liblinear", "dual": True, "tol": 0.01, "max_iter": 5000, "random_state": 0}
_CALIBRATION_FOLDS = 3
_SENTENCE = 40  # distinct words and pairs of words
# Two classes this near in size, with a blend this slight, gain nothing from calibration.
_EVEN, _SLIGHT = 0.95, 0.25


class NBLogisticRegression(ClassifierMixin, BaseEstimator):
    """Logistic regression on the presence of terms, each scaled by its naive Bayes log ratio.

    `alpha` smooths the ratios. `blend` adds naive Bayes's own weights, in proportion to the size
    of the learned ones. It fades for texts longer than a sentence, where naive Bayes counts the
    same evidence many times. `coef_` has a row for every class.
    """

    def __init__(self, *, C: float = 3.0, alpha: float = 1.0, blend: float = 2.0) -> None:
        self.C = C
        self.alpha = alpha
        self.blend = blend

    def fit(self, X: csr_matrix, y: ArrayLike) -> Self:
        X, labels = validate_data(self, X, y, accept_sparse="csr")
        self.classes_, codes, sizes = np.unique(labels, return_inverse=True, return_counts=True)
        present = _presence(X)
        self.blend_ = self.blend / max(present.nnz / len(codes) / _SENTENCE, 1)
        self.coef_, self.intercept_ = self._fit_classes(present, codes)
        even_pair = len(sizes) == 2 and sizes.min() >= _EVEN * sizes.max()
        if not (even_pair and self.blend_ < _SLIGHT) and sizes.min() >= _CALIBRATION_FOLDS:
            self._calibrate(present, codes)
        return self

    def decision_function(self, X: csr_matrix) -> Floats:
        scores = self._scores(X)
        return scores[:, 1] - scores[:, 0] if len(self.classes_) == 2 else scores

    def predict_proba(self, X: csr_matrix) -> Floats:
        return softmax(self._scores(X), axis=1)

    def predict(self, X: csr_matrix) -> NDArray[Any]:
        likeliest = self._scores(X).argmax(axis=1)
        return self.classes_[likeliest]

    def __sklearn_tags__(self) -> Tags:
        tags = super().__sklearn_tags__()
        tags.input_tags.sparse = True
        return tags

    def _scores(self, X: csr_matrix) -> Floats:
        check_is_fitted(self)
        X = validate_data(self, X, accept_sparse="csr", reset=False)
        return _presence(X) @ self.coef_.T + self.intercept_

    def _fit_classes(self, present: csr_matrix, codes: Ints) -> tuple[Floats, Floats]:
        """Each class against the rest. Two classes share one fit's log odds between them."""
        if len(self.classes_) == 2:
            weights, bias = self._fit_one(present, codes == 1)
            return np.array([-weights, weights]) / 2, np.array([-bias, bias]) / 2
        fits = [self._fit_one(present, codes == code) for code in range(len(self.classes_))]
        return np.array([weights for weights, _ in fits]), np.array([bias for _, bias in fits])

    def _fit_one(self, present: csr_matrix, member: Bools) -> tuple[Floats, float]:
        inside, outside = (present.T @ side.astype(float) for side in (member, ~member))
        # Smoothing the shares, not the counts, keeps rare terms from favouring the smaller class.
        floor = 2 * self.alpha / max(present.nnz, 1)
        inside_share, outside_share = (side / max(side.sum(), 1) for side in (inside, outside))
        ratio = np.log((inside_share + floor) / (outside_share + floor))
        scaled = _with_values(present, ratio[present.indices])
        model = LogisticRegression(C=self.C, class_weight="balanced", **_SOLVER).fit(scaled, member)
        (weights,) = model.coef_
        typical = np.abs(weights).sum() / max(np.count_nonzero(inside + outside), 1)
        return ratio * (weights + self.blend_ * typical), model.intercept_[0]

    def _calibrate(self, present: csr_matrix, codes: Ints) -> None:
        """Rescale and shift the scores to suit training texts that are held out in turn.

        The ratios flatter the texts that they were counted on, and those of a small class most.
        Left alone, the model would give nearly every new text to the largest class.
        """
        scores = np.empty((len(codes), len(self.classes_)))
        folds = StratifiedKFold(_CALIBRATION_FOLDS, shuffle=True, random_state=0)
        for training, held_out in folds.split(codes, codes):
            weights, bias = self._fit_classes(present[training], codes[training])
            scores[held_out] = present[held_out] @ weights.T + bias
        scale, shift = _best_rescaling(scores, codes)
        self.coef_, self.intercept_ = self.coef_ * scale, self.intercept_ * scale + shift


def _best_rescaling(scores: Floats, codes: Ints) -> tuple[float, Floats]:
    """The positive factor, and the shift for each class, of least log loss.

    A penalty holds both near no change when there are few texts to go by.
    """
    truth = np.arange(scores.shape[1]) == codes[:, None]

    def loss_and_gradient(change: Floats) -> tuple[float, Floats]:
        scaled = np.exp(change[0]) * scores
        logs = log_softmax(scaled + change[1:], axis=1)
        errors = np.exp(logs) - truth
        gradient = np.append((errors * scaled).sum(), errors.sum(axis=0))
        return change @ change / 2 - logs[truth].sum(), change + gradient

    change = minimize(loss_and_gradient, np.zeros(scores.shape[1] + 1), jac=True).x
    return np.exp(change[0]), change[1:]


def _presence(counts: csr_matrix) -> csr_matrix:
    counts = csr_matrix(counts)
    return _with_values(counts, (counts.data > 0).astype(float))


def _with_values(matrix: csr_matrix, values: Floats) -> csr_matrix:
    return csr_matrix((values, matrix.indices, matrix.indptr), matrix.shape)
