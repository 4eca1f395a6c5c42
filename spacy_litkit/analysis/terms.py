"""The one word filter, which turns tokens into the terms that every analysis counts."""

from collections import deque
from collections.abc import Callable, Collection, Iterator, Sequence
from dataclasses import dataclass
from itertools import pairwise
from typing import Any

import numpy as np
import pandas as pd
import Stemmer
from numpy.typing import NDArray
from spacy.parts_of_speech import IDS as PARTS_OF_SPEECH
from spacy.tokens import Doc

from ..annotations.layer import Bools, Ints
from ..annotations.tokens import Tokens, is_word, require
from ..errors import LitkitError
from ..text.typography import straighten
from .stop_words import ALSO_NOUNS, FUNCTION_WORDS, NEGATIONS, TITLES

FORMS = ("text", "lower", "lemma", "stem")
DROPPED = -1
TYPES_EXPECTED = 4096  # left to itself, pandas makes room for a type for every token
SHORTEST_STEMMED = 3  # as in Porter's own program; his published rules would make "is" into "i"


@dataclass(frozen=True, eq=False)
class Terms:
    """A term for each token of one or more Docs, laid end to end."""

    ids: Ints  # an index into `strings`, or DROPPED
    strings: list[str]
    bounds: Ints  # where each Doc starts in `ids`, and where the last one ends

    @classmethod
    def read(cls, docs: Sequence[Doc], attribute: str) -> "Terms":
        """An attribute of each token, such as ORTH, LEMMA or POS."""
        bounds = np.cumsum([0, *map(len, docs)])
        if attribute == "ORTH" and len(docs) == 1:
            tokens = Tokens.of(docs[0])
            return cls(tokens.type_ids, tokens.types, bounds)
        if attribute in ("LEMMA", "POS", "TAG"):
            for doc in docs:
                require(doc, attribute)
        arrays = [doc.to_array(attribute) for doc in docs]
        ids, hashes = pd.factorize(joined(arrays), size_hint=TYPES_EXPECTED)
        if len({id(doc.vocab) for doc in docs}) == 1:
            return cls(ids, list(map(docs[0].vocab.strings.__getitem__, hashes.tolist())), bounds)
        # Docs from different pipelines: each string is asked of a Doc that holds it.
        holders = np.empty(len(hashes), np.int64)
        holders[ids] = np.repeat(np.arange(len(docs)), np.diff(bounds))
        held = zip(holders.tolist(), hashes.tolist(), strict=True)
        return cls(ids, [docs[at].vocab.strings[key] for at, key in held], bounds)

    def lists(self) -> list[list[str]]:
        """Each Doc's terms, in order."""
        kept = self.ids != DROPPED
        terms = np.array(self.strings, object)[self.ids[kept]].tolist()
        bounds = np.append(0, np.cumsum(kept))[self.bounds].tolist()
        return [terms[start:end] for start, end in pairwise(bounds)]

    def test(self, predicate: Callable[[str], bool]) -> Bools:
        """`predicate` of each token's term; false for a dropped token."""
        found = np.fromiter(map(predicate, self.strings), bool, len(self.strings))
        return np.append(found, False).take(self.ids)

    def where(self, keep: Bools) -> "Terms":
        ids = self.ids + 1  # arithmetic is several times as fast as np.where on so ragged a mask
        ids *= keep
        ids -= 1
        return Terms(ids, self.strings, self.bounds)

    def map(self, function: Callable[[str], str]) -> "Terms":
        """Each term rewritten. Terms that become equal are merged."""
        merged: dict[str, int] = {}
        ids = [merged.setdefault(term, len(merged)) for term in map(function, self.strings)]
        return Terms(np.array([*ids, DROPPED]).take(self.ids), list(merged), self.bounds)

    def sorted(self) -> "Terms":
        """With only the strings in use, in alphabetical order, so that ids break ties."""
        used = np.flatnonzero(np.bincount(self.ids + 1)[1:]).tolist()
        used.sort(key=self.strings.__getitem__)
        rank = np.full(len(self.strings) + 1, DROPPED)
        rank[used] = np.arange(len(used))
        return Terms(rank.take(self.ids), [self.strings[index] for index in used], self.bounds)


