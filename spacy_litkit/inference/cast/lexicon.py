"""What a capitalised word usually names, before any book is read.

scripts/build_name_lexicon.py builds the list.
"""

import unicodedata
from enum import IntEnum
from functools import cache, lru_cache
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np

LEXICON = Path(__file__).with_name("lexicon.npz")
WIDTH = 16  # every listed word is shorter


class Kind(IntEnum):
    UNKNOWN = 0
    MALE = 1  # a first name
    FEMALE = 2
    PERSON = 3  # any other name of a person
    PLACE = 4
    PEOPLE = 5  # a nation or a creed
    THING = 6


class Word(NamedTuple):
    kind: Kind = Kind.UNKNOWN
    personal: float = 0.5  # the chance that it names a person when it has a capital
    common: bool = False  # whether it is commoner without one

    @property
    def is_ordinary(self) -> bool:
        """Whether it would need no capital inside a sentence, or would name a thing there."""
        return self.common or self.kind == Kind.THING

    @property
    def is_first_name(self) -> bool:
        return self.kind in (Kind.MALE, Kind.FEMALE)


@lru_cache(maxsize=1 << 15)
def look_up(form: str) -> Word:
    """What is known of a word, given in lower case."""
    columns = _columns()
    plain = unicodedata.normalize("NFKD", form).encode("ascii", "ignore")[:WIDTH]
    row = columns["words"].searchsorted(plain, "right") - 1
    if columns["words"][row] != plain:
        return Word()
    personal = int(columns["personal_tenths"][row]) / 10
    return Word(Kind(columns["kind"][row]), personal, bool(columns["common"][row]))


@cache
def _columns() -> dict[str, Any]:
    with np.load(LEXICON) as arrays:
        return dict(arrays)
