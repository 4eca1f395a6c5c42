"""VADER's four scores, from vaderSentiment's own lexicon and rules."""

from bisect import bisect
from itertools import compress, count

from spacy.tokens import Doc
from vaderSentiment.vaderSentiment import BOOSTER_DICT

from .names import text_without_names
from .rules import LOOK_AHEAD, LOOK_BACK, Rules, contrast, contrast_by_value
from .scorer import Scorer
from .vocabulary import Vocabulary

_NEUTRAL = (0.0, 1.0, 0.0, 0.0)
_NO_WORDS = (0.0, 0.0, 0.0, 0.0)


class VaderScorer(Scorer):
    method = "vader"

    def __init__(self, *, mend: bool) -> None:
        super().__init__(mend=mend)
        self.mend = mend
        self.rules = Rules()
        self.meaningful = {*self.rules.lexicon, *BOOSTER_DICT}

    def text(self, doc: Doc) -> str:
        return text_without_names(doc, self.meaningful) if self.mend else super().text(doc)

    def score(self, texts: list[str]) -> list[tuple[float, ...]]:
        vocabulary = Vocabulary(self.rules, mend=self.mend)
        return [self._score(text, vocabulary) for text in texts]

    def _score(self, text: str, vocabulary: Vocabulary) -> tuple[float, ...]:
        words = vocabulary.words(text)
        hits = list(compress(count(), map(vocabulary.valences.__contains__, words)))
        if not hits:
            return _NEUTRAL if words else _NO_WORDS
        mixed_case = not all(map(str.isupper, words))
        unmodified = vocabulary.modifiers.isdisjoint
        valences = [
            vocabulary.valences[words[i]]
            if unmodified(words[max(i - LOOK_BACK, 0) : i + LOOK_AHEAD + 1])
            else self.rules.valence(words, i, mixed_case)
            for i in hits
        ]
        if not vocabulary.buts.isdisjoint(words):
            but = next(compress(count(), map(vocabulary.buts.__contains__, words)))
            valences = (contrast if self.mend else contrast_by_value)(valences, bisect(hits, but))
        return self.rules.total(valences, len(words), text)
