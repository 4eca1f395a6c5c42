"""A Doc's tokens as arrays.

A novel has twenty tokens for each distinct one, so work is done once for each type and then
gathered by token.
"""

from collections.abc import Callable, Container
from functools import cached_property
from typing import Any, Self
from weakref import WeakKeyDictionary

import numpy as np
from numpy.typing import DTypeLike, NDArray
from spacy.attrs import ORTH, SENT_START, SPACY
from spacy.tokens import Doc

from ..errors import MissingAnnotationError
from ..text.paragraphs import paragraph_breaks
from ..text.typography import straighten
from .arrays import number_hashes
from .layer import Bools, Ints

_SOURCES = {
    "SENT_START": ("sentence boundaries", "litkit_sentencizer"),
    "TAG": ("tags", "litkit_tagger"),
    "POS": ("parts of speech", "litkit_tagger"),
    "LEMMA": ("lemmas", "litkit_lemmatizer"),
}


class Tokens:
    """What tokenising alone decides. Get it with `Tokens.of(doc)`, which builds it once."""

    def __init__(self, doc: Doc) -> None:
        orths, spaces = doc.to_array([ORTH, SPACY]).reshape(-1, 2).T
        distinct, self.type_ids = number_hashes(orths)
        strings = doc.vocab.strings
        self.types: list[str] = [strings[orth] for orth in distinct.tolist()]
        self.space_after: Bools = spaces.astype(bool)
        lengths = self.map(len, np.int64)
        # Character offsets into the Doc's own text.
        self.end: Ints = (lengths + self.space_after).cumsum() - self.space_after
        self.start: Ints = self.end - lengths

    @classmethod
    def of(cls, doc: Doc) -> Self:
        tokens = _CACHE.get(doc)
        if tokens is None or len(tokens) != len(doc):
            tokens = _CACHE[doc] = cls(doc)
        return tokens

    def __len__(self) -> int:
        return len(self.type_ids)

    def map(self, function: Callable[[str], Any], dtype: DTypeLike = bool) -> NDArray[Any]:
        """`function` of each token's text."""
        return np.fromiter(map(function, self.types), dtype, len(self.types))[self.type_ids]

    def among(self, forms: Container[str]) -> Bools:
        """Whether each token's form is one of `forms`."""
        found = np.fromiter(map(forms.__contains__, self.forms), bool, len(self.types))
        return found[self.type_ids]

    @cached_property
    def forms(self) -> list[str]:
        """Each type in lower case, with straight quotes."""
        return [straighten(word.lower()) for word in self.types]

    @cached_property
    def words(self) -> list[str]:
        """Each token's text."""
        return np.array(self.types, object)[self.type_ids].tolist()

    @cached_property
    def text(self) -> str:
        """`doc.text`, at a tenth of the cost."""
        spellings = np.array([*self.types, *(word + " " for word in self.types)], object)
        return "".join(spellings[self.type_ids + len(self.types) * self.space_after].tolist())

    @cached_property
    def is_space(self) -> Bools:
        return self.map(str.isspace)

    @cached_property
    def is_word(self) -> Bools:
        return self.map(is_word)

    @cached_property
    def paragraph_starts(self) -> Ints:
        """Each paragraph's first token. White space belongs to the paragraph before it."""
        if not len(self):
            return self.start
        starts = self.start.searchsorted(paragraph_breaks(self.text))
        is_inside = (starts > self.is_space.argmin()) & (starts < len(self))
        return np.concatenate([[0], starts[is_inside]])

    def trim(self, starts: Ints, ends: Ints) -> tuple[Ints, Ints]:
        """Ranges of tokens without a white-space token at either end, unless it stands alone."""
        ends = ends - (self.is_space[ends - 1] & (ends - starts > 1))
        return starts + (self.is_space[starts] & (ends - starts > 1)), ends

    def texts(self, starts: Ints, ends: Ints) -> list[str]:
        """The text of each range of tokens. No range may be empty."""
        text = self.text
        bounds = zip(self.start[starts].tolist(), self.end[ends - 1].tolist(), strict=True)
        return [text[start:end] for start, end in bounds]


_CACHE: WeakKeyDictionary[Doc, Any] = WeakKeyDictionary()


def is_word(token: str) -> bool:
    """Whether a token has a letter or a digit."""
    return token.isalnum() or any(map(str.isalnum, token))


def require(doc: Doc, attribute: str) -> None:
    """Name the component to add if the Doc lacks SENT_START, TAG, POS or LEMMA."""
    if not doc.has_annotation(attribute):
        raise MissingAnnotationError(*_SOURCES[attribute])


def attribute_types(doc: Doc, attribute: str) -> tuple[list[str], Ints]:
    """The distinct values of TAG, POS or LEMMA, and each token's index into them."""
    require(doc, attribute)
    distinct, ids = number_hashes(doc.to_array(attribute))
    return [doc.vocab.strings[value] for value in distinct.tolist()], ids


def sentence_bounds(doc: Doc) -> tuple[Ints, Ints]:
    """The first token of each sentence, and the token after its last."""
    if len(doc) > 1:
        require(doc, "SENT_START")
    is_start = doc.to_array(SENT_START) == 1
    is_start[:1] = True
    bounds = np.concatenate([is_start.nonzero()[0], [len(doc)]])
    return bounds[:-1], bounds[1:]
