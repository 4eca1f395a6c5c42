"""A row for each chapter, from its heading on."""

import numpy as np
import pandas as pd
from spacy.tokens import Doc

from ...annotations.arrays import count_in
from ...annotations.chapters import Chapters, in_body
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
            "words": count_in(Tokens.of(doc).is_word & in_body(doc), chapters.start, chapters.end),
        }
    )
