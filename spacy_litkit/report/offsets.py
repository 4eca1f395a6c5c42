"""Offsets into the text that the page shows."""

import numpy as np
from numpy.typing import ArrayLike
from spacy.tokens import Doc

from ..annotations.layer import Ints
from ..annotations.source import source_offsets
from ..annotations.tokens import Tokens

_LAST_SINGLE_UNIT = 0xFFFF


class PageOffsets:
    """JavaScript counts UTF-16 units, of which an emoji has two."""

    def __init__(self, doc: Doc) -> None:
        tokens = Tokens.of(doc)
        points = np.frombuffer(tokens.text.encode("utf-32-le"), "<u4")
        doubles = np.flatnonzero(points > _LAST_SINGLE_UNIT)
        self.start: Ints = tokens.start + np.searchsorted(doubles, tokens.start)
        self.end: Ints = tokens.end + np.searchsorted(doubles, tokens.end)
        self._tokens = tokens
        index = np.arange(len(doc))
        self._source = source_offsets(doc, index, index + 1)

    def of_tokens(self, starts: Ints, ends: Ints) -> dict[str, list[int]]:
        """The columns `start` and `end` for ranges of tokens."""
        starts, ends = self._tokens.trim(starts, ends)
        return {"start": self.start[starts].tolist(), "end": self.end[ends - 1].tolist()}

    def of_source(self, starts: ArrayLike, ends: ArrayLike) -> dict[str, list[int]]:
        """The same for the `start` and `end` of a table, which point into the user's string."""
        first = np.searchsorted(self._source[0], starts)
        return self.of_tokens(first, np.searchsorted(self._source[1], ends, "right"))
