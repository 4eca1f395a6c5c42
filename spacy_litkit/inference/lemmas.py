"""The lemma of one word, from the tables of spacy-lookups-data (which come from WordNet)."""

from functools import cache, lru_cache
from typing import Any

from spacy.util import load_language_data, registry

from .lemma_forms import FIXED, GUESSES, OWN_LEMMAS

_CLASSES = {"NOUN": "noun", "VERB": "verb", "AUX": "verb", "ADJ": "adj", "ADV": "adv"}
_INFLECTED = frozenset({"NNS", "VBD", "VBG", "VBN", "VBZ", "JJR", "JJS", "RBR", "RBS"})
_REMEMBERED = 100_000  # words


@cache
def _table(name: str) -> Any:
    # As plain dicts: spaCy's Lookups would hash every entry, at five times the cost.
    return load_language_data(registry.lookups.get("en")[f"lemma_{name}"])


@cache
def _dictionary() -> dict[str, frozenset[str]]:
    return {word_class: frozenset(words) for word_class, words in _table("index").items()}


@lru_cache(_REMEMBERED)
def lemma(form: str, tag: str, pos: str) -> str:
    """The lemma of a form in lower case with straight quotes. The Penn tag may be empty."""
    fixed = FIXED.get(tag, FIXED.get(pos))
    if fixed and form in fixed:
        return fixed[form]
    word_class = _CLASSES.get(pos)
    if word_class is None or tag == "MD":
        return form
    if tag in _INFLECTED:
        return _inflected(form, word_class) or _guess(form, word_class)
    # A verb that no dictionary lists is more often mis-tagged than new.
    if not tag or (word_class == "verb" and form not in _dictionary()["verb"]):
        is_base = form in _dictionary()[word_class] and form not in _table("lookup")
        return form if is_base else _inflected(form, word_class) or form
    return form


def is_listed(form: str, pos: str) -> bool:
    """Whether the dictionary has the word as a lemma of that class."""
    return pos in _CLASSES and form in _dictionary()[_CLASSES[pos]]


def _inflected(form: str, word_class: str) -> str | None:
    if word_class == "noun" and form in OWN_LEMMAS:
        return form
    if word_class == "verb" and form.endswith(("in", "in'")):  # "runnin'"
        full = _inflected(form.removesuffix("'") + "g", word_class)
        if full:
            return full
    dictionary = _dictionary()[word_class]
    found = [*_table("exc")[word_class].get(form, ())]
    for ending, new in _table("rules")[word_class]:
        if form.endswith(ending) and (stem := form.removesuffix(ending) + new) in dictionary:
            found.append(stem)
    if not found:
        return form if form in dictionary else None
    # WordNet lists rare readings too ("lures" from "lur"); the look-up table has the usual one.
    usual = _table("lookup").get(form)
    return usual if usual in found and form != "better" else found[0]


def _guess(form: str, word_class: str) -> str:
    for ending, new in GUESSES.get(word_class, ()):
        if match := ending.search(form):
            return form[: match.start()] + new
    return form
