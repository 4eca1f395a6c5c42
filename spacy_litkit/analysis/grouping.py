"""The one way that analyses group their text.

An analysis calls `grouped(text, by)`, works on each part's token positions, and hands its rows to
`Groups.label`, which puts the grouping columns in front.
"""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any, TypeAlias

import numpy as np
import pandas as pd
from spacy.tokens import Doc

from ..annotations.chapters import chapter_numbers
from ..annotations.layer import Ints
from ..annotations.speech import Speakers
from .conditions import in_speech
from .options import one_of, one_or_many
from .selection import MODES, Selection, Text, selections
from .tables.columns import strings

GROUPINGS = ("book", "chapter", "speaker", "mode")

By: TypeAlias = str | Sequence[str] | None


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
