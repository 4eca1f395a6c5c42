"""Phrases, by how often they occur."""

import pandas as pd

from ...annotations.layer import Ints
from ..grouping import By
from ..options import at_least
from ..selection import Text
from ..tables.columns import strings
from ..terms import WordFilter
from .counting import ranked, tally
from .stream import CONTENT_WORDS, Stream


def ngrams(
    text: Text,
    n: int = 2,
    *,
    by: By = None,
    words: WordFilter = CONTENT_WORDS,
    bridge: bool = False,
    min_count: int = 1,
    top: int | None = None,
) -> pd.DataFrame:
    """Runs of n terms inside a sentence, most frequent first: term, count.

    The terms stand side by side in the text. With `bridge`, dropped tokens may lie between them.
    """
    stream = Stream.read(text, by, words)
    window, group, count = distinct_runs(stream, stream.windows(at_least(1, n=n), bridge=bridge))
    best = ranked(group, count, top, count >= at_least(1, min_count=min_count))
    phrases = stream.phrases([tokens[best] for tokens in window])
    return stream.groups.label(group[best], {"term": strings(phrases), "count": count[best]})


def distinct_runs(stream: Stream, window: list[Ints]) -> tuple[list[Ints], Ints, Ints]:
    """One example of each phrase of each group, with that group and the phrase's count."""
    group = stream.group[window[0]]
    rows, count = tally(group, *(stream.ids[tokens] for tokens in window))
    return [tokens[rows] for tokens in window], group[rows], count
