"""Which word follows which. Nothing is skipped: a comma between two words parts them."""

from dataclasses import replace

import pandas as pd

from ..grouping import By
from ..options import at_least
from ..selection import Text
from ..tables.columns import strings
from ..terms import DROPPED, WordFilter
from .counting import ranked, totals
from .ngrams import distinct_runs
from .search import find, followers
from .stream import ALL_TOKENS, ALL_WORDS, Stream


def next_words(
    text: Text, query: str, *, by: By = None, words: WordFilter = ALL_WORDS, top: int | None = None
) -> pd.DataFrame:
    """The terms that directly follow a word or a phrase, likeliest first: term, count, share.

    The filter chooses among those terms. It drops nothing from the query.
    """
    stream = Stream.read(text, by, words)
    everything = replace(ALL_TOKENS, form=words.form)
    _, last = find(stream.filtered(everything), query, everything)
    followed = followers(stream, stream.breaks(sentences=False), last) != DROPPED
    (after,), group, count = distinct_runs(stream, [last[followed] + 1])
    share, best = count / totals(group, count), ranked(group, count, top)
    terms = strings([stream.strings[term] for term in stream.ids[after[best]].tolist()])
    table = {"term": terms, "count": count[best], "share": share[best]}
    return stream.groups.label(group[best], table)


def word_pairs(
    text: Text,
    *,
    by: By = None,
    words: WordFilter = ALL_WORDS,
    min_count: int = 1,
    top: int | None = None,
) -> pd.DataFrame:
    """`next_words` for every word at once, most frequent first: first, second, count, share."""
    stream = Stream.read(text, by, words)
    pair, group, count = distinct_runs(stream, stream.windows(2, sentences=False))
    first, second = (stream.ids[tokens] for tokens in pair)
    share = count / totals(pd.factorize(group * len(stream.strings) + first)[0], count)
    best = ranked(group, count, top, count >= at_least(1, min_count=min_count))
    terms = strings(stream.strings)
    table = {"first": terms.take(first[best]), "second": terms.take(second[best])}
    return stream.groups.label(group[best], table | {"count": count[best], "share": share[best]})
