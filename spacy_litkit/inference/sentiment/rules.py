"""vaderSentiment's rules, asked only where they can apply.

The library weighs every word, and rereads the whole sentence for each. Here it sees only the few
words that its rules can reach from a word of its lexicon, which makes its time linear.
"""

from collections import defaultdict
from heapq import heappush, heappushpop
from types import SimpleNamespace

from vaderSentiment import vaderSentiment as stock

LOOK_BACK, LOOK_AHEAD = 3, 2  # the reach of the rules, in words
_BEFORE_BUT, _AFTER_BUT = 0.5, 1.5

_NEGATIONS = set(stock.NEGATE)
_DEICTICS = {"so", "this"}  # as in "never so good"
# A phrase is known by its longest word.
_PHRASES = {
    max(p.split(), key=len) for p in (*stock.BOOSTER_DICT, *stock.SPECIAL_CASES) if " " in p
}
_MODIFIERS = {*_NEGATIONS, *_DEICTICS, *_PHRASES, *stock.BOOSTER_DICT, "no", "least"}


def is_modifier(lower: str) -> bool:
    """Whether a word can change the valence of one within reach."""
    return lower in _MODIFIERS or "n't" in lower


class Rules(stock.SentimentIntensityAnalyzer):
    """The library's analyzer, which passes over its costly checks when they would find nothing."""

    def __init__(self) -> None:
        super().__init__()
        self.meaningful = {*self.lexicon, *_MODIFIERS, "but"}

    def valence(self, words: list[str], i: int, mixed_case: bool) -> float:
        """The valence of `words[i]` among those in reach. In `mixed_case`, capitals stress it."""
        if words[i].lower() == "kind" and "".join(words[i + 1 : i + 2]).lower() == "of":
            return 0
        sentence = SimpleNamespace(words_and_emoticons=words, is_cap_diff=mixed_case)
        return self.sentiment_valence(0, sentence, words[i], i, [])[0]

    def total(self, valences: list[float], words: int, text: str) -> tuple[float, ...]:
        """The four scores for a text, from the valences of its lexicon words."""
        zeros = [0.0] * (words - len(valences))
        return tuple(self.score_valence(valences + zeros, text).values())

    def _sift_sentiment_scores(self, valences: list[float]) -> tuple[float, float, int]:
        charged = list(filter(None, valences))
        positive, negative, _ = super()._sift_sentiment_scores(charged)
        return positive, negative, len(valences) - len(charged)

    def _negation_check(self, valence: float, words: list[str], start_i: int, i: int) -> float:
        word = words[i - start_i - 1].lower()
        if word in _NEGATIONS or "n't" in word or words[i - 1].lower() in _DEICTICS:
            return super()._negation_check(valence, words, start_i, i)
        return valence

    def _special_idioms_check(self, valence: float, words: list[str], i: int) -> float:
        if _PHRASES.isdisjoint(map(str.lower, words)):
            return valence
        return super()._special_idioms_check(valence, words, i)


def contrast(valences: list[float], split: int) -> list[float]:
    """The "but" rule: the first `split` valences come before the word, and count for less."""
    return [v * (_BEFORE_BUT if place < split else _AFTER_BUT) for place, v in enumerate(valences)]


def contrast_by_value(valences: list[float], split: int) -> list[float]:
    """The library's slip in that rule: for each word, it weighs the first with the same valence."""
    weighed = list(valences)
    places: defaultdict[float, list[int]] = defaultdict(list)
    for place, valence in enumerate(valences):
        first = heappushpop(places[valence], place)
        weighed[first] *= _BEFORE_BUT if first < split else _AFTER_BUT
        heappush(places[weighed[first]], first)
    return weighed
