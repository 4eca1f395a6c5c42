"""Topics, by non-negative matrix factorisation or latent Dirichlet allocation."""

import warnings
from math import ceil
from typing import NamedTuple

import numpy as np
import pandas as pd

from ...annotations.layer import Floats, Ints
from ...errors import LitkitError
from ..grouping import By, Groups
from ..options import at_least, one_of
from ..selection import Text
from ..tables.columns import strings
from ..terms import WordFilter
from .counting import ranked, ranks, ratio
from .matrix import TermMatrix, counts_of
from .stream import Stream

METHODS = ("nmf", "lda")
# Names would give each character a topic.
TOPIC_WORDS = WordFilter(pos=("NOUN", "VERB", "ADJ"))


class Topics(NamedTuple):
    """Topics are numbered from 1, largest first."""

    terms: pd.DataFrame  # topic, term, weight: the term's share of the topic
    shares: pd.DataFrame  # the grouping columns, topic, share: the topic's share of the group


def topics(
    text: Text | TermMatrix,
    count: int = 10,
    *,
    by: By = "chapter",
    words: WordFilter = TOPIC_WORDS,
    method: str = "nmf",
    passage: int = 150,
    min_df: float = 2,
    max_df: float = 0.25,
    max_terms: int | None = 5000,
    top: int | None = 10,
    seed: int = 0,
) -> Topics:
    """`count` topics: the terms of each, and its share of each group.

    A book has too few chapters to learn from, so groups are cut into passages of about `passage`
    terms. The rows of a TermMatrix are used as they are. The limits apply to passages.
    """
    count, method = at_least(1, count=count), one_of(method, METHODS, "method")
    if isinstance(text, TermMatrix):
        matrix, group = counts_of(text, 1, by, words), np.arange(len(text.groups))
        groups = Groups(text.groups, [])
    else:
        stream = Stream.read(text, by, words)
        groups, (matrix, group) = stream.groups, _passages(stream, at_least(1, passage=passage))
    # With few passages a share comes to less than `min_df`, which would leave no term at all.
    most = max(int(matrix.rows_in(max_df, "max_df")), ceil(matrix.rows_in(min_df, "min_df")))
    matrix = matrix.limited(min_df=min_df, max_df=most, max_terms=max_terms)
    if min(matrix.values.shape) < count:
        raise LitkitError(
            f"{len(group)} passages with {len(matrix.terms)} terms within the limits are too few "
            f"for {count} topics. Ask for fewer, or give more text."
        )
    mix, weights = _fit(matrix, count, method, at_least(0, seed=seed))

    amounts = np.zeros((len(groups), count))
    np.add.at(amounts, group, mix * matrix.values.sum(axis=1)[:, None])
    order = np.argsort(-amounts.sum(axis=0), kind="stable")
    amounts, weights = amounts[:, order], weights[order]
    row, topic = np.indices(amounts.shape).reshape(2, -1)
    share = ratio(amounts, amounts.sum(axis=1, keepdims=True)).ravel()
    shares = groups.label(row, {"topic": topic + 1, "share": share})

    topic, term = np.nonzero(weights)
    best = ranked(topic, weights[topic, term], top)
    topic, term = topic[best], term[best]
    terms = {"term": strings(matrix.terms).take(term), "weight": weights[topic, term]}
    return Topics(pd.DataFrame({"topic": topic + 1, **terms}), shares)


def _passages(stream: Stream, length: int) -> tuple[TermMatrix, Ints]:
    """Each group cut into equal passages, and the group of each passage."""
    kept = stream.kept
    kept = kept[np.argsort(stream.group[kept], kind="stable")]
    group = stream.group[kept]
    sizes = np.bincount(group, minlength=len(stream.groups))
    pieces = np.maximum(np.rint(sizes / length), sizes > 0).astype(np.int64)
    row = (np.cumsum(pieces) - pieces)[group] + (ranks(group) - 1) * pieces[group] // sizes[group]
    rows = pd.DataFrame(index=range(pieces.sum()))
    matrix = TermMatrix.from_cells(row, stream.ids[kept], np.ones_like(row), rows, stream.strings)
    return matrix, np.repeat(np.arange(len(pieces)), pieces)


def _fit(matrix: TermMatrix, count: int, method: str, seed: int) -> tuple[Floats, Floats]:
    """Each row's shares of the topics, and each topic's shares of the terms."""
    from sklearn.decomposition import NMF, LatentDirichletAllocation
    from sklearn.exceptions import ConvergenceWarning
    from sklearn.preprocessing import normalize

    seed %= 2**32
    if method == "lda":
        model = LatentDirichletAllocation(count, max_iter=20, random_state=seed)
        mix = model.fit_transform(matrix.values)
    else:
        model = NMF(count, init="nndsvda", max_iter=400, random_state=seed)
        # Topics that have not quite converged are usable, and an exact fit has an error of -0.
        quiet = warnings.catch_warnings(action="ignore", category=ConvergenceWarning)
        with quiet, np.errstate(invalid="ignore"):
            mix = model.fit_transform(matrix.weighted("tfidf").values)
        mix *= model.components_.sum(axis=1)  # the scale of each factor is arbitrary
    return normalize(mix, "l1"), normalize(model.components_, "l1")
