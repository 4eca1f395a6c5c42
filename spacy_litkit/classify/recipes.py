"""Classifiers by name, as scikit-learn Pipelines."""

from typing import Any

from sklearn.base import clone
from sklearn.feature_extraction.text import TfidfTransformer
from sklearn.linear_model import LogisticRegression
from sklearn.naive_bayes import MultinomialNB
from sklearn.pipeline import Pipeline

from ..analysis.terms import WordFilter
from ..errors import LitkitError
from .estimators import FrequencyLimits, TermCounter
from .nb_logistic import NBLogisticRegression

DEFAULT = "nb-logistic"

_TFIDF = [
    ("terms", TermCounter(words=WordFilter(form="lower", keep_negations=True))),
    ("limits", FrequencyLimits(max_features=5000)),
    ("tfidf", TfidfTransformer(sublinear_tf=True)),
]
RECIPES = {
    DEFAULT: [
        ("terms", TermCounter()),
        ("limits", FrequencyLimits()),
        ("model", NBLogisticRegression()),
    ],
    "tfidf-logistic": [*_TFIDF, ("model", LogisticRegression(max_iter=1000))],
    "tfidf-nb": [*_TFIDF, ("model", MultinomialNB())],
}


def recipe(name: str = DEFAULT, **settings: Any) -> Pipeline:
    """A new Pipeline over strings or Docs: "nb-logistic", "tfidf-logistic" or "tfidf-nb".

    Each setting, such as `words`, `ngram_range`, `min_df`, `max_features` or `C`, goes to the step
    that takes it.
    """
    steps = RECIPES.get(name.lower())
    if steps is None:
        raise LitkitError(f"There is no model {name!r}. Choose from {', '.join(RECIPES)}.")
    pipeline = clone(Pipeline(steps))
    owners = {key: step for _, step in pipeline.steps for key in step.get_params()}
    for key, value in settings.items():
        if key not in owners:
            raise LitkitError(f"{name} has no setting {key}. It has {', '.join(sorted(owners))}.")
        owners[key].set_params(**{key: value})
    return pipeline


def as_pipeline(model: str | Pipeline) -> Pipeline:
    """A recipe by name, or an unfitted copy of the user's Pipeline."""
    if isinstance(model, str):
        return recipe(model)
    if not (isinstance(model, Pipeline) and isinstance(model[0], TermCounter)):
        raise LitkitError(
            f"A model is one of {', '.join(RECIPES)}, or a Pipeline that starts with a TermCounter."
        )
    return clone(model)
