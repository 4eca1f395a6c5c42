"""A book's words in a row, each with the traits that matter to names."""

from functools import cached_property, lru_cache

import numpy as np
from spacy.tokens import Doc

from ...annotations.arrays import previous
from ...annotations.chapters import chapter_numbers, in_body
from ...annotations.layer import Bools, Ints, covered
from ...annotations.speech import Quotes
from ...annotations.tokens import Tokens, is_word
from ...text.abbreviations import TITLES as SHORT_TITLES
from ...text.typography import straighten
from ..speech.quotes import find_quotes
from ..speech.verbs import SPEECH_VERBS
from . import words

_LISTS = {
    "title": words.TITLES,
    "kin": words.KIN_TITLES,
    "realm": words.REALM_TITLES,
    "epithet": words.EPITHETS,
    "particle": words.PARTICLES | words.SAINTS,
    "never": words.NOT_NAMES,
    "cry": words.CRIES,
    "article": words.ARTICLES,
    "determiner": words.DETERMINERS,
    "in": words.PLACE_PREPOSITIONS,
    "relative": words.RELATIVES,
    "possessive": words.POSSESSIVES,
    "verb": words.VERBS | SPEECH_VERBS,
    "past": words.PAST_VERBS,
    "says": SPEECH_VERBS,
    "he": words.MALE_PRONOUNS,
    "she": words.FEMALE_PRONOUNS,
    "me": words.FIRST_PERSON,
    "object": words.OBJECT_PRONOUNS,
    "old": {"old", "elder"},
    "it": words.NEUTER_PRONOUNS,
    "comma": {",", ";"},
    "hyphen": {"-"},
    **{word: {word} for word in ("at", "to", "from", "of", "on", "with", "by", "and", "i")},
}
_SHAPES = ("word", "lower", "capital", "upper", "initial", "stop", "blank", "short")
TRAITS = {trait: 1 << bit for bit, trait in enumerate([*_LISTS, *_SHAPES])}
_LISTED: dict[str, int] = {}
for _trait, _forms in _LISTS.items():
    for _form in _forms:
        _LISTED[_form] = _LISTED.get(_form, 0) | TRAITS[_trait]
MARGIN = 4  # how far one may look past either end of the story


def listed_form(word: str) -> str:
    """A word as the lists have it."""
    return straighten(word.lower()).removesuffix(".")


class Story:
    """The tokens of a Doc but for white space. A position is an index into these."""

    def __init__(self, doc: Doc) -> None:
        self.doc = doc
        self.tokens = tokens = Tokens.of(doc)
        traits = tokens.map(_traits, np.int64)
        skipped = traits & TRAITS["blank"] > 0
        # Some tokenizers split the full stop from a title.
        skipped[1:] |= (traits[:-1] & TRAITS["short"] > 0) & (traits[1:] & TRAITS["stop"] > 0)
        self.token: Ints = np.flatnonzero(~skipped)
        self.type_ids: Ints = tokens.type_ids[self.token]
        self._traits = np.append(traits[self.token], np.zeros(MARGIN, np.int64))
        self._present = int(np.bitwise_or.reduce(self._traits))

    def __len__(self) -> int:
        return len(self.token)

    def has(self, traits: str, at: Ints | None = None) -> Bools:
        """Whether each word, or each word `at`, has any of the traits, which are set apart by |."""
        found = self._traits[:-MARGIN] if at is None else self._traits[at]
        return (found & _mask(traits)).astype(bool)

    def has_any(self, traits: str) -> bool:
        """Whether any word has any of the traits. A short text is spared much work by asking."""
        return bool(self._present & _mask(traits))

    def each(self, traits: tuple[str, ...], at: Ints) -> Bools:
        """A row for each word `at`, and a column for each of the traits."""
        return self._traits[at, None] & [TRAITS[trait] for trait in traits] != 0

    @cached_property
    def type_counts(self) -> Ints:
        return np.bincount(self.type_ids, minlength=len(self.tokens.types))

    @cached_property
    def uses(self) -> dict[str, int]:
        """How often the book has each word, as it is spelt."""
        return dict(zip(self.tokens.types, self.type_counts.tolist(), strict=True))

    @cached_property
    def in_body(self) -> Bools:
        return in_body(self.doc)[self.token]

    @cached_property
    def in_speech(self) -> Bools:
        quotes = Quotes.get(self.doc)
        quotes = find_quotes(self.doc) if quotes is None else quotes
        return covered(quotes.start, quotes.end, len(self.tokens))[self.token]

    @cached_property
    def has_speech(self) -> bool:
        return bool(self.in_speech.any())

    @cached_property
    def chapter(self) -> Ints:
        return chapter_numbers(self.doc, self.token)

    @cached_property
    def opens_paragraph(self) -> Bools:
        opens = np.zeros(len(self) + 1, bool)
        opens[np.searchsorted(self.token, self.tokens.paragraph_starts)] = True
        return opens[:-1]

    @cached_property
    def paragraph(self) -> Ints:
        return np.cumsum(self.opens_paragraph)

    @cached_property
    def sentence(self) -> Ints:
        """A number that rises at each full stop and paragraph, and in and out of speech."""
        turns = self.in_speech != previous(self.in_speech)
        return np.cumsum(self.opens_paragraph | previous(self.has("stop")) | turns)

    def token_ranges(self, start: Ints, end: Ints) -> tuple[Ints, Ints]:
        return self.token[start], self.token[end - 1] + 1


@lru_cache
def _mask(traits: str) -> int:
    return sum(TRAITS[trait] for trait in traits.split("|"))


@lru_cache(maxsize=1 << 15)
def _traits(word: str) -> int:
    if word.islower() and word.isalpha():  # most words are
        verb = _mask("verb|past") if word.endswith("ed") else 0
        return _LISTED.get(word, 0) | verb | _mask("word|lower")
    if word == "Miss.":  # spaCy keeps the state's abbreviation whole, but this ends a sentence
        return TRAITS["stop"]
    form = listed_form(word)
    letters = form.replace("'", "").replace("-", "").replace(".", "")
    traits = _LISTED.get(form, 0)
    if not word.strip().strip("_"):
        return TRAITS["blank"]
    if not is_word(word):
        return traits | (TRAITS["stop"] if word[0] in ".!?…" else 0)
    traits |= TRAITS["word"] | (TRAITS["short"] if word in SHORT_TITLES else 0)
    if not letters.isalpha() or not (word[0].isupper() or word[2:].istitle()):
        return traits
    if word.isupper() and (word.endswith(".") and len(form) <= 2 * word.count(".")):
        return traits | (0 if form == "i" else TRAITS["initial"])
    if len(form) == 1:
        return traits & ~TRAITS["title"]
    if word[0].isupper() or form[:2] in ("d'", "l'"):  # as in d'Arcy
        return traits | TRAITS["upper" if word.isupper() else "capital"]
    return traits
