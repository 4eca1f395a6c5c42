"""A row for each unbroken stretch of speech."""

import pandas as pd
from spacy.tokens import Doc

from ...annotations.speech import Quotes, Speakers
from .columns import place_columns, strings, text_column


def build(doc: Doc) -> pd.DataFrame:
    """Without litkit_speakers, the columns from `speaker` on are null."""
    speakers = Speakers.get(doc)
    quotes = Quotes.of(doc) if speakers is None else speakers

    def column(name: str) -> object:
        return [None] * len(quotes) if speakers is None else getattr(speakers, name)

    speaker = strings(column("speaker"))
    return pd.DataFrame(
        {
            **place_columns(doc, quotes.start, quotes.end),
            "text": text_column(doc, quotes.start, quotes.end),
            "speaker": speaker,
            "method": strings(column("method")),
            "confidence": pd.Series(column("confidence"), dtype=float).mask(speaker.isna()),
            "addressee": strings(column("addressee")),
            "conversation": pd.array(column("conversation"), dtype="Int64"),
        }
    )
