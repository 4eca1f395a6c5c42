"""Text as VADER's words, with what each distinct word means to it worked out only once."""

import re
from dataclasses import dataclass
from functools import reduce
from itertools import repeat
from operator import iconcat
from string import punctuation

import numpy as np
from numpy.typing import NDArray
from vaderSentiment.vaderSentiment import SentiText

from ...annotations.layer import Ints
from .marks import unglue
from .rules import Rules, is_modifier

CHARGED, MODIFIER, BUT = 1, 2, 4  # flags; a charged word is one in the lexicon

_ONE_WORD = re.compile(r"[A-Za-z]+(?:['-][A-Za-z]+)*[ -/:-@]*")  # and the ASCII marks after it
_EMOTICON_LETTERS = 2  # VADER leaves the marks on anything as short as this
_bare = SentiText._strip_punc_if_word


@dataclass(frozen=True)
class Words:
    """The words of many texts in one run. A text's are from `bounds[row]` to `bounds[row + 1]`."""

    spellings: list[str]
    kinds: NDArray[np.uint8]
    bounds: Ints

    def find(self, kind: int) -> Ints:
        return (self.kinds & kind).nonzero()[0]

    def rows(self, places: Ints) -> Ints:
        return self.bounds.searchsorted(places, "right") - 1

    def in_capitals(self, row: int) -> bool:
        return all(map(str.isupper, self.spellings[self.bounds[row] : self.bounds[row + 1]]))


class Vocabulary(dict[str, tuple[str, ...]]):
    """The words in each run of characters between spaces. It learns them as it meets them."""

    def __init__(self, rules: Rules, *, mend: bool) -> None:
        self.lexicon: dict[str, float] = rules.lexicon
        self.emojis: dict[str, str] = rules.emojis
        self.meaningful = rules.meaningful
        self.mend = mend
        self.kinds: dict[str, int] = {}  # by spelling, so that a look-up needs no change of case

    def read(self, texts: list[str]) -> Words:
        spellings: list[str] = []
        ends = [len(reduce(iconcat, map(self.__getitem__, t.split()), spellings)) for t in texts]
        kinds = bytes(map(self.kinds.get, spellings, repeat(0)))
        return Words(spellings, np.frombuffer(kinds, np.uint8), np.array([0, *ends]))

    def __missing__(self, chunk: str) -> tuple[str, ...]:
        word = chunk.strip(punctuation)
        if word.isalpha() and word.isascii() and len(word) > _EMOTICON_LETTERS:
            if word.lower() in self.meaningful:
                self._learn(word)
            words = self[chunk] = (word,)
            return words
        found = (_bare(chunk),) if _ONE_WORD.fullmatch(chunk) else self._split(chunk)
        for word in found:
            self._learn(word)
        self[chunk] = found  # last, so that another thread never sees a word that is half learnt
        return found

    def _learn(self, word: str) -> None:
        lower = word.lower()
        charged = lower in self.lexicon
        # Capitals modify the very word that is written in them.
        modifies = is_modifier(lower) or (charged and word.isupper())
        self.kinds[word] = CHARGED * charged | MODIFIER * modifies | BUT * (lower == "but")

    def _split(self, chunk: str) -> tuple[str, ...]:
        if not self.emojis.keys().isdisjoint(chunk):
            chunk = "".join(f" {self.emojis[c]}" if c in self.emojis else c for c in chunk)
        words = []
        for piece in chunk.split():
            # The lexicon has emoticons and slang, such as :p and j/k, whose marks are no glue.
            whole = not self.mend or _bare(piece).lower() in self.lexicon
            words += [piece] if whole else unglue(piece)
        return tuple(map(_bare, words))
