"""A row for each chapter, from its heading on."""

import numpy as np
import pandas as pd
from spacy.tokens import Doc

from ...annotations.chapters import Chapters, in_body
from ...annotations.layer import Bools, Ints
from ...annotations.tokens import Tokens
from .columns import place_columns, strings


def build(doc: Doc) -> pd.DataFrame:
    chapters = Chapters.of(doc)
    place = place_columns(doc, chapters.start, chapters.end)
    return pd.DataFrame(
        {
            "start": place["start"],
            "end": place["end"],
            "number": np.arange(1, len(chapters) + 1),
            "heading": strings(chapters.heading),
            "title": strings(chapters.title),
            "part": strings(chapters.part),
            "words": count(Tokens.of(doc).is_word & in_body(doc), chapters.start, chapters.end),
        }
    )


def count(chosen: Bools, starts: Ints, ends: Ints) -> Ints:
    """How many of the chosen tokens each range holds."""
    before = np.append(0, np.cumsum(chosen))
    return before[ends] - before[starts]
