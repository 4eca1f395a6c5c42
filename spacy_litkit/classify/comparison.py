"""Models and n-gram ranges side by side, on the same folds."""

from collections.abc import Hashable, Iterable, Mapping
from functools import cache
from typing import Any

import numpy as np
import pandas as pd
from scipy.sparse import csr_matrix
from sklearn.pipeline import Pipeline

from ..analysis.terms import WordFilter
from ..errors import LitkitError
from ..inference.sentiment.transformer import TransformerScorer
from .estimators import TermCounter
from .evaluation import Evaluation, cross_validate
from .folds import Split, make_splits
from .labels import Labelled, class_index, listed
from .ngrams import checked_range
from .recipes import RECIPES, as_pipeline
from .texts import Document, read_terms

NGRAM_RANGES = ((1, 1), (1, 2), (1, 3))
_BATCH_SIZE = 32
# Pairs of labels in which it is plain that the second is the favourable one.
_POLAR_LABELS = (("neg", "pos"), ("negative", "positive"), ("0", "1"), ("-1", "1"))


def compare(
    texts: Iterable[Document],
    labels: Iterable[Hashable],
    models: Iterable[str] | Mapping[str, Pipeline] = tuple(RECIPES),
    *,
    ngram_ranges: Iterable[tuple[int, int]] = NGRAM_RANGES,
    transformer: str | None = None,
    positive: Any = None,
    folds: int = 5,
    groups: Iterable[Hashable] | None = None,
    seed: int = 42,
) -> pd.DataFrame:
    """The scores of each model with each n-gram range, best first.

    `models` are the names of recipes, or Pipelines by name. `transformer` adds a row for a
    pretrained sentiment model, which learns nothing from the texts. It needs two classes, and
    `positive` names the favourable one unless it is plain, as in neg and pos or 0 and 1.
    """
    if not isinstance(models, Mapping):
        models = {name: name for name in ([models] if isinstance(models, str) else models)}
    pipelines = {name: as_pipeline(model) for name, model in models.items()}
    ranges = list(map(checked_range, ngram_ranges))
    data = Labelled.of(texts, labels)
    splits = make_splits(data, folds=folds, test_size=None, groups=groups, seed=seed)
    terms = cache(lambda words: read_terms(data.texts, words))

    rows: list[tuple[Any, ...]] = []
    if transformer is not None:
        scores = _pretrained(transformer, positive, data, splits).summary()
        rows.append((transformer, None, *scores.values()))
    for shortest, longest in ranges:
        counts: dict[WordFilter, csr_matrix] = {}
        for name, pipeline in pipelines.items():
            if (words := pipeline[0].words) not in counts:
                counter = TermCounter(words=words, ngram_range=(shortest, longest))
                counts[words] = counter.fit_terms(terms(words))
            scores = cross_validate(pipeline[1:], counts[words], data, splits).summary()
            rows.append((name, f"{shortest}-{longest}", *scores.values()))
    table = pd.DataFrame(rows, columns=["model", "ngrams", "macro_f1", "macro_f1_std", "accuracy"])
    return table.sort_values("macro_f1", ascending=False, kind="stable", ignore_index=True)


def _pretrained(model: str, positive: Any, data: Labelled, splits: list[Split]) -> Evaluation:
    if len(data.classes) != 2:
        raise LitkitError(f"A sentiment model needs two classes, not {len(data.classes)}.")
    if positive is None:
        names = tuple(sorted(str(label).lower() for label in data.classes))
        if names not in _POLAR_LABELS:
            raise LitkitError(f"Say which of {listed(data.classes)} is the positive class.")
        positive = names[1]
    column = class_index(data.classes, positive)
    scorer = TransformerScorer(model=model, batch_size=_BATCH_SIZE)
    compound = np.array(scorer.score(data.texts))[:, scorer.measures.index("compound")]
    probabilities = (1 + compound[:, None] * np.where(np.arange(2) == column, 1, -1)) / 2
    results = [(probabilities[rows].argmax(axis=1), probabilities[rows]) for _, rows in splits]
    return Evaluation.of(data, splits, results)
