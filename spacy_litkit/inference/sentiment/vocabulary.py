"""Text as VADER's words, with what each distinct word means to it worked out only once."""

import re
from functools import reduce
from operator import iconcat

from vaderSentiment.vaderSentiment import SentiText

from .marks import unglue
from .rules import Rules, is_modifier

# Nearly every chunk is one word with at most some marks after it, and needs no mending.
_ONE_WORD = re.compile(r"[A-Za-z]+(?:['-][A-Za-z]+)*\W*").fullmatch
_bare = SentiText._strip_punc_if_word


class Vocabulary(dict[str, tuple[str, ...]]):
    """The words in each run of characters between spaces. It learns them as it meets them."""

    def __init__(self, rules: Rules, *, mend: bool) -> None:
        self.lexicon: dict[str, float] = rules.lexicon
        self.emojis: dict[str, str] = rules.emojis
        self.mend = mend
        # These hold words as they are spelt, so that looking one up needs no change of case.
        self.valences: dict[str, float] = {}
        self.modifiers: set[str] = set()
        self.buts: set[str] = set()

    def words(self, text: str) -> list[str]:
        return reduce(iconcat, map(self.__getitem__, text.split()), [])

    def __missing__(self, chunk: str) -> tuple[str, ...]:
        alone = chunk.isascii() and (chunk.isalpha() or _ONE_WORD(chunk))
        words = self[chunk] = (_bare(chunk),) if alone else self._split(chunk)
        for word in words:
            lower = word.lower()
            if lower in self.lexicon:
                self.valences[word] = self.lexicon[lower]
                if word.isupper():  # capitals modify the word itself
                    self.modifiers.add(word)
            if is_modifier(lower):
                self.modifiers.add(word)
            elif lower == "but":
                self.buts.add(word)
        return words

    def _split(self, chunk: str) -> tuple[str, ...]:
        if not self.emojis.keys().isdisjoint(chunk):
            chunk = "".join(f" {self.emojis[c]}" if c in self.emojis else c for c in chunk)
        words = []
        for piece in chunk.split():
            # The lexicon has emoticons and slang, such as :p and j/k, whose marks are no glue.
            whole = not self.mend or _bare(piece).lower() in self.lexicon
            words += [piece] if whole else unglue(piece)
        return tuple(map(_bare, words))
