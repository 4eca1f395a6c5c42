"""Word counts of books, chapters or samples of a fixed length: what Delta compares."""

import warnings
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import replace
from typing import Any, TypeAlias

import numpy as np
import pandas as pd
from spacy.tokens import Doc, SpanGroup

from ..analysis.selection import Selection, Text, selections
from ..analysis.terms import DROPPED, Terms, WordFilter
from ..annotations.chapters import Chapters, chapter_numbers
from ..errors import LitkitError, LitkitWarning
from .labels import listed
from .texts import EVERY_TOKEN, analyse_book

EVERY_WORD = replace(EVERY_TOKEN, keep_punctuation=False)

Books: TypeAlias = Text | Iterable[str] | Mapping[Any, str | Iterable[str]]
Unit: TypeAlias = str | int  # "book", "chapter", or a number of words


def word_counts(
    texts: Books, *, unit: Unit = "book", words: WordFilter = EVERY_WORD
) -> pd.DataFrame:
    """How often each group has each term, as the columns `group`, `term` and `count`.

    `texts` are strings, Docs, Spans or selections, or a mapping from names to those. A group is a
    "book", a "chapter", or a sample of `unit` words; the words after a book's last full sample are
    left out. Headings and front and back matter never count.
    """
    if unit not in ("book", "chapter") and not (isinstance(unit, int) and unit > 0):
        raise LitkitError(f'unit must be "book", "chapter" or a number of words, not {unit!r}.')
    tables, too_short = [], []
    for name, tokens in _books(texts, words, by_chapter=unit == "chapter"):
        if isinstance(unit, int):
            tokens = tokens.assign(part=np.arange(len(tokens)) // unit + 1)
            tokens = tokens[: len(tokens) // unit * unit]
        if tokens.empty:
            too_short.append(name)
            continue
        table = tokens.groupby(["part", "term"]).size().reset_index(name="count")
        suffix = "" if unit == "book" else " " + table["part"].astype(str)
        tables.append(table.assign(group=name + suffix)[["group", "term", "count"]])
    if not tables:
        raise LitkitError(f"No text has {unit if isinstance(unit, int) else 'any'} words to count.")
    if too_short:
        message = f"Left out for having too few words: {listed(too_short)}."
        warnings.warn(message, LitkitWarning, stacklevel=2)
    return pd.concat(tables, ignore_index=True)


def _books(
    texts: Books, words: WordFilter, *, by_chapter: bool
) -> Iterator[tuple[str, pd.DataFrame]]:
    """Each book's name, and a row for each of its words: the `term`, and the `part` it is in."""
    books: dict[str, list[Selection]] = defaultdict(list)
    for name, selection in selections(_one_by_one(_analysed(texts, words))):
        books[name].append(selection)
    terms: dict[Doc, Terms] = {}  # one Doc often gives many of the passages
    for name, passages in books.items():
        if by_chapter and len(passages) > 1:
            raise LitkitError(f"{name} is several Docs. To compare chapters, name each book.")
        tables = []
        for passage in passages:
            doc, tokens = passage.doc, passage.tokens
            if doc not in terms:
                terms[doc] = words.terms(doc)
            tokens = tokens[terms[doc].ids[tokens] != DROPPED]
            if by_chapter:
                Chapters.of(doc)
            columns = {
                "part": chapter_numbers(doc, tokens) if by_chapter else 1,
                "term": np.array(terms[doc].strings, object)[terms[doc].ids[tokens]],
            }
            tables.append(pd.DataFrame(columns))
        yield name, pd.concat(tables)


def _analysed(texts: Any, words: WordFilter) -> Any:
    """The same arrangement of texts, with each string made a Doc."""
    if isinstance(texts, str):
        return analyse_book(texts, words)
    if isinstance(texts, Mapping):
        return {name: _analysed(text, words) for name, text in texts.items()}
    if isinstance(texts, Iterator | list | tuple | pd.Series | SpanGroup):
        return [_analysed(text, words) for text in texts]
    return texts


def _one_by_one(texts: Any) -> Any:
    """The passages of a list are numbered, because those of one Doc would be joined."""
    if isinstance(texts, list) and not all(isinstance(text, Doc) for text in texts):
        return dict(enumerate(texts, 1))
    return texts
