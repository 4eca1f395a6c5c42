"""Labelled texts, checked, with labels of any type turned into class numbers."""

from collections.abc import Hashable, Iterable
from dataclasses import dataclass
from typing import Any, Self

import numpy as np
import pandas as pd

from ..annotations.layer import Floats, Ints
from ..errors import LitkitError
from .texts import Document, as_strings

_LISTED = 5
_FEW_CLASSES = 20


@dataclass(frozen=True, eq=False)
class Labelled:
    texts: list[str]
    classes: list[Any]  # sorted
    codes: Ints  # each text's index into `classes`

    @classmethod
    def of(cls, texts: Iterable[Document], labels: Iterable[Hashable]) -> Self:
        strings = as_strings(texts)
        values = one_for_each(labels, len(strings), "label")
        if empty := [place for place, text in enumerate(strings) if not text.strip()]:
            raise LitkitError(f"The text is empty at index {listed(empty)}. Fill in or remove it.")
        distinct = list(dict.fromkeys(values))
        try:
            classes = sorted(distinct)
        except TypeError:
            classes = sorted(distinct, key=str)
        if len(classes) < 2:
            found = f"only one class, {classes[0]!r}" if classes else "no examples"
            raise LitkitError(f"The data has {found}. A classifier needs two or more classes.")
        if len(classes) > max(len(values) / 2, _FEW_CLASSES):
            raise LitkitError(
                f"The {len(values)} texts have {len(classes)} different labels, too few examples "
                "of each to learn from. Is that the right column?"
            )
        if len(set(map(str, classes))) < len(classes):
            raise LitkitError(
                f"Some labels differ only in type: {listed(map(repr, classes))}. Use one type."
            )
        code = {label: place for place, label in enumerate(classes)}
        return cls(strings, classes, np.array([code[label] for label in values]))


def one_for_each(values: Iterable[Hashable], texts: int, what: str) -> list[Any]:
    """A label or a group for each text, as plain Python values."""
    plain = [value.item() if isinstance(value, np.generic) else value for value in values]
    if len(plain) != texts:
        raise LitkitError(f"There are {texts} texts but {len(plain)} {what}s. Give one for each.")
    if not all(isinstance(value, Hashable) for value in plain):
        raise LitkitError(f"Each text takes one {what}, not a list of them.")
    if missing := np.flatnonzero(pd.Series(plain, dtype=object).isna()).tolist():
        raise LitkitError(
            f"The {what} is missing at index {listed(missing)}. Fill in or remove it."
        )
    return plain


def class_index(classes: list[Any], label: Any) -> int:
    """The place of a class, given as itself or as it is written."""
    if label in classes:
        return classes.index(label)
    for spell in (str, lambda value: str(value).casefold()):
        if spell(label) in (names := list(map(spell, classes))):
            return names.index(spell(label))
    raise LitkitError(f"There is no class {label!r}. The classes are {listed(classes)}.")


def label_column(classes: list[Any], codes: Ints) -> pd.Series:
    return pd.Series(classes).take(codes).reset_index(drop=True)


def probability_columns(classes: list[Any], probabilities: Floats) -> dict[str, Floats]:
    return {f"p_{label}": column for label, column in zip(classes, probabilities.T, strict=True)}


def listed(items: Iterable[object]) -> str:
    """The first few items, for a message."""
    names = list(map(str, items))
    more = f" and {len(names) - _LISTED} more" if len(names) > _LISTED else ""
    return ", ".join(names[:_LISTED]) + more
