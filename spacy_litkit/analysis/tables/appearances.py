"""A row for each character and each chapter that mentions them."""

import numpy as np
import pandas as pd
from spacy.tokens import Doc

from ...annotations.cast import Mentions
from ...annotations.chapters import chapter_numbers
from .columns import chapter_column, strings


def build(doc: Doc) -> pd.DataFrame:
    mentions = Mentions.of(doc)
    chapters = chapter_numbers(doc, mentions.start)
    width = chapters.max(initial=0) + 1
    cells, counts = np.unique(mentions.character * width + chapters, return_counts=True)
    character, chapter = np.divmod(cells, width)
    return pd.DataFrame(
        {
            "character": strings(mentions.names).take(character),
            "chapter": chapter_column(chapter),
            "mentions": counts,
        }
    )
