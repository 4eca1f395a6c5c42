"""Counts of a text's units, and the readability formulas that rest on them."""

import numpy as np
import pandas as pd
from spacy.tokens import Doc

from ...annotations.chapters import Chapters, chapter_numbers
from ...annotations.layer import Bools, Floats, Ints
from ...annotations.tokens import Tokens
from ..grouping import By
from ..options import at_least
from ..selection import Text
from ..terms import DROPPED
from .counting import ratio, tally
from .diversity import WINDOW, variety
from .stream import ALL_WORDS, Stream, paragraph_starts, sentence_starts
from .syllables import syllables

LONG_WORD = 7  # letters, as in the LIX formula
POLYSYLLABLE = 3
# Tokens of their own, but part of the word before them.
CLITICS = frozenset({"n't", "'s", "'m", "'re", "'ve", "'d", "'ll"})


def statistics(text: Text, *, by: By = None, window: int = WINDOW) -> pd.DataFrame:
    """A row for each group, with its counts, its variety of words and its readability.

    The columns are chapters, paragraphs, sentences, tokens, words, types, characters, syllables,
    long_words, monosyllables, polysyllables, ttr, mattr, reading_ease, grade, fog and lix.
    """
    stream = Stream.read(text, by, ALL_WORDS)
    size = len(stream.groups)
    is_word = np.array([term not in CLITICS for term in stream.strings] + [False])
    words = np.flatnonzero(is_word[stream.ids] & (stream.ids != DROPPED))
    ids, group = stream.ids[words], stream.group[words]
    letters = np.array(list(map(len, stream.strings)), np.int64)[ids]
    beats = np.array(list(map(syllables, stream.strings)), np.int64)[ids]
    varied = variety(stream, words, at_least(1, window=window))

    def total(values: np.ndarray, group: Ints = group) -> Ints:
        return np.bincount(group, values, size).astype(np.int64)

    def units(numbers: Ints) -> Ints:
        """How many units hold a word of each group, given each token's unit, or 0 for none."""
        rows = tally(group, numbers[words])[0]
        return np.bincount(group[rows[numbers[words[rows]] > 0]], minlength=size)

    counts = {
        "chapters": units(np.cumsum(stream.opens(_chapter_starts)) * stream.gather(_in_chapter)),
        "paragraphs": units(np.cumsum(stream.opens(paragraph_starts))),
        "sentences": units(np.cumsum(stream.opens(sentence_starts))),
        "tokens": np.bincount(stream.group, minlength=size),
        "words": varied["terms"],
        "types": varied["types"],
        "characters": total(stream.gather(_widths), stream.group),
        "syllables": total(beats),
        "long_words": total(letters >= LONG_WORD),
        "monosyllables": total(beats == 1),
        "polysyllables": total(beats >= POLYSYLLABLE),
    }
    scores = {"ttr": varied["ttr"], "mattr": varied["mattr"], **_readability(counts)}
    return stream.groups.label(np.arange(size), {**counts, **scores})


def _readability(counts: dict[str, Ints]) -> dict[str, Floats]:
    """Flesch's reading ease, the Flesch-Kincaid grade, Gunning's fog index and Björnsson's LIX."""
    length = ratio(counts["words"], counts["sentences"])
    beats, hard, long = (
        ratio(counts[name], counts["words"])
        for name in ("syllables", "polysyllables", "long_words")
    )
    return {
        "reading_ease": 206.835 - 1.015 * length - 84.6 * beats,
        "grade": 0.39 * length + 11.8 * beats - 15.59,
        "fog": 0.4 * (length + 100 * hard),
        "lix": length + 100 * long,
    }


def _chapter_starts(doc: Doc) -> Ints:
    chapters = Chapters.get(doc)
    return np.zeros(1, np.int64) if chapters is None else chapters.start


def _in_chapter(doc: Doc) -> Bools:
    return chapter_numbers(doc, np.arange(len(doc))) > 0


def _widths(doc: Doc) -> Ints:
    """Each token's characters, with one for any white space after it."""
    tokens = Tokens.of(doc)
    return tokens.end - tokens.start + (tokens.space_after | np.roll(tokens.is_space, -1))
