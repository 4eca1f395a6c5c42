"""Fit a Pipeline, and keep only its arrays."""

import warnings
from collections.abc import Hashable, Iterable
from dataclasses import replace
from typing import Any

import numpy as np
from sklearn.feature_extraction.text import TfidfTransformer
from sklearn.linear_model import LogisticRegression
from sklearn.naive_bayes import MultinomialNB
from sklearn.pipeline import Pipeline

from ..annotations.layer import Floats
from ..errors import LitkitError, LitkitWarning
from .classifier import Classifier, Scale
from .costs import Costs
from .estimators import FrequencyLimits
from .evaluation import cross_validate
from .folds import make_splits
from .labels import Labelled, class_index, listed
from .nb_logistic import NBLogisticRegression
from .recipes import DEFAULT, as_pipeline
from .texts import Document


def train(
    texts: Iterable[Document],
    labels: Iterable[Hashable],
    model: str | Pipeline = DEFAULT,
    *,
    costs: Costs | None = None,
    folds: int = 5,
    groups: Iterable[Hashable] | None = None,
    seed: int = 42,
) -> Classifier:
    """Learn from all the texts.

    With `costs`, the threshold of least cost is chosen on out-of-fold predictions. `folds`,
    `groups` and `seed` shape those folds, as in `evaluate`.
    """
    pipeline, data = as_pipeline(model), Labelled.of(texts, labels)
    _check_steps(pipeline)
    _warn_of_stray_labels(data)
    counts = pipeline[0].fit_transform(data.texts)
    pipeline[1:].fit(counts, data.codes)
    classifier = _as_arrays(pipeline, data.classes)
    if costs is None:
        return classifier
    positive = class_index(data.classes, costs.positive)
    splits = make_splits(data, folds=folds, test_size=None, groups=groups, seed=seed)
    threshold = costs.threshold(cross_validate(pipeline[1:], counts, data, splits))
    return replace(classifier, positive=positive, threshold=threshold)


def _warn_of_stray_labels(data: Labelled) -> None:
    sizes = np.bincount(data.codes)
    if sizes.min() == 1 and sizes.max() > 2:
        alone = listed(repr(data.classes[code]) for code in np.flatnonzero(sizes == 1))
        message = f"Only one text has the label {alone}. If that is a typing slip, mend it."
        warnings.warn(message, LitkitWarning, stacklevel=3)


def _check_steps(pipeline: Pipeline) -> None:
    _, *middle, model = (step for _, step in pipeline.steps)
    if middle and isinstance(middle[0], FrequencyLimits):
        del middle[0]
    takes_tfidf = type(model) in (LogisticRegression, MultinomialNB)
    if takes_tfidf and middle and type(middle[0]) is TfidfTransformer and middle[0].norm != "l1":
        del middle[0]
    if middle or not (takes_tfidf or type(model) is NBLogisticRegression):
        raise LitkitError(
            f"A Pipeline with this {type([*middle, model][0]).__name__} cannot be stored as "
            "arrays. Train a recipe, or fit the Pipeline with scikit-learn."
        )


def _as_arrays(pipeline: Pipeline, classes: list[Any]) -> Classifier:
    counter, *middle, model = (step for _, step in pipeline.steps)
    scale: Scale = "presence" if isinstance(model, NBLogisticRegression) else "count"
    weights, bias = _linear_form(model)
    ngrams, idf, normalize = counter.ngrams_, np.ones(len(weights)), False
    for step in middle:
        if isinstance(step, FrequencyLimits):
            ngrams = ngrams.where(step.get_support())
        else:
            scale = "log" if step.sublinear_tf else "count"
            idf, normalize = step.idf_ if step.use_idf else idf, bool(step.norm)
    return Classifier(
        classes=classes,
        words=counter.words,
        ngrams=ngrams,
        scale=scale,
        idf=idf.astype(np.float32),
        normalize=normalize,
        weights=weights.astype(np.float32, order="C"),
        bias=bias,
    )


def _linear_form(model: Any) -> tuple[Floats, Floats]:
    """Weights and biases with a column for each class, where zero favours no class."""
    if isinstance(model, MultinomialNB):
        weights = model.feature_log_prob_
        return (weights - weights.mean(axis=0)).T, model.class_log_prior_
    if len(model.coef_) > 1:
        return model.coef_.T, model.intercept_
    # Softmax takes the difference of two scores, so each needs only half of the log odds.
    sides = np.array([-1, 1]) / 2
    return model.coef_.T * sides, model.intercept_ * sides
