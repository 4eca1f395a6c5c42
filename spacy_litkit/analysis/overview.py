"""A book's headline figures."""

from dataclasses import dataclass

import numpy as np
from spacy.tokens import Doc

from ..annotations.cast import Mentions
from ..annotations.chapters import Chapters, in_body
from ..annotations.layer import covered
from ..annotations.sentiment import Sentiment
from ..annotations.source import metadata
from ..annotations.speech import Quotes
from ..annotations.tokens import Tokens, sentence_bounds


@dataclass(frozen=True)
class Overview:
    """Figures for the body of the book. Each is None if no component has found it."""

    title: str | None
    author: str | None
    language: str | None
    chapters: int | None
    sentences: int | None
    words: int
    characters: int | None
    quotes: int | None
    speech_share: float | None  # of the words
    sentiment: float | None  # the mean compound score of the sentences


def overview(doc: Doc) -> Overview:
    """The title, author and headline figures of a book."""
    about, body = metadata(doc), in_body(doc)
    words = Tokens.of(doc).is_word & body
    chapters, mentions, quotes = Chapters.get(doc), Mentions.get(doc), Quotes.get(doc)
    has_sentences = doc.has_annotation("SENT_START")
    return Overview(
        title=about.get("title"),
        author=about.get("author"),
        language=about.get("language"),
        chapters=None if chapters is None else len(chapters),
        sentences=int(body[sentence_bounds(doc)[0]].sum()) if has_sentences else None,
        words=int(words.sum()),
        characters=None if mentions is None else len(mentions.names),
        quotes=None if quotes is None else len(quotes),
        speech_share=(
            None if quotes is None else _mean(covered(quotes.start, quotes.end, len(doc))[words])
        ),
        sentiment=(
            None
            if (scored := Sentiment.get(doc)) is None
            else _mean(scored.scoring()["scores"]["compound"][body[scored.start]])
        ),
    )


def _mean(values: np.ndarray) -> float | None:
    return float(values.mean()) if len(values) else None
