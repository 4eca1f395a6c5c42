"""Pairs of words that occur together more than chance would have them."""

import numpy as np
import pandas as pd

from ..grouping import By
from ..options import at_least, one_of
from ..selection import Text
from ..tables.columns import strings
from ..terms import WordFilter
from .counting import log_likelihood, ranked
from .ngrams import distinct_runs
from .stream import CONTENT_WORDS, Stream

MEASURES = ("pmi", "log_likelihood")


def collocations(
    text: Text,
    *,
    by: By = None,
    words: WordFilter = CONTENT_WORDS,
    measure: str = "pmi",
    bridge: bool = False,
    min_count: int = 5,
    top: int | None = None,
) -> pd.DataFrame:
    """The pairs of `ngrams`, highest `measure` first: term, count, pmi, log_likelihood.

    Chance is reckoned from the terms that the filter keeps in the group. PMI favours rare pairs,
    which is why `min_count` is above 1.
    """
    measure = one_of(measure, MEASURES, "measure")
    stream = Stream.read(text, by, words)
    pair, group, count = distinct_runs(stream, stream.windows(2, bridge=bridge))
    common = count >= at_least(1, min_count=min_count)
    pair, group, count = [tokens[common] for tokens in pair], group[common], count[common]

    kept = stream.kept
    term_in_group = pd.factorize(stream.group[kept] * len(stream.strings) + stream.ids[kept])[0]
    frequency = np.zeros(len(stream))
    frequency[kept] = np.bincount(term_in_group)[term_in_group]
    first, second = frequency[pair[0]], frequency[pair[1]]
    total = np.bincount(stream.group[kept])[group]
    scores = {
        "pmi": np.log2(count * total / (first * second)),
        "log_likelihood": log_likelihood(count, first, second, total),
    }
    best = ranked(group, scores[measure], top)
    table = {"term": strings(stream.phrases([at[best] for at in pair])), "count": count[best]}
    return stream.groups.label(group[best], table | {k: v[best] for k, v in scores.items()})
