"""Topics that run through many books."""

from collections.abc import Iterator

import numpy as np
import pandas as pd

from ...analysis.options import at_least
from ...analysis.terms import WordFilter
from ...analysis.words import topics as topic_models
from ...analysis.words.stream import Stream
from ...analysis.words.topics import TOPIC_WORDS, Topics
from .counting import Counts, story, to_matrix
from .stored import By, Folder, Names, Shelf

MAX_PASSAGES = 20_000  # in all, so that a large corpus is sampled
_MIN_PASSAGES = 5  # of each book


def topics(
    corpus: Folder,
    count: int = 10,
    *,
    by: By = "book",
    books: Names = None,
    words: WordFilter = TOPIC_WORDS,
    method: str = "nmf",
    passage: int = 150,
    max_terms: int | None = 5000,
    top: int | None = 10,
    seed: int = 0,
) -> Topics:
    """`count` topics: the terms of each, and its share of each group, as in `litkit.topics`.

    They are learned from passages of about `passage` terms. In a large corpus, each book gives an
    equal number, spread evenly through it.
    """
    shelf, length = Shelf.of(corpus, by, books), at_least(1, passage=passage)
    most = max(MAX_PASSAGES // len(shelf.rows), _MIN_PASSAGES)
    owners: list[int] = []

    def passages() -> Iterator[Counts]:
        for group, names in enumerate(shelf.groups.values()):
            for name in names:
                for counts in _passages(Stream.read(story(shelf, name), None, words), length, most):
                    owners.append(group)
                    yield counts

    matrix = to_matrix(passages())
    found = topic_models.topics(
        matrix, count, method=method, max_terms=max_terms, top=top, seed=seed
    )
    shares = found.shares.share.to_numpy().reshape(len(owners), count)
    means = pd.DataFrame(shares).groupby(np.array(owners)).mean().to_numpy()
    numbers = np.arange(1, count + 1)
    tables = (pd.DataFrame({"topic": numbers, "share": own}) for own in means)
    return Topics(found.terms, shelf.stacked(tables))


def _passages(stream: Stream, length: int, most: int) -> Iterator[Counts]:
    ids, terms = stream.ids[stream.kept], np.array(stream.strings, object)
    pieces = np.array_split(ids, max(round(len(ids) / length), 1))
    for at in np.linspace(0, len(pieces), min(most, len(pieces)), endpoint=False, dtype=int):
        distinct, count = np.unique(pieces[at], return_counts=True)
        yield {"term": terms[distinct], "count": count}
