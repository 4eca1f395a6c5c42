"""Who says each quote."""

import numpy as np
from spacy.tokens import Doc

from ...annotations.cast import Mentions
from ...annotations.speech import Quotes, Speakers
from ...annotations.tokens import Tokens


def find_speakers(doc: Doc, *, min_confidence: float = 0.0) -> Speakers:
    """The first character that the narration names in each quote's paragraph."""
    quotes, mentions, tokens = Quotes.of(doc), Mentions.of(doc), Tokens.of(doc)
    paragraph = np.searchsorted(tokens.paragraph_starts, quotes.start, "right")
    narrated = quotes.row_at(mentions.start) < 0
    places = np.searchsorted(tokens.paragraph_starts, mentions.start[narrated], "right")
    named = dict(
        zip(places.tolist()[::-1], mentions.character[narrated].tolist()[::-1], strict=True)
    )
    speaker = [mentions.names[named[p]] if p in named else None for p in paragraph.tolist()]
    conversation = np.cumsum(np.diff(paragraph, prepend=paragraph[:1]) > 2)
    return Speakers(
        quotes.start,
        quotes.end,
        speaker,
        [None] * len(quotes),
        [name and "tag" for name in speaker],
        np.array([0.7 if name else 0.0 for name in speaker]),
        conversation,
    )
