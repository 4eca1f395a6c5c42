"""Chapters, and the body of the book that statistics count."""

from collections.abc import Iterable
from dataclasses import dataclass

import numpy as np
from spacy.tokens import Doc

from .layer import Bools, Ints, SpanLayer, covered


@dataclass(frozen=True)
class Chapters(SpanLayer):
    """Each chapter from its heading on. Row 0 is chapter 1, whatever the book calls it."""

    key = "chapters"
    component = "litkit_chapters"

    body_start: Ints  # the first token after the heading
    title: list[str | None]
    part: list[str | None]
    heading: list[str | None]  # as printed, with its title
    # The start and end of each stretch of story. An opening with no heading is in no chapter.
    story: Ints

    def labels(self) -> Iterable[str]:
        return [str(row + 1) for row in range(len(self))]


@dataclass(frozen=True)
class Matter(SpanLayer):
    """What is neither story nor a chapter's heading."""

    key = "matter"
    component = "litkit_chapters"

    kind: list[str]  # "front", "back", or "part" for the heading of a part
    title: list[str | None]

    def labels(self) -> Iterable[str]:
        return self.kind


def chapter_numbers(doc: Doc, tokens: Ints) -> Ints:
    """The chapter of each token, from 1; 0 outside them all. With no chapters, all are in 1."""
    chapters = Chapters.get(doc)
    return np.ones(len(tokens), np.int64) if chapters is None else chapters.row_at(tokens) + 1


def in_body(doc: Doc) -> Bools:
    """Whether each token is story: not a heading, nor front or back matter."""
    chapters = Chapters.get(doc)
    if chapters is None:
        return np.ones(len(doc), bool)
    return covered(chapters.story[:, 0], chapters.story[:, 1], len(doc))
