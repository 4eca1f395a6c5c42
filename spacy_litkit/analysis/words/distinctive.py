"""The words that set each group apart, by TF-IDF."""

import pandas as pd

from ..grouping import By
from ..options import at_least
from ..selection import Text
from ..terms import WordFilter
from .counting import ranked
from .matrix import TermMatrix, counts_of
from .stream import CONTENT_WORDS


def distinctive_words(
    text: Text | TermMatrix,
    n: int | tuple[int, int] = 1,
    *,
    by: By = "chapter",
    words: WordFilter = CONTENT_WORDS,
    max_df: float = 0.9,
    min_count: int = 1,
    top: int | None = 10,
) -> pd.DataFrame:
    """Each group's terms of highest TF-IDF: term, count, tfidf.

    Terms that are in more than `max_df` of the groups are left out, unless only one group has
    them: TF-IDF would rank "say" high in every chapter. `min_count` holds within a group.
    """
    counts = counts_of(text, n, by, words)
    row, column, count = counts.cells()
    tfidf = counts.weighted("tfidf").cells()[2].astype(float)
    keep = counts.spread[column] <= max(counts.rows_in(max_df, "max_df"), 1)
    best = ranked(row, tfidf, top, keep & (count >= at_least(1, min_count=min_count)))
    return counts.table(row[best], column[best], {"count": count[best], "tfidf": tfidf[best]})
