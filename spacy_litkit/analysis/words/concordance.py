"""A word or a phrase in its contexts."""

import numpy as np
import pandas as pd

from ...annotations.tokens import Tokens
from ..grouping import By
from ..options import at_least
from ..selection import Text
from ..tables.columns import strings
from ..terms import WordFilter
from .search import find
from .stream import ALL_TOKENS, Stream

WIDTH = 40


def concordance(
    text: Text, query: str, *, by: By = None, words: WordFilter = ALL_TOKENS, width: int = WIDTH
) -> pd.DataFrame:
    """Each match, in the order of the text: start, end, chapter, left, match, right.

    The context is the whole tokens within `width` characters, on one line, whether they are
    selected or not.
    """
    width = at_least(0, width=width)
    stream = Stream.read(text, by, words, places=True)
    first, last = find(stream, query, words)
    lines: dict[str, list[str]] = {"left": [], "match": [], "right": []}
    for doc, starts, ends in stream.in_docs(first, last):
        tokens = Tokens.of(doc)
        start, end, reach = tokens.start[starts], tokens.end[ends - 1], min(width, len(tokens.text))
        before = tokens.start[np.searchsorted(tokens.start, start - reach)]
        after = tokens.end[np.searchsorted(tokens.end, end + reach, "right") - 1]
        for name, a, b in (("left", before, start), ("match", start, end), ("right", end, after)):
            bounds = zip(a.tolist(), b.tolist(), strict=True)
            lines[name] += [" ".join(tokens.text[a:b].split()) for a, b in bounds]
    return stream.places(first, last, {name: strings(own) for name, own in lines.items()})
