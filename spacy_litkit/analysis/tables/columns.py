"""Columns that many tables share."""

from typing import Any

import pandas as pd
from spacy.tokens import Doc

from ...annotations.chapters import chapter_numbers
from ...annotations.layer import Ints
from ...annotations.source import source_offsets
from ...annotations.tokens import Tokens


def place_columns(doc: Doc, starts: Ints, ends: Ints) -> dict[str, Any]:
    """`start`, `end` and `chapter` for ranges of tokens, without white space at their ends."""
    start, end = source_offsets(doc, *Tokens.of(doc).trim(starts, ends))
    return {"start": start, "end": end, "chapter": chapter_column(chapter_numbers(doc, starts))}


def chapter_column(numbers: Ints) -> Any:
    """Numbers of chapters, with a null for what is outside them all."""
    return pd.arrays.IntegerArray(numbers, numbers == 0)


def text_column(doc: Doc, starts: Ints, ends: Ints) -> Any:
    """The Doc's text for ranges of tokens, without white space at their ends."""
    tokens = Tokens.of(doc)
    return strings(tokens.texts(*tokens.trim(starts, ends)))


def strings(values: Any) -> Any:
    """A column of strings, with the same type when it is empty or all null."""
    return pd.array(values, dtype="str")
