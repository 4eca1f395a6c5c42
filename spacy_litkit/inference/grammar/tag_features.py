"""What the tagger knows about each word type: a few rows of an embedding table."""

from zlib import crc32

import numpy as np
from numpy.typing import NDArray

from ...annotations.layer import Ints
from ...annotations.tokens import Tokens
from ...text.typography import DASH
from .capitals import Capitals

# Each affix is hashed into the first rows of the table. The rows of case follow.
AFFIX_ROWS = 8191
_SUFFIX_LENGTHS = (1, 2, 3, 4)
_PREFIX_LENGTH = 2
_COUNT_STEPS = np.array([1, 2, 8])  # never, once, a few times, often
_LEVELS = len(_COUNT_STEPS) + 1
_SHAPES = 4  # lower case, capitalised, all capitals, in a text without capitals
FEATURE_ROWS = AFFIX_ROWS + _SHAPES * _LEVELS**2


def spellings(tokens: Tokens) -> list[str]:
    """Each type in lower case, with straight quotes and one kind of dash."""
    return [DASH if form.startswith(("--", "–", DASH * 2)) else form for form in tokens.forms]


def word_keys(words: list[str]) -> NDArray[np.uint32]:
    """The number under which the weights file lists each word."""
    return np.fromiter(map(crc32, map(str.encode, words)), np.uint32, len(words))


def feature_rows(tokens: Tokens, words: list[str]) -> Ints:
    """For each type, the rows of its suffixes, its prefix and its case."""
    longest = max(_SUFFIX_LENGTHS)
    ends = _letters([word[: -longest - 1 : -1] for word in words], longest)
    starts = _letters(words, _PREFIX_LENGTH)
    hashes = np.concatenate([ends, starts], axis=1) @ _MIXER
    return np.concatenate([hashes % AFFIX_ROWS, AFFIX_ROWS + _case(tokens)[:, None]], axis=1)


def _letters(words: list[str], length: int) -> Ints:
    return np.array(words, f"U{length}").view(np.uint32).reshape(-1, length).astype(np.int64)


def _case(tokens: Tokens) -> Ints:
    """A word's own capitals, and how often the book writes it with and without them."""
    capitals = Capitals.of(tokens)
    has_capital = capitals.has_capital
    if not has_capital.any():
        return np.full(len(has_capital), (_SHAPES - 1) * _LEVELS**2)
    is_upper = np.fromiter(map(str.isupper, tokens.types), bool, len(has_capital))
    capitalised = _COUNT_STEPS.searchsorted(capitals.capitalised, "right")
    lower = _COUNT_STEPS.searchsorted(capitals.lower, "right")
    return (((1 + is_upper) * _LEVELS + capitalised) * _LEVELS + lower) * has_capital


def _mixer() -> Ints:
    """A matrix that hashes letters, with a column for each affix."""
    longest = max(_SUFFIX_LENGTHS)
    affixes = [range(length) for length in _SUFFIX_LENGTHS]
    affixes.append(range(longest, longest + _PREFIX_LENGTH))
    mixer = np.zeros((longest + _PREFIX_LENGTH, len(affixes)), np.int64)
    for column, letters in enumerate(affixes):
        mixer[letters, column] = [crc32(bytes([column, letter])) for letter in letters]
    return mixer


_MIXER = _mixer()
