"""Strings, Docs and Spans to terms.

A Doc is read as its text alone. So a model sees the same terms in training and in any pipeline,
whatever that pipeline's tokenizer, cleaner or tagger made of them.
"""

from collections import defaultdict
from collections.abc import Iterable, Mapping
from functools import cache
from itertools import count
from typing import TypeAlias
from unicodedata import normalize

import numpy as np
import pandas as pd
from numpy.typing import ArrayLike
from spacy.language import Language
from spacy.tokenizer import Tokenizer
from spacy.tokens import Doc, Span
from spacy.vocab import Vocab

from ..analysis.terms import DROPPED, Terms, WordFilter
from ..annotations.layer import Ints
from ..annotations.tokens import Tokens
from ..errors import LitkitError
from ..inference.grammar.token_rules import book_rules
from ..inference.grammar.tokenizing import tokenize
from ..pipeline import load
from ..text.cleaning import clean

Document: TypeAlias = str | Doc | Span

EVERY_TOKEN = WordFilter(
    form="lower", keep_punctuation=True, keep_function_words=True, keep_negations=True
)
_GRAMMAR = ("litkit_sentencizer", "litkit_tagger", "litkit_lemmatizer")


def as_strings(texts: Iterable[Document]) -> list[str]:
    if isinstance(texts, str | Doc | Span | Mapping | pd.DataFrame):
        raise LitkitError(
            f"Expected a list or a column of texts, not one {type(texts).__name__}. "
            "Put a single text in a list."
        )
    return [_as_string(text, place) for place, text in enumerate(texts)]


def read_terms(texts: Iterable[Document], words: WordFilter) -> Terms:
    """The terms of each text, with none marked as dropped."""
    strings = (clean(normalize("NFC", text)).text for text in as_strings(texts))
    if words.needs:
        terms = words.terms(list(_pipeline().pipe(strings, disable=["litkit_chapters"])))
    else:
        terms = _by_chunk(strings, words)
    kept = terms.ids != DROPPED
    return Terms(terms.ids[kept], terms.strings, _offsets(kept)[terms.bounds])


def analyse_book(text: str, words: WordFilter) -> Doc:
    """A Doc with chapters, and with whatever the filter needs."""
    return _pipeline()(normalize("NFC", text), disable=() if words.needs else _GRAMMAR)


def _as_string(text: object, place: int) -> str:
    if isinstance(text, str):
        return str(text)
    if isinstance(text, Doc):
        return Tokens.of(text).text
    if isinstance(text, Span):
        return Tokens.of(text.doc).text[text.start_char : text.end_char]
    raise LitkitError(f"The text at index {place} is {text!r:.40}, not a string, a Doc or a Span.")


def _by_chunk(texts: Iterable[str], words: WordFilter) -> Terms:
    """Without tags, a term depends only on its chunk, so each distinct chunk is read once."""
    index: dict[str, int] = defaultdict(count().__next__)
    by_text = [np.fromiter(map(index.__getitem__, text.split()), np.int64) for text in texts]
    if not index:
        return Terms(np.empty(0, np.int64), [], np.zeros(len(by_text) + 1, np.int64))
    doc = tokenize(_tokenizer(), " ".join(index))
    terms = words.terms(doc)
    ends = np.append(np.flatnonzero(doc.to_array("SPACY")) + 1, len(doc))

    chunks = np.concatenate(by_text)
    sizes = np.diff(ends, prepend=0)[chunks]
    offsets = _offsets(sizes)
    tokens = np.arange(offsets[-1]) + np.repeat(ends[chunks] - offsets[1:], sizes)
    return Terms(terms.ids[tokens], terms.strings, offsets[_offsets(list(map(len, by_text)))])


def _offsets(sizes: ArrayLike) -> Ints:
    return np.append(0, np.cumsum(sizes, dtype=np.int64))


@cache
def _tokenizer() -> Tokenizer:
    # A bare Vocab computes no shapes or flags, which would take half the time.
    return Tokenizer(Vocab(), **book_rules())


@cache
def _pipeline() -> Language:
    nlp = load()
    nlp.select_pipes(enable=["litkit_cleaner", "litkit_chapters", *_GRAMMAR])
    return nlp
