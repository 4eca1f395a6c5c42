"""VADER's four scores, from vaderSentiment's own lexicon and rules."""

from itertools import pairwise

import numpy as np
from spacy.tokens import Doc

from ...annotations.layer import Ints
from .names import text_without_names
from .rules import LOOK_AHEAD, LOOK_BACK, Rules, contrast, contrast_by_value
from .scorer import Scorer
from .vocabulary import BUT, CHARGED, MODIFIER, Vocabulary, Words

_NEUTRAL = (0.0, 1.0, 0.0, 0.0)
_NO_WORDS = (0.0, 0.0, 0.0, 0.0)
_REMEMBERED = 100_000  # words, from one Doc to the next


class VaderScorer(Scorer):
    method = "vader"

    def __init__(self, *, mend: bool) -> None:
        super().__init__(mend=mend)
        self.mend = mend
        self.rules = Rules()
        self.vocabulary = Vocabulary(self.rules, mend=mend)

    def text(self, doc: Doc) -> str:
        return text_without_names(doc, self.rules.meaningful) if self.mend else super().text(doc)

    def score(self, texts: list[str]) -> list[tuple[float, ...]]:
        if len(self.vocabulary) > _REMEMBERED:
            self.vocabulary = Vocabulary(self.rules, mend=self.mend)
        words = self.vocabulary.read(texts)
        lengths = (words.bounds[1:] - words.bounds[:-1]).tolist()
        rows: list[tuple[float, ...]] = [_NEUTRAL if length else _NO_WORDS for length in lengths]
        hits = words.find(CHARGED)
        if not len(hits):
            return rows
        valences, splits = self._valences(words, hits), _hits_before_but(words, hits)
        weigh = contrast if self.mend else contrast_by_value
        for row, (first, end) in enumerate(pairwise(hits.searchsorted(words.bounds).tolist())):
            if first < end:
                own = valences[first:end]
                own = weigh(own, splits[row] - first) if row in splits else own
                rows[row] = self.rules.total(own, lengths[row], texts[row])
        return rows

    def _valences(self, words: Words, hits: Ints) -> list[float]:
        """The lexicon's valence for each hit, put through the rules if a modifier is near."""
        valences = [self.rules.lexicon[words.spellings[hit].lower()] for hit in hits.tolist()]
        modifiers, rows = words.find(MODIFIER), words.rows(hits)
        starts = np.maximum(hits - LOOK_BACK, words.bounds[rows])
        ends = np.minimum(hits + LOOK_AHEAD + 1, words.bounds[rows + 1])
        (modified,) = (modifiers.searchsorted(starts) < modifiers.searchsorted(ends)).nonzero()
        mixed_case = {row: not words.in_capitals(row) for row in set(rows[modified].tolist())}
        columns = (column[modified].tolist() for column in (hits, rows, starts, ends))
        for place, hit, row, start, end in zip(modified.tolist(), *columns, strict=True):
            near = words.spellings[start:end]
            valences[place] = self.rules.valence(near, hit - start, mixed_case[row])
        return valences


def _hits_before_but(words: Words, hits: Ints) -> dict[int, int]:
    """For each text that has a "but", how many of all the hits come before its first one."""
    buts = words.find(BUT)[::-1]
    return dict(zip(words.rows(buts).tolist(), hits.searchsorted(buts).tolist(), strict=True))
