"""A row for each character, the most mentioned first."""

from collections import Counter
from typing import Any

import numpy as np
import pandas as pd
from spacy.tokens import Doc

from ...annotations.arrays import count_in
from ...annotations.cast import Mentions
from ...annotations.chapters import chapter_numbers
from ...annotations.speech import Speakers
from ...annotations.tokens import Tokens
from .columns import chapter_column, strings


def build(doc: Doc) -> pd.DataFrame:
    """`mentions` counts names and a narrator's "I". `words_spoken` is null without speakers."""
    mentions = Mentions.of(doc)
    return pd.DataFrame(
        {
            "character": strings(mentions.names),
            "aliases": pd.Series([list(found) for found in mentions.aliases], dtype=object),
            "mentions": mentions.counts(),
            "alias_counts": pd.Series(
                [list(found.values()) for found in mentions.aliases], dtype=object
            ),
            "gender": strings(mentions.genders),
            "narrator": mentions.narrates(),
            **_first_and_last_chapter(doc, mentions),
            "words_spoken": _words_spoken(doc, mentions.names),
        }
    )


def _first_and_last_chapter(doc: Doc, mentions: Mentions) -> dict[str, Any]:
    chapters = chapter_numbers(doc, mentions.start)
    last = np.zeros(len(mentions.names), np.int64)
    np.maximum.at(last, mentions.character, chapters)
    first = last.copy()
    np.minimum.at(first, mentions.character[chapters > 0], chapters[chapters > 0])
    return {
        "first_chapter": chapter_column(first),
        "last_chapter": chapter_column(last),
    }


def _words_spoken(doc: Doc, names: list[str]) -> Any:
    speakers = Speakers.get(doc)
    if speakers is None:
        return pd.array([None] * len(names), dtype="Int64")
    lengths = count_in(Tokens.of(doc).is_word, speakers.start, speakers.end)
    spoken: Counter[str | None] = Counter()
    for speaker, length in zip(speakers.speaker, lengths.tolist(), strict=True):
        spoken[speaker] += length
    return pd.array([spoken[name] for name in names], dtype="Int64")
