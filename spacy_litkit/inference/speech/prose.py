"""A book as the speaker finder reads it: a place for each name, and for each other token."""

import re
from functools import cache, cached_property

import numpy as np
from numpy.typing import NDArray
from spacy.tokens import Doc

from ...annotations.cast import NAME, Mentions
from ...annotations.chapters import chapter_numbers
from ...annotations.layer import Bools, Ints, covered
from ...annotations.speech import Quotes
from ...annotations.tokens import Tokens
from . import symbols
from .plays import LABEL

NOBODY = -1
MALE, FEMALE = 1, -1
DOUBLE_MARK = frozenset('"')
_GENDERS = {"male": MALE, "female": FEMALE}
_GENDER_OF_SYMBOL = np.zeros(128, np.int8)
_GENDER_OF_SYMBOL[list(b"HhM")], _GENDER_OF_SYMBOL[list(b"SrF")] = MALE, FEMALE
# Full stops pad both ends, so that every place has neighbours.
_MARGIN = 5
_BEFORE_A_CLAUSE = '.?!,;:-cuA"'
_DESCRIBED = re.compile(r'[Dr](?<=[.?!,;:cu"].)[wvg]{0,2}[MFE](?=[AVvB])')  # the old man rose


class Prose:
    """Arrays by place, without white space. Place 0 is padding, and stands for "nowhere".

    Strings of letters such as "NHS" are sets of the symbols that symbols.py defines.
    """

    def __init__(self, doc: Doc, quotes: Quotes, mentions: Mentions) -> None:
        tokens = Tokens.of(doc)
        is_name = mentions.kind == NAME
        name_start, name_end = mentions.start[is_name], mentions.end[is_name]
        self._kept = np.flatnonzero(
            ~(tokens.is_space | covered(name_start + 1, name_end, len(tokens)))
        )
        self.forms = tokens.forms
        self.word: Ints = np.pad(tokens.type_ids[self._kept], _MARGIN)  # an index into `forms`
        type_codes = np.fromiter(map(symbols.symbol, self.forms), np.uint8)
        self.codes: NDArray[np.uint8] = type_codes[self.word]
        self.codes[:_MARGIN] = self.codes[-_MARGIN:] = ord(".")
        self.codes[self._place(name_start)] = ord(symbols.NAME)
        self.symbols = self.codes.tobytes().decode("ascii")

        self.mentions = self._place(mentions.start)
        self.character = np.full(len(self), NOBODY)
        self.character[self.mentions] = mentions.character
        # By character, with a last row for NOBODY.
        self.genders = np.array([*(_GENDERS.get(name, 0) for name in mentions.genders), 0])
        self.narrators = np.unique(mentions.character[~is_name])

        self.quote_start, self.quote_end = self._place(quotes.start), self._place(quotes.end)
        self.quote_chapter = chapter_numbers(doc, quotes.start)
        self.is_spoken = covered(self.quote_start, self.quote_end, len(self))
        self.paragraphs = np.append(self._place(tokens.paragraph_starts), len(self) - _MARGIN)
        self.quote_label = self._labels(tokens, quotes)

    def __len__(self) -> int:
        return len(self.codes)

    def _place(self, tokens: Ints) -> Ints:
        return np.searchsorted(self._kept, tokens) + _MARGIN

    def _labels(self, tokens: Tokens, quotes: Quotes) -> Ints:
        """The place of the label before each speech of a play, or 0."""
        paragraph = self.paragraph(self.quote_start)
        firsts = tokens.start[tokens.paragraph_starts[paragraph]].tolist()
        bounds = zip(firsts, tokens.start[quotes.start].tolist(), strict=True)
        labelled = [a < b and LABEL.fullmatch(tokens.text, a, b) is not None for a, b in bounds]
        # In a novel, `Then: "No."` has no label.
        is_unmarked = ~self.is_among(self.quote_start, DOUBLE_MARK)
        return self.paragraphs[paragraph] * labelled * is_unmarked

    def is_any(self, places: Ints, wanted: str) -> Bools:
        """Whether the symbol at each place is one of those wanted."""
        return _is_wanted(wanted).take(self.codes[places])

    def is_among(self, places: Ints, words: frozenset[str]) -> Bools:
        """Whether each place holds one of some lower-case words."""
        found = [self.forms[word] in words for word in self.word[places].tolist()]
        return np.array(found, bool) & (places >= _MARGIN)

    def find(self, wanted: str) -> Ints:
        """The places of some symbols."""
        return np.flatnonzero(
            np.logical_or.reduce([self.codes == code for code in wanted.encode()])
        )

    def paragraph(self, places: Ints) -> Ints:
        """The row of `paragraphs` that holds each place."""
        return np.searchsorted(self.paragraphs, places, "right") - 1

    def gender(self, places: Ints) -> Ints:
        """The gender that the pronoun or noun at each place shows, or 0."""
        return _GENDER_OF_SYMBOL[self.codes[places]].astype(np.int64)

    @cached_property
    def subjects(self) -> Ints:
        """The words for people in the narration that seem to be the subject of a clause."""
        places = self.find("NHSI")
        places = places[~self.is_spoken[places]]
        before = places - 1
        opens = self.is_any(before, _BEFORE_A_CLAUSE) | np.isin(places, self.paragraphs)
        opens |= self.is_any(before, "D") & self.is_any(before - 1, _BEFORE_A_CLAUSE)
        inverted = self.is_any(before, "V") & self.is_spoken[before - 1]
        owns = self.is_any(places + 1, "s")
        plain = places[~self.is_any(places, "N") | ((opens | inverted) & ~owns)]
        described = np.array(
            [match.end() - 1 for match in _DESCRIBED.finditer(self.symbols)], np.int64
        )
        return np.sort(np.concatenate([plain, described[~self.is_spoken[described]]]))

    @cached_property
    def referent(self) -> Ints:
        """As `character`, with each pronoun given to the last named subject of its gender."""
        referent = self.character.copy()
        named = self.subjects[self.is_any(self.subjects, "N")]
        for gender, pronouns in ((MALE, "Hh"), (FEMALE, "Sr")):
            fitting = np.append(0, named[self.genders[self.character[named]] == gender])
            places = self.find(pronouns)
            referent[places] = self.character[fitting[np.searchsorted(fitting, places) - 1]]
        return referent


@cache
def _is_wanted(wanted: str) -> Bools:
    """For each code, whether its symbol is one of those wanted."""
    table = np.zeros(128, bool)
    table[list(wanted.encode())] = True
    return table


def first_between(places: Ints, start: Ints, end: Ints) -> Ints:
    """The first of the sorted `places` in each range, or 0."""
    found = np.append(places, 0)[np.searchsorted(places, start)]
    return np.where(found < end, found, 0)


def last_between(places: Ints, start: Ints, end: Ints) -> Ints:
    """The last of the sorted `places` in each range, or 0."""
    found = np.append(0, places)[np.searchsorted(places, end)]
    return np.where(found >= start, found, 0)


def count_between(places: Ints, start: Ints, end: Ints) -> Ints:
    return np.searchsorted(places, end) - np.searchsorted(places, start)
