"""N-grams, found and counted on integer arrays."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray
from spacy.strings import hash_string  # type: ignore[attr-defined]

from ..analysis.terms import Terms
from ..annotations.layer import Bools, Ints
from ..errors import LitkitError

Keys = NDArray[np.uint64]

LONGEST = 8
PADDING = -1
_MIXER = np.uint64(0x9E3779B97F4A7C15)  # odd, so that multiplying by it loses no bits


class Counts(NamedTuple):
    """A sparse matrix of texts by n-grams, sorted by row and then by column."""

    rows: Ints
    columns: Ints
    values: Ints


@dataclass(frozen=True, eq=False)
class Ngrams:
    """A vocabulary of n-grams, in the order of their keys.

    A key is a 64-bit hash of an n-gram's terms. So the order of two n-grams, which breaks ties in
    frequency, does not depend on the other texts that were counted with them.
    """

    terms: list[str]
    grams: Ints  # a row for each n-gram: indices into `terms`, and then PADDING
    shortest: int

    @classmethod
    def find(cls, terms: Terms, ngram_range: tuple[int, int]) -> tuple["Ngrams", Counts]:
        """Every n-gram of the texts, and its count in each."""
        shortest, longest = checked_range(ngram_range)
        keys, rows, starts, sizes = _occurrences(terms, shortest, longest)
        distinct, columns = np.unique(keys, return_inverse=True)
        example = np.empty(len(distinct), np.int64)
        example[columns] = np.arange(len(keys))
        steps = np.arange(longest)
        grams = terms.ids.take(starts[example, None] + steps, mode="clip")
        grams[steps >= sizes[example, None]] = PADDING
        return cls(terms.strings, grams, shortest), _tally(rows, columns, len(distinct))

    def __len__(self) -> int:
        return len(self.grams)

    def count(self, terms: Terms) -> Counts:
        """The count of each of these n-grams in each text."""
        keys, rows, _, _ = _occurrences(terms, self.shortest, self.grams.shape[1])
        # A search for sorted keys stays in the processor's cache.
        order = np.argsort(keys)
        keys, rows = keys[order], rows[order]
        columns = np.searchsorted(self._keys, keys)
        known = self._keys.take(columns, mode="clip") == keys
        return _tally(rows[known], columns[known], len(self))

    def names(self, columns: Ints | slice = slice(None)) -> list[str]:
        """Each n-gram's terms, joined by spaces."""
        spaced = np.array([*(" " + term for term in self.terms), ""], object)
        return [name[1:] for name in spaced[self.grams[columns]].sum(axis=1)]

    def where(self, keep: Bools) -> "Ngrams":
        """Some of the n-grams, with no trace of the terms that only the others held."""
        grams = self.grams[keep]
        used = np.unique(grams[grams != PADDING])
        renumbered = np.where(grams == PADDING, PADDING, np.searchsorted(used, grams))
        return Ngrams([self.terms[term] for term in used.tolist()], renumbered, self.shortest)

    @cached_property
    def _keys(self) -> Keys:
        hashes = _hashes(self.terms)
        keys = hashes[self.grams[:, 0]]
        for term in self.grams.T[1:]:
            keys = np.where(term == PADDING, keys, _extend(keys, hashes[term]))
        return keys


def checked_range(ngram_range: tuple[int, int]) -> tuple[int, int]:
    match ngram_range:
        case [int(shortest), int(longest)] if 1 <= shortest <= longest <= LONGEST:
            return shortest, longest
    raise LitkitError(
        f"An n-gram range is the shortest and the longest size, from 1 to {LONGEST}, "
        f"not {ngram_range!r}."
    )


def _occurrences(terms: Terms, shortest: int, longest: int) -> Iterator[NDArray]:
    """The key, text, first position and size of each n-gram in the texts."""
    hashes = _hashes(terms.strings)[terms.ids]
    rows = np.repeat(np.arange(len(terms.bounds) - 1), np.diff(terms.bounds))
    found, keys = [], hashes
    for size in range(1, longest + 1):
        if size > 1:
            keys = _extend(keys[:-1], hashes[size - 1 :])
        if size >= shortest:
            starts = np.flatnonzero(rows[: len(keys)] == rows[size - 1 :])
            found.append((keys[starts], rows[starts], starts, np.full(len(starts), size, np.int8)))
    return map(np.concatenate, zip(*found, strict=True))


def _hashes(terms: list[str]) -> Keys:
    return np.fromiter(map(hash_string, terms), np.uint64, len(terms))


def _extend(keys: Keys, hashes: Keys) -> Keys:
    return keys * _MIXER + hashes


def _tally(rows: Ints, columns: Ints, width: int) -> Counts:
    cells, values = np.unique(rows * width + columns, return_counts=True)
    return Counts(*np.divmod(cells, width), values)
