"""What a whole book's use of capitals says about each word: is it a name?"""

from dataclasses import dataclass
from typing import Self
from weakref import WeakKeyDictionary

import numpy as np

from ...annotations.layer import Bools, Ints
from ...annotations.tokens import Tokens
from ...text.abbreviations import TITLES

# Like a word in lower case, these are not followed by the start of a sentence.
_MID_SENTENCE = frozenset({",", ";", *(f"{title}." for title in TITLES)})


@dataclass(frozen=True)
class Capitals:
    """Counts for each type of `Tokens`, shared by all its spellings (Rose, ROSE and rose)."""

    has_capital: Bools  # of this spelling
    capitalised: Ints  # uses with a capital in mid-sentence
    lower: Ints  # uses in lower case

    @classmethod
    def of(cls, tokens: Tokens) -> Self:
        if tokens not in _CACHE:
            _CACHE[tokens] = cls._count(tokens)
        return _CACHE[tokens]

    @classmethod
    def _count(cls, tokens: Tokens) -> Self:
        types, size = tokens.types, len(tokens.types)
        is_lower = np.fromiter(map(str.islower, types), bool, size)
        has_capital = np.fromiter((word[0].isupper() for word in types), bool, size)
        leads_on = is_lower | np.fromiter(map(_MID_SENTENCE.__contains__, types), bool, size)
        # A line break may be a hard wrap; a paragraph starts afresh.
        ids = tokens.type_ids
        solid = (~tokens.is_space).nonzero()[0]
        in_middle = np.zeros(len(ids), bool)
        in_middle[solid[1:]] = leads_on[ids[solid[:-1]]]
        in_middle[tokens.paragraph_starts] = False

        numbers = dict(zip(tokens.forms, range(size), strict=True))
        form = np.fromiter(map(numbers.__getitem__, tokens.forms), np.int64, size)
        capitalised = np.bincount(form[ids[in_middle & has_capital[ids]]], minlength=size)
        lower = np.bincount(form[ids[is_lower[ids]]], minlength=size)
        return cls(has_capital, capitalised[form], lower[form])

    @property
    def is_name(self) -> Bools:
        """Whether each type has a capital in mid-sentence, and is never in lower case."""
        return (self.capitalised > 0) & (self.lower == 0)


_CACHE: WeakKeyDictionary = WeakKeyDictionary()
