"""The words that one part of a text uses more than another does."""

import numpy as np
import pandas as pd

from ...errors import LitkitError
from ..grouping import By
from ..options import at_least
from ..selection import Selection, Text, by_book, selections
from ..terms import WordFilter
from .counting import log_likelihood, ranked
from .matrix import TermMatrix, counts_of
from .stream import CONTENT_WORDS

UNSEEN = 0.5  # the count that stands for none in a ratio (Hardie's log ratio)


def keyness(
    text: Text | TermMatrix,
    reference: Text | TermMatrix | None = None,
    *,
    n: int | tuple[int, int] = 1,
    by: By = None,
    words: WordFilter = CONTENT_WORDS,
    min_count: int = 3,
    top: int | None = None,
) -> pd.DataFrame:
    """Overused terms, strongest first: term, count, reference_count, log_likelihood, log_ratio.

    The text is set against `reference`, less any tokens that the two share. With no reference,
    each group is set against the other groups, and an ungrouped text against the rest of its book.
    """
    if not isinstance(text, TermMatrix):
        text = by_book(text)
        own = [selection for book in text.values() for selection in book]
        if reference is None and not by:
            reference = [selection.doc for selection in own]
        if reference is not None and not isinstance(reference, TermMatrix):
            reference = _without(reference, own)
    counts = counts_of(text, n, by, words)
    row, column, count = counts.cells()
    size = counts.values.sum(axis=1)[row]
    if reference is None:
        other, other_size = counts.values.sum(axis=0)[column] - count, count.sum() - size
    else:
        against = counts_of(reference, n, None, words)
        known = pd.Series(against.values.sum(axis=0), against.terms)
        other = known.reindex(counts.terms, fill_value=0).to_numpy()[column]
        other_size = np.full(len(row), known.sum())
    if not other_size.all():
        raise LitkitError(
            "There is nothing to compare this text with. Select a part of the book, "
            "group it into two or more parts, or give a reference."
        )

    keep = (count >= at_least(1, min_count=min_count)) & (count / size > other / other_size)
    row, column, count = row[keep], column[keep], count[keep]
    size, other, other_size = size[keep], other[keep], other_size[keep]
    score = log_likelihood(count, size, count + other, size + other_size)
    table = {
        "count": count,
        "reference_count": other,
        "log_likelihood": score,
        "log_ratio": np.log2(count / size * other_size / np.maximum(other, UNSEEN)),
    }
    best = ranked(row, score, top)
    return counts.table(row[best], column[best], {name: v[best] for name, v in table.items()})


def _without(text: Text, shared: list[Selection]) -> list[Selection]:
    """A text less some selections."""
    left = {s.doc: s for _, s in selections([selection for _, selection in selections(text)])}
    for selection in shared:
        if selection.doc in left:
            left[selection.doc] = left[selection.doc].where(~selection.mask)
    return list(left.values())
