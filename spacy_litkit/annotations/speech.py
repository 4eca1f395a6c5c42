"""Quoted speech, and who says it."""

from collections.abc import Iterable
from dataclasses import dataclass

from .layer import Floats, Ints, SpanLayer

# How a speaker was found, from the most direct way to the least.
METHODS = (
    "tag",  # said Ann; said I
    "pronoun",  # she said
    "description",  # said her aunt
    "action",  # Ann rose. "No."
    "conversation",  # from the turns around it, and from forms of address
)


@dataclass(frozen=True)
class Quotes(SpanLayer):
    """A row for each unbroken stretch of speech, with its marks."""

    key = "quotes"
    component = "litkit_quotes"


@dataclass(frozen=True)
class Speakers(SpanLayer):
    """A row for each quote. People are named as in `Mentions.names`, and are None if unknown."""

    key = "speakers"
    component = "litkit_speakers"

    speaker: list[str | None]
    addressee: list[str | None]
    method: list[str | None]  # one of METHODS
    confidence: Floats  # the chance that the speaker is right; 0 if there is none
    conversation: Ints  # quotes of one exchange share a number, which rises through the book

    def labels(self) -> Iterable[str]:
        return [name or "" for name in self.speaker]
