"""A row for each place where a character is named, or where a narrator says "I"."""

import pandas as pd
from spacy.tokens import Doc

from ...annotations.cast import KINDS, Mentions
from .columns import place_columns, strings, text_column


def build(doc: Doc) -> pd.DataFrame:
    mentions = Mentions.of(doc)
    return pd.DataFrame(
        {
            **place_columns(doc, mentions.start, mentions.end),
            "character": strings(mentions.names).take(mentions.character),
            "kind": strings(KINDS).take(mentions.kind),
            "text": text_column(doc, mentions.start, mentions.end),
        }
    )
