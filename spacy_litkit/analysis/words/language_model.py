"""An n-gram language model: it predicts words, writes text and scores text."""

import re
from dataclasses import dataclass

import numpy as np
import pandas as pd

from ...annotations.layer import Floats, Ints
from ...errors import LitkitError
from ..options import at_least
from ..selection import Text
from ..tables.columns import strings
from ..terms import DROPPED, WordFilter, fold
from .counting import ranked
from .search import index_of, possible_terms
from .stream import Stream

# A model with so short a memory could not close the quotes and brackets that it opens.
AS_WRITTEN = WordFilter(
    form="text", keep_function_words=True, keep_punctuation=True, stop_words=tuple("\"'()[]_*")
)
MAX_ORDER = 10
MAX_LENGTH = 100_000
END = "</s>"
_SKIPPED = -2  # the id of a word in a prompt that learning would have passed over
_NO_SPACE = re.compile(r" (?=[,.;:!?)\]—-]|(?:n't|'(?:s|m|re|ve|d|ll))\b)|(?<=[(\[—-]) ", re.I)


@dataclass(frozen=True)
class _Level:
    """The counts for contexts of one length. Keys are sorted, and a row of `contexts` is an id."""

    contexts: Ints  # the id of the context one shorter, times the vocabulary, plus the older term
    events: Ints  # the id of a context, times the vocabulary, plus the term after it
    counts: Ints  # of each event
    bounds: Ints  # each context's first event
    totals: Ints  # of each context


