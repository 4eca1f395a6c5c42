"""Finding a word or a phrase that a user typed."""

from bisect import bisect_left
from collections.abc import Callable
from functools import cache

import numpy as np
import spacy
from spacy.tokens import Doc

from ...annotations.layer import Bools, Ints
from ...annotations.tokens import Tokens
from ...errors import LitkitError
from ..terms import DROPPED, WordFilter, fold
from .stream import Stream


def find(stream: Stream, query: str, words: WordFilter) -> tuple[Ints, Ints]:
    """The first and last token of each match. Whole terms match, and none crosses a paragraph."""
    if not isinstance(query, str) or not query.strip():
        raise LitkitError(f"Give a word or a phrase to look for, not {query!r}.")
    breaks = stream.breaks(sentences=False)
    (first, last), *later = (_matches(stream, breaks, word, words) for word in query.split())
    for starts, ends in later:
        goes_on = np.isin(last + 1, starts[~breaks[starts]])
        first, last = first[goes_on], ends[np.searchsorted(starts, last[goes_on] + 1)]
    return first, last


def _matches(stream: Stream, breaks: Bools, word: str, words: WordFilter) -> tuple[Ints, Ints]:
    """The first and last token of each occurrence of one typed word, in order."""
    firsts, lasts = [np.empty(0, np.int64)], [np.empty(0, np.int64)]
    for terms in possible_terms(word, lambda piece: _term_id(stream, piece, words)):
        if DROPPED not in terms:
            first = np.flatnonzero(stream.ids == terms[0])
            for step, term in enumerate(terms[1:]):
                first = first[followers(stream, breaks, first + step) == term]
            firsts.append(first)
            lasts.append(first + len(terms) - 1)
    first, rows = np.unique(np.concatenate(firsts), return_index=True)
    return first, np.concatenate(lasts)[rows]


def followers(stream: Stream, breaks: Bools, tokens: Ints) -> Ints:
    """The term directly after each token, or DROPPED."""
    after = np.minimum(tokens + 1, len(stream) - 1)
    return np.where((after > tokens) & ~breaks[after], stream.ids[after], DROPPED)


def possible_terms(word: str, term_id: Callable[[str], int]) -> list[list[int]]:
    """The terms that a typed word may stand for, likeliest first.

    Tokenisers split "don't" in two, but leave "DON'T" whole, and a search must find both.
    """
    whole = term_id(word)
    if whole != DROPPED and fold(word).isalnum():
        return [[whole]]
    # Lower case shows where to split, and the pieces keep the case in which they were typed.
    splits = (_tokenizer()(spelling) for spelling in (word, word.lower()))
    ways = [[term_id(word[t.idx : t.idx + len(t)]) for t in split] for split in splits]
    return sorted([*ways, [whole]], key=lambda terms: DROPPED in terms)


def index_of(strings: list[str], term: str) -> int:
    """A term's id among strings in alphabetical order, or DROPPED."""
    index = bisect_left(strings, term)
    return index if strings[index : index + 1] == [term] else DROPPED


def _term_id(stream: Stream, word: str, words: WordFilter) -> int:
    """A word that is no lemma stands for the lemma that the text most often gives it."""
    term = index_of(stream.strings, words.spell(word))
    if term != DROPPED or words.form != "lemma":
        return term
    form = fold(word)
    lemmas = stream.ids[stream.gather(lambda doc: Tokens.of(doc).among({form})).astype(bool)]
    return int(np.bincount(lemmas + 1, minlength=1).argmax()) - 1


@cache
def _tokenizer() -> Callable[[str], Doc]:
    return spacy.blank("en").tokenizer
