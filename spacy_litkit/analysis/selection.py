"""The one way that analyses take their text, narrow it and group it.

An analysis calls `grouped(text, by)`, works on each part's token positions, and hands its rows to
`Groups.label`, which puts the grouping columns in front.
"""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, TypeAlias

import numpy as np
import pandas as pd
from spacy.tokens import Doc, Span

from ..annotations.chapters import Chapters, chapter_numbers, in_body
from ..annotations.layer import Bools, Ints, covered
from ..annotations.source import metadata
from ..annotations.speech import Speakers
from ..annotations.tokens import Tokens
from ..errors import LitkitError
from .conditions import in_chapters, in_sentences_about, in_speech, one_or_many, spoken_by
from .tables.columns import strings

MODES = ("narration", "speech")
GROUPINGS = ("book", "chapter", "speaker", "mode")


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
By: TypeAlias = str | Sequence[str] | None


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


@dataclass(frozen=True, eq=False)
class Part:
    """One Doc's share of the text."""

    doc: Doc
    tokens: Ints  # positions in the Doc, in the order given
    group: Ints  # for each of those, a row of `Groups.keys`


@dataclass(frozen=True, eq=False)
class Groups:
    """A text, with each of its tokens in one group."""

    keys: pd.DataFrame  # a row for each group, in order; ungrouped, one row with no columns
    parts: list[Part]

    def __len__(self) -> int:
        return len(self.keys)

    def label(self, group: Ints, columns: Mapping[str, Any]) -> pd.DataFrame:
        """A table of `columns` after the grouping columns, given each row's group."""
        keys = {name: column.array.take(group) for name, column in self.keys.items()}
        return pd.DataFrame({**keys, **columns})


def grouped(text: Text, by: By = None, *, keep_books: bool = False) -> Groups:
    """Any text, grouped by one or more of `GROUPINGS`.

    Chapters and speakers belong to a book, so with several books they are grouped by book too,
    as is anything with `keep_books`. Grouping by speaker leaves out all but attributed speech.
    """
    books = selections(text)
    names = list(dict.fromkeys(one_of(name, GROUPINGS, "by") for name in one_or_many(by or ())))
    titles = list(dict.fromkeys(title for title, _ in books))
    keep_books = keep_books or "chapter" in names or "speaker" in names
    if len(titles) > 1 and keep_books and "book" not in names:
        names.insert(0, "book")

    split = [_split(selection, title, names) for title, selection in books]
    order = {title: place for place, title in enumerate(titles)}
    keys = sorted(
        {key for _, _, own in split for key in own} if names else {()},
        key=lambda key: [order[v] if n == "book" else v for n, v in zip(names, key, strict=True)],
    )
    row = {key: place for place, key in enumerate(keys)}
    parts = [
        Part(selection.doc, tokens, np.array([row[key] for key in own], np.int64)[group])
        for (_, selection), (tokens, group, own) in zip(books, split, strict=True)
    ]
    columns = {
        name: (_integers if name == "chapter" else strings)([key[place] for key in keys])
        for place, name in enumerate(names)
    }
    return Groups(pd.DataFrame(columns, index=pd.RangeIndex(len(keys))), parts)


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


def _split(
    selection: Selection, title: str, names: list[str]
) -> tuple[Ints, Ints, list[tuple[Any, ...]]]:
    """The tokens that belong to a group, the group of each, and each group's key."""
    tokens = selection.tokens
    if set(names) <= {"book"}:
        return tokens, np.zeros(len(tokens), np.int64), [(title,) * len(names)]
    codes, values = zip(
        *(_values(selection.doc, tokens, name, title) for name in names), strict=True
    )
    known = np.min(codes, axis=0) >= 0
    shape = [max(len(own), 1) for own in values]
    group, distinct = pd.factorize(np.ravel_multi_index([code[known] for code in codes], shape))
    columns = zip(values, np.unravel_index(distinct, shape), strict=True)
    keys = zip(*([own[code] for code in used] for own, used in columns), strict=True)
    return tokens[known], group, list(keys)


def _values(doc: Doc, tokens: Ints, name: str, title: str) -> tuple[Ints, Sequence[Any]]:
    """Each token's index into the values of one grouping, or -1; and those values."""
    if name == "chapter":
        numbers = chapter_numbers(doc, tokens)
        return numbers - 1, range(1, numbers.max(initial=0) + 1)
    if name == "mode":
        return in_speech(doc)[tokens].astype(np.int64), MODES
    if name == "speaker":
        speakers = Speakers.of(doc)
        codes, people = pd.factorize(np.array(speakers.speaker, object))
        return np.append(codes, -1)[speakers.row_at(tokens)], people.tolist()
    return np.zeros(len(tokens), np.int64), [title]


def _integers(values: list[int]) -> Any:
    return pd.array(values, dtype="Int64")


def one_of(value: Any, choices: Sequence[str], option: str) -> str:
    if not isinstance(value, str) or value.lower() not in choices:
        raise LitkitError(f"{option} must be one of {', '.join(choices)}, not {value!r}.")
    return value.lower()
