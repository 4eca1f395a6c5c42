"""The one way that analyses take their text and narrow it."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from typing import Any, TypeAlias

import numpy as np
from spacy.tokens import Doc, Span

from ..annotations.chapters import Chapters, in_body
from ..annotations.layer import Bools, Ints, covered
from ..annotations.source import metadata
from ..annotations.tokens import Tokens
from ..errors import LitkitError
from .conditions import in_chapters, in_sentences_about, in_speech, spoken_by
from .options import one_of

MODES = ("narration", "speech")


@dataclass(frozen=True, eq=False)
class Selection:
    """Some of a Doc's tokens. It iterates as Spans, one for each unbroken stretch."""

    doc: Doc
    start: Ints
    end: Ints

    @property
    def tokens(self) -> Ints:
        """The position of each selected token."""
        lengths = self.end - self.start
        skipped = self.end - np.cumsum(lengths)
        return np.arange(lengths.sum()) + np.repeat(skipped, lengths)

    @property
    def mask(self) -> Bools:
        """Whether each token of the Doc is selected."""
        return covered(self.start, self.end, len(self.doc))

    def where(self, mask: Bools) -> "Selection":
        """The selected tokens for which a mask over the Doc is true."""
        edges = np.flatnonzero(np.diff(self.mask & mask, prepend=False, append=False))
        return Selection(self.doc, edges[::2], edges[1::2])

    def __iter__(self) -> Iterator[Span]:
        return map(Span, [self.doc] * len(self), self.start.tolist(), self.end.tolist())

    def __len__(self) -> int:
        return len(self.start)

    def __repr__(self) -> str:
        return f"<Selection of {(self.end - self.start).sum():,} tokens in {len(self):,} spans>"


Passage: TypeAlias = Doc | Span | Selection
Text: TypeAlias = Passage | Iterable[Passage] | Mapping[Any, Passage | Iterable[Passage]]


def select(
    text: Passage,
    *,
    chapter: int | Iterable[int] | None = None,
    speaker: str | Iterable[str] | None = None,
    mode: str | None = None,
    about: str | Iterable[str] | None = None,
    body_only: bool = True,
) -> Selection:
    """The part of a Doc, Span or selection that meets every condition given.

    `chapter` counts from 1. `speaker` takes what a character says, and `about` the sentences that
    mention one; several names mean any of them. `mode` is "speech" or "narration". Headings and
    front and back matter are left out unless `body_only` is false.
    """
    selection = _whole(text)
    doc = selection.doc
    keep = in_body(doc) if body_only and text is not selection else np.ones(len(doc), bool)
    if chapter is not None:
        keep &= in_chapters(doc, chapter)
    if speaker is not None:
        keep &= spoken_by(doc, speaker)
    if mode is not None:
        keep &= in_speech(doc) == (one_of(mode, MODES, "mode") == "speech")
    if about is not None:
        keep &= in_sentences_about(doc, about)
    return _trimmed(selection.where(keep))


def selections(text: Text) -> list[tuple[str, Selection]]:
    """Any text as one selection for each Doc, with the name of its book.

    A book is named by its key in a mapping, or else by its title or its number in the sequence.
    """
    if isinstance(text, Mapping):
        return [(str(name), one) for name, book in text.items() for one in _by_doc(book)]
    named: dict[str, Selection] = {}
    for number, selection in enumerate(_by_doc(text), 1):
        name = metadata(selection.doc).get("title", str(number))
        named[f"{name} ({number})" if name in named else name] = selection
    return list(named.items())


def by_book(text: Text) -> dict[str, list[Selection]]:
    """Any text by the names of its books, in a form that can be read more than once."""
    named: dict[str, list[Selection]] = {}
    for name, selection in selections(text):
        named.setdefault(name, []).append(selection)
    return named


def _by_doc(text: Any) -> list[Selection]:
    """Passages of one Doc are joined, so that thousands of Spans cost no more than their Doc."""
    many = isinstance(text, Iterable) and not isinstance(text, Passage | str | bytes)
    passages: dict[Doc, list[tuple[Selection, bool]]] = {}
    for passage in text if many else [text]:
        selection = _whole(passage)
        passages.setdefault(selection.doc, []).append((selection, selection is passage))
    return [_joined(doc, own) for doc, own in passages.items()]


def _joined(doc: Doc, passages: list[tuple[Selection, bool]]) -> Selection:
    """The union of passages. Those that are not already selections are cut to the book's body."""
    if len(passages) == 1 and (passages[0][1] or Chapters.get(doc) is None):
        return passages[0][0]
    keep = np.zeros(len(doc), bool)
    body = in_body(doc)
    for selection, as_it_is in passages:
        for start, end in zip(selection.start.tolist(), selection.end.tolist(), strict=True):
            keep[start:end] |= as_it_is or body[start:end]
    return _whole(doc).where(keep)


def _trimmed(selection: Selection) -> Selection:
    """Without white space at the ends of its Spans, or as a Span, as it is between two quotes."""
    tokens = Tokens.of(selection.doc)
    start, end = tokens.trim(selection.start, selection.end)
    solid = (end - start > 1) | ~tokens.is_space[start]
    return Selection(selection.doc, start[solid], end[solid])


def _whole(passage: Passage) -> Selection:
    if isinstance(passage, Selection):
        return passage
    if isinstance(passage, Doc):
        return Selection(passage, np.array([0]), np.array([len(passage)]))
    if isinstance(passage, Span):
        return Selection(passage.doc, np.array([passage.start]), np.array([passage.end]))
    remedy = " Call nlp(text) first." if isinstance(passage, str) else ""
    raise LitkitError(
        f"Expected a Doc, a Span or a selection, not a {type(passage).__name__}.{remedy}"
    )