@dataclass(frozen=True, kw_only=True)
class WordFilter:
    """Which tokens count, and as what term. The default gives the lemmas of content words.

    `form` is "text" (as written), "lower", "lemma" or "stem" (Porter's). All but "text" are in
    lower case, without the full stop of an abbreviation. `stop_words` are the user's own, dropped
    besides the function words. `pos` keeps only those universal tags, such as "ADJ".
    `keep_negations` spares words such as "not" from the function words, `min_length` and `pos`.
    """

    form: str = "lemma"
    keep_punctuation: bool = False
    keep_function_words: bool = False
    keep_negations: bool = False
    keep_names: bool = True
    min_length: int = 1
    stop_words: Collection[str] = ()
    pos: Collection[str] = ()

    def __post_init__(self) -> None:
        # Sorted tuples keep equal filters equal, hashable and fit for JSON.
        object.__setattr__(self, "stop_words", _tidy(self.stop_words, fold))
        object.__setattr__(self, "pos", _tidy(self.pos, str.upper))
        if self.form not in FORMS:
            raise LitkitError(f"form must be one of {', '.join(FORMS)}, not {self.form!r}.")
        object.__setattr__(self, "form", str(self.form))
        if not isinstance(self.min_length, int) or self.min_length < 0:
            raise LitkitError(f"min_length must be a whole number, not {self.min_length!r}.")
        if unknown := set(self.pos) - set(PARTS_OF_SPEECH):
            raise LitkitError(
                f"{min(unknown)} is not a universal part of speech, such as NOUN, PROPN, VERB, "
                "ADJ or ADV."
            )

    @property
    def needs(self) -> set[str]:
        """What a Doc must have besides tokens: LEMMA, POS, both or neither."""
        wanted = {"LEMMA": self.form == "lemma", "POS": self.pos or not self.keep_names}
        return {attribute for attribute, needed in wanted.items() if needed}

    def terms(self, docs: Doc | Sequence[Doc]) -> Terms:
        """The term of every token, headings and all. Give many small Docs in one call."""
        _, terms = deque(self.stages([docs] if isinstance(docs, Doc) else docs), maxlen=1).pop()
        return terms.sorted()

    def stages(self, docs: Sequence[Doc]) -> Iterator[tuple[str, Terms]]:
        """The terms after each stage that the settings call for."""
        terms = Terms.read(docs, "ORTH")
        terms = terms.where(~terms.test(str.isspace))
        yield "tokens", terms
        if not self.keep_punctuation:
            terms = terms.where(terms.test(is_word))
            yield "punctuation", terms
        folded = terms.map(fold)
        if self.form == "text":
            terms = terms.map(straighten)
        else:
            terms = folded
            yield "case", terms
        spared = folded.test(NEGATIONS.__contains__) if self.keep_negations else np.False_
        if self.min_length > 1:
            terms = terms.where(spared | folded.test(self._long_enough))
            yield "length", terms
        meaningful = spared | self._nouns(docs, folded)
        if self.stop_words or not self.keep_function_words:
            terms = terms.where(~self._stopped(folded, meaningful))
            yield "stop words", terms
        if self.pos or not self.keep_names:
            terms = terms.where(spared | Terms.read(docs, "POS").test(self._wanted_pos))
            yield "part of speech", terms
        if self.form == "lemma":
            terms = _lemmas(docs, terms)
            terms = terms.where(~self._stopped(terms, meaningful))
            yield "lemma", terms
        if self.form == "stem":
            stem = _stemmer()
            terms = terms.map(stem)
            terms = terms.where(~terms.test(set(map(stem, self.stop_words)).__contains__))
            yield "stem", terms

    def spell(self, word: str) -> str:
        """A word that a user typed, as this filter writes it. A lemma is taken to be one."""
        if self.form == "text":
            return straighten(word)
        return _stemmer()(fold(word)) if self.form == "stem" else fold(word)

    def _long_enough(self, word: str) -> bool:
        return len(word) >= self.min_length or word in TITLES or not is_word(word)

    def _wanted_pos(self, pos: str) -> bool:
        return (pos in self.pos or not self.pos) and (self.keep_names or pos != "PROPN")

    def _stopped(self, terms: Terms, spared: Any) -> Bools:
        stopped = np.zeros(len(terms.ids), bool)
        if self.stop_words:
            stopped |= terms.test(set(self.stop_words).__contains__)
        if not self.keep_function_words:
            stopped |= terms.test(FUNCTION_WORDS.__contains__) & ~spared
        return stopped

    def _nouns(self, docs: Sequence[Doc], folded: Terms) -> Any:
        """Where a word such as "will" is a noun or a name. Only lemmas imply tags to tell by."""
        if self.form != "lemma" or self.keep_function_words:
            return np.False_
        nouns = folded.test(ALSO_NOUNS.__contains__)
        tokens = np.flatnonzero(nouns)  # so few that reading every token's tag would cost more
        owners = np.searchsorted(folded.bounds, tokens, "right") - 1
        places = zip(owners.tolist(), (tokens - folded.bounds[owners]).tolist(), strict=True)
        nouns[tokens] = [docs[owner][at].pos_ in ("NOUN", "PROPN") for owner, at in places]
        return nouns


def joined(arrays: list[NDArray[Any]]) -> NDArray[Any]:
    """Arrays end to end, with no copy of a single one."""
    return arrays[0] if len(arrays) == 1 else np.concatenate(arrays or [np.empty(0, np.int64)])


def fold(word: str) -> str:
    """In lower case with straight quotes, and so that "Mr." and "Mr" are one term."""
    if word.isalpha():
        return word.lower()
    word = straighten(word.lower())
    return word[:-1] if word[-1:] == "." and word[:-1].isalpha() else word


def _lemmas(docs: Sequence[Doc], terms: Terms) -> Terms:
    """The lemmas of the tokens that are left. A token without one stands for itself."""
    lemmas = Terms.read(docs, "LEMMA").where(terms.ids != DROPPED)
    if "" in lemmas.strings:
        ids = np.where(
            lemmas.test(bool) | (terms.ids == DROPPED), lemmas.ids, terms.ids + len(lemmas.strings)
        )
        lemmas = Terms(ids, lemmas.strings + terms.strings, terms.bounds)
    return lemmas.map(fold)


def _stemmer() -> Callable[[str], str]:
    stem = Stemmer.Stemmer("porter", 0).stemWord
    return lambda word: stem(word) if len(word) >= SHORTEST_STEMMED else word


def _tidy(values: Any, spell: Callable[[str], str]) -> tuple[str, ...]:
    values = [values] if isinstance(values, str) else values or ()
    return tuple(sorted({spell(str(value).strip()) for value in values}))
