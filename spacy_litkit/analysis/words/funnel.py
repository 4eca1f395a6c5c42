"""What the word filter keeps, and what each of its stages takes away."""

import numpy as np
import pandas as pd

from ..grouping import By
from ..selection import Text
from ..tables.columns import strings
from ..terms import DROPPED, WordFilter
from .counting import tally
from .stream import CONTENT_WORDS, Stream


def terms(text: Text, *, by: By = None, words: WordFilter = CONTENT_WORDS) -> pd.DataFrame:
    """A row for each token that the filter keeps, in order: start, end, chapter, term."""
    stream = Stream.read(text, by, words, places=True)
    kept = stream.kept
    return stream.places(kept, kept, {"term": strings(stream.strings).take(stream.ids[kept])})


def funnel(text: Text, *, by: By = None, words: WordFilter = CONTENT_WORDS) -> pd.DataFrame:
    """What is left after each stage of the filter: stage, tokens, types."""
    stream = Stream.read(text, by, words)
    size = len(stream.groups)
    stages, tokens, types = [], [], []
    for stage, left in words.stages(stream.docs):
        ids = left.ids[stream.place]
        group, ids = stream.group[ids != DROPPED], ids[ids != DROPPED]
        stages.append(stage)
        tokens.append(np.bincount(group, minlength=size))
        types.append(np.bincount(group[tally(group, ids)[0]], minlength=size))
    return stream.groups.label(
        np.repeat(np.arange(size), len(stages)),
        {
            "stage": strings(stages * size),
            "tokens": np.ravel(tokens, order="F"),
            "types": np.ravel(types, order="F"),
        },
    )
