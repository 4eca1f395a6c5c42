"""Quoted speech, and who says it."""

from collections.abc import Iterable
from dataclasses import dataclass

from .layer import Floats, Ints, SpanLayer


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
    method: list[str | None]
    confidence: Floats
    conversation: Ints  # quotes of one exchange share a number, which rises through the book

    def labels(self) -> Iterable[str]:
        return [name or "" for name in self.speaker]
