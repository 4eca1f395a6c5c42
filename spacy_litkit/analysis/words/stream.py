"""A text as one array of terms, which is what the analyses count."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from typing import Any
from weakref import WeakKeyDictionary

import numpy as np
import pandas as pd
from numpy.typing import NDArray
from spacy.tokens import Doc

from ...annotations.layer import Bools, Ints
from ...annotations.tokens import Tokens, sentence_bounds
from ...errors import LitkitError
from ..grouping import By, Groups, grouped
from ..selection import Text
from ..tables.columns import place_columns
from ..terms import DROPPED, Terms, WordFilter, joined

CONTENT_WORDS = WordFilter()
ALL_WORDS = WordFilter(form="lower", keep_function_words=True)
ALL_TOKENS = WordFilter(form="lower", keep_function_words=True, keep_punctuation=True)
FILTERS_KEPT = 3


@dataclass(frozen=True, eq=False)
class Stream:
    """The selected tokens of all parts, end to end, without white space."""

    groups: Groups
    docs: list[Doc]  # one for each part
    bounds: Ints  # where each Doc would start if they were laid end to end
    place: Ints  # each token's position in that whole
    group: Ints
    gaps: Ints  # the tokens that follow something unselected, or open a Doc or a group
    ids: Ints  # an index into `strings`, or DROPPED
    strings: list[str]  # in alphabetical order

    @classmethod
    def read(cls, text: Text, by: By, words: WordFilter, *, places: bool = False) -> "Stream":
        """With `places`, several books are always told apart, since offsets need their book."""
        if not isinstance(words, WordFilter):
            raise LitkitError(f"words takes a litkit.WordFilter, not a {type(words).__name__}.")
        groups = grouped(text, by, keep_books=places)
        docs = [part.doc for part in groups.parts]
        terms = _terms(docs, words)
        starts = terms.bounds[:-1]
        place, group, gaps = [], [], [starts]
        for part, start in zip(groups.parts, starts.tolist(), strict=True):
            solid = ~Tokens.of(part.doc).is_space[part.tokens]
            apart = (np.diff(part.tokens) != 1) | (part.group[1:] != part.group[:-1])
            place.append(part.tokens[solid] + start)
            group.append(part.group[solid])
            gaps.append(part.tokens[1:][apart] + start)
        at = joined(place)
        after_gap = np.searchsorted(at, joined(gaps))
        ids = terms.ids.take(at)
        return cls(groups, docs, terms.bounds, at, joined(group), after_gap, ids, terms.strings)

    def filtered(self, words: WordFilter) -> "Stream":
        """The same tokens under another filter."""
        terms = _terms(self.docs, words)
        return replace(self, ids=terms.ids[self.place], strings=terms.strings)

    def __len__(self) -> int:
        return len(self.ids)

    @property
    def kept(self) -> Ints:
        """The tokens that have a term."""
        return np.flatnonzero(self.ids != DROPPED)

    def gather(self, values: Callable[[Doc], NDArray[Any]]) -> NDArray[Any]:
        """For each token, its element of an array over its Doc."""
        return joined([values(doc) for doc in self.docs])[self.place]

    def opens(self, starts: Callable[[Doc], Ints]) -> Bools:
        """Whether each token is the first here of a unit, given where a Doc's units start."""
        places = [starts(doc) + at for doc, at in zip(self.docs, self.bounds[:-1], strict=True)]
        opens = np.zeros(len(self) + 1, bool)
        opens[np.searchsorted(self.place, joined(places))] = True
        return opens[:-1]

    def breaks(self, *, sentences: bool) -> Bools:
        """Whether each token starts afresh: no phrase may join it to the one before."""
        breaks = self.opens(paragraph_starts)
        breaks[self.gaps[self.gaps < len(self)]] = True
        return breaks | self.opens(sentence_starts) if sentences else breaks

    def windows(self, n: int, *, sentences: bool = True, bridge: bool = False) -> list[Ints]:
        """Every run of n terms, as the tokens in first place, those in second place, and so on.

        A dropped token ends a run, unless it may be bridged.
        """
        kept = self.kept
        if n == 1:
            return [kept]
        breaks = self.breaks(sentences=sentences)
        run = np.cumsum(breaks if bridge else breaks | (self.ids == DROPPED))[kept]
        firsts = np.flatnonzero(run[: max(len(run) - n + 1, 0)] == run[min(n - 1, len(run)) :])
        return [kept[firsts + step] for step in range(n if len(firsts) else 2)]

    def phrases(self, window: Sequence[Ints]) -> list[str]:
        """The terms of each run, with spaces between them."""
        words = np.array(self.strings, object)
        return list(
            map(" ".join, zip(*(words[self.ids[at]].tolist() for at in window), strict=True))
        )

    def in_docs(self, first: Ints, last: Ints) -> Iterator[tuple[Doc, Ints, Ints]]:
        """Stretches of the stream, which must be in order, as ranges of each Doc's tokens."""
        starts, ends = self.place[first], self.place[last] + 1
        cuts = np.searchsorted(starts, self.bounds)
        for number in np.flatnonzero(np.diff(cuts)).tolist():
            own, at = slice(cuts[number], cuts[number + 1]), self.bounds[number]
            yield self.docs[number], starts[own] - at, ends[own] - at

    def places(self, first: Ints, last: Ints, columns: dict[str, Any]) -> pd.DataFrame:
        """A table with a row for each stretch: its group, where it is, and `columns`."""
        found = [pd.DataFrame(place_columns(*ranges)) for ranges in self.in_docs(first, last)]
        none = {"start": first, "end": last, "chapter": pd.array([], "Int64")}
        where = dict(pd.concat(found, ignore_index=True).items()) if found else none
        return self.groups.label(self.group[first], {**where, **columns})


def paragraph_starts(doc: Doc) -> Ints:
    return Tokens.of(doc).paragraph_starts


def sentence_starts(doc: Doc) -> Ints:
    return sentence_bounds(doc)[0]


_FILTERED: WeakKeyDictionary[Doc, dict[tuple[WordFilter, int], Terms]] = WeakKeyDictionary()


def _terms(docs: list[Doc], words: WordFilter) -> Terms:
    """A Doc's terms are kept for the next query, unless they rest on tags, which can be edited."""
    if len(docs) != 1 or words.needs:
        return words.terms(docs)
    doc = docs[0]
    key, known = (words, len(doc)), _FILTERED.get(doc, {})
    terms = known.pop(key, None) or words.terms(doc)
    _FILTERED[doc] = dict([*known.items(), (key, terms)][-FILTERS_KEPT:])
    return terms
