"""How varied the vocabulary is."""

import numpy as np
import pandas as pd

from ...annotations.layer import Ints
from ..grouping import By
from ..options import at_least
from ..selection import Text
from ..terms import WordFilter
from .counting import ranks, ratio
from .stream import ALL_WORDS, Stream

WINDOW = 100


def diversity(
    text: Text, *, by: By = None, words: WordFilter = ALL_WORDS, window: int = WINDOW
) -> pd.DataFrame:
    """A row for each group: terms, types, ttr, mattr.

    The type-token ratio falls as a text grows. MATTR is its mean over every run of `window`
    terms, and does not. It is null for a group shorter than the window.
    """
    stream = Stream.read(text, by, words)
    columns = variety(stream, stream.kept, at_least(1, window=window))
    return stream.groups.label(np.arange(len(stream.groups)), columns)


def variety(stream: Stream, tokens: Ints, window: int) -> dict[str, np.ndarray]:
    """The columns of `diversity`, over some of a stream's tokens."""
    size = len(stream.groups)
    tokens = tokens[np.argsort(stream.group[tokens], kind="stable")]
    group = stream.group[tokens]
    position, terms = ranks(group) - 1, np.bincount(group, minlength=size)
    same_term = pd.Series(position).groupby(group * len(stream.strings) + stream.ids[tokens])
    previous = same_term.shift(fill_value=-1).to_numpy()
    types = np.bincount(group[previous < 0], minlength=size)
    # A token adds a type to each window that holds it and not the same term's last occurrence.
    windows = terms - window + 1
    new_in = np.minimum(position, windows[group] - 1) - np.maximum(previous, position - window)
    mattr = ratio(np.bincount(group, np.maximum(new_in, 0), size), windows * window)
    return {"terms": terms, "types": types, "ttr": ratio(types, terms), "mattr": mattr}
