"""Finding a word or a phrase that a user typed."""

from bisect import bisect_left
from collections.abc import Callable
from functools import cache

import numpy as np
import spacy
from spacy.tokens import Doc

from ...annotations.layer import Ints
from ...annotations.tokens import Tokens
from ...errors import LitkitError
from ..terms import DROPPED, WordFilter, fold
from .stream import Stream


def find(stream: Stream, query: str, words: WordFilter) -> tuple[Ints, Ints]:
    """The first and last token of each match. Whole terms match, and none crosses a paragraph."""
    if not isinstance(query, str) or not query.strip():
        raise LitkitError(f"Give a word or a phrase to look for, not {query!r}.")
    wanted = query_ids(query, lambda word: _term_id(stream, word, words))
    if DROPPED in wanted:
        return np.empty(0, np.int64), np.empty(0, np.int64)
    first = last = np.flatnonzero(stream.ids == wanted[0])
    for term in wanted[1:]:
        goes_on = followers(stream, last) == term
        first, last = first[goes_on], last[goes_on] + 1
    return first, last


def followers(stream: Stream, tokens: Ints) -> Ints:
    """The term directly after each token, or DROPPED."""
    after = np.minimum(tokens + 1, len(stream) - 1)
    joined = (after > tokens) & ~stream.breaks(sentences=False)[after]
    return np.where(joined, stream.ids[after], DROPPED)


def query_ids(query: str, term_id: Callable[[str], int]) -> list[int]:
    """The terms of a query, split as a book is: "don't" is two."""
    ids = []
    for chunk in query.split():
        whole = term_id(chunk)
        if whole != DROPPED and fold(chunk).isalnum():
            ids.append(whole)
        else:
            pieces = [term_id(token.text) for token in _tokenizer()(chunk)]
            ids += [whole] if DROPPED in pieces and whole != DROPPED else pieces
    return ids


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