class LanguageModel:
    """Learns which term follows each n-1 terms of a sentence, and backs off to fewer.

    Probabilities are smoothed by Witten-Bell interpolation, down to an even share for every term
    and one for unknown terms. The end of a sentence is a term, written "</s>".
    """

    def __init__(self, text: Text, n: int = 3, *, words: WordFilter = AS_WRITTEN) -> None:
        self.n, self.words = at_least(1, n=n), words
        if n > MAX_ORDER:
            raise LitkitError(f"n must be {MAX_ORDER} or less for a language model, not {n}.")
        stream = Stream.read(text, None, words)
        used = np.unique(stream.ids[stream.kept])
        if not len(used):
            raise LitkitError("The text has no words to learn from.")
        self._terms = [stream.strings[term] for term in used.tolist()]
        self._end, self._unknown, self._size = len(used), len(used) + 1, len(used) + 2

        ids, targets = self._sentences(stream)
        self._levels: list[_Level] = []
        context = np.zeros(len(targets), np.int64)
        for back in range(n):
            keys = context * self._size + ids[targets - back] if back else context
            contexts, context = np.unique(keys, return_inverse=True)
            events, counts = np.unique(context * self._size + ids[targets], return_counts=True)
            bounds = np.searchsorted(events, np.arange(len(contexts) + 1) * self._size)
            self._levels.append(_Level(contexts, events, counts, bounds, np.bincount(context)))

    def predict(self, prompt: str = "", *, top: int | None = 10) -> pd.DataFrame:
        """The likeliest terms after the opening words of a sentence: term, probability."""
        history, terms = self._history(prompt), np.arange(self._unknown)
        before = [np.full(len(terms), term) for term in history[: -self.n : -1]]
        probability = self._probability(terms, before)
        best = ranked(np.zeros_like(terms), np.log(probability), top)
        names = strings([*self._terms, END]).take(best)
        return pd.DataFrame({"term": names, "probability": probability[best]})

    def generate(
        self, prompt: str = "", *, length: int = 50, greedy: bool = False, seed: int = 0
    ) -> str:
        """The prompt and `length` more terms, each drawn from the longest context that is known.

        With `greedy`, each is the most frequent there, and the text stops with its sentence, since
        every later one would be the same.
        """
        if at_least(0, length=length) > MAX_LENGTH:
            raise LitkitError(f"length must be {MAX_LENGTH:,} or less, not {length:,}.")
        random = np.random.default_rng(at_least(0, seed=seed))
        history = self._history(prompt)
        written: list[str] = []
        while len(written) < length:
            terms, counts = self._followers(history)
            if greedy and not written:  # a prompt that ends a sentence still gets an answer
                counts = np.where(terms == self._end, 0, counts)
            term = (
                terms[counts.argmax()] if greedy else random.choice(terms, p=counts / counts.sum())
            )
            if term != self._end:
                history.append(term)
                written.append(self._terms[term])
            elif greedy and written:
                break
            else:
                history = self._history("")
        return _NO_SPACE.sub("", " ".join([*prompt.split(), *written]))

    def perplexity(self, text: Text) -> float:
        """How many terms, in effect, the model hesitates between at each step. Lower is closer."""
        ids, targets = self._sentences(Stream.read(text, None, self.words))
        if not len(targets):
            raise LitkitError("The text has no words to score.")
        before = [ids[targets - back] for back in range(1, self.n)]
        return float(np.exp(-np.log(self._probability(ids[targets], before)).mean()))

    def _sentences(self, stream: Stream) -> tuple[Ints, Ints]:
        """The terms with enough ends between sentences to fill a context, and those to predict."""
        kept = stream.kept
        own = np.array([index_of(self._terms, term) for term in stream.strings], np.int64)
        own[own == DROPPED] = self._unknown
        opens = np.diff(np.cumsum(stream.breaks(sentences=True))[kept], prepend=-1) > 0
        at = np.arange(len(kept)) + np.cumsum(opens) * self.n
        ids = np.full(at.max(initial=0) + 2, self._end)
        ids[at] = own[stream.ids[kept]]
        return ids, np.union1d(at, at + 1)

    def _history(self, prompt: str) -> list[int]:
        """A prompt's terms after the ends that open a sentence."""
        ids = [term for word in prompt.split() for term in possible_terms(word, self._typed)[0]]
        known = [self._unknown if term == DROPPED else term for term in ids if term != _SKIPPED]
        return [self._end] * self.n + known

    def _typed(self, word: str) -> int:
        """The id of a typed word, in another letter case if it is unknown as it stands."""
        if fold(word) in self.words.stop_words:
            return _SKIPPED
        spellings = map(self.words.spell, (word, word.lower(), word.capitalize()))
        ids = (index_of(self._terms, spelling) for spelling in spellings)
        return next((term for term in ids if term != DROPPED), DROPPED)

    def _contexts(self, before: list[Ints], size: int) -> list[tuple[_Level, Ints]]:
        """At each level, the id of each context, or -1. `before` has the nearest terms first."""
        found = [(self._levels[0], np.zeros(size, np.int64))]
        for level, older in zip(self._levels[1:], before, strict=True):
            found.append((level, _row_of(level.contexts, found[-1][1] * self._size + older)))
        return found

    def _followers(self, history: list[int]) -> tuple[Ints, Ints]:
        """The terms seen after the longest known end of a history, and their counts."""
        before = [np.array([term]) for term in history[: -self.n : -1]]
        level, context = [(at, ids[0]) for at, ids in self._contexts(before, 1) if ids[0] >= 0][-1]
        events = slice(level.bounds[context], level.bounds[context + 1])
        return level.events[events] % self._size, level.counts[events]

    def _probability(self, terms: Ints, before: list[Ints]) -> Floats:
        probability = np.full(len(terms), 1 / self._size)
        for level, context in self._contexts(before, len(terms)):
            event = _row_of(level.events, context * self._size + terms)
            count = np.where(event >= 0, level.counts[event], 0)
            variety = np.diff(level.bounds)[context]
            mixed = (count + variety * probability) / (level.totals[context] + variety)
            probability = np.where(context >= 0, mixed, probability)
        return probability


def _row_of(keys: Ints, wanted: Ints) -> Ints:
    """The row of each wanted key among sorted keys, or -1."""
    rows = np.minimum(np.searchsorted(keys, wanted), len(keys) - 1)
    return np.where(keys[rows] == wanted, rows, -1)
