"""The lemma of one word, from the tables of spacy-lookups-data (which come from WordNet)."""

from functools import cache, lru_cache
from typing import Any

from spacy.util import load_language_data, registry

from .lemma_forms import FIRST_RULES, FIXED, GUESSES, LAST_RULES

_CLASSES = {"NOUN": "noun", "VERB": "verb", "AUX": "verb", "ADJ": "adj", "ADV": "adv"}
# Without a tag, any word may be inflected.
_INFLECTED = frozenset({"NNS", "VBD", "VBG", "VBN", "VBZ", "JJR", "JJS", "RBR", "RBS", ""})
_REMEMBERED = 100_000  # words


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
        return _look_up(form, word_class) or _guess(form, word_class)
    # A verb that the dictionary lacks is more often mis-tagged than new.
    if word_class == "verb" and form not in _dictionary("verb"):
        return _look_up(form, word_class) or form
    return form


def is_people(form: str) -> bool:
    """Whether a form is the plural of a people, such as "russians", rather than a name."""
    return form.endswith(("ans", "is")) and form[:-1] in _dictionary("adj")


def _look_up(form: str, word_class: str) -> str | None:
    if irregular := _table("exc")[word_class].get(form):
        return irregular[0]
    if word_class == "adv":  # "louder"
        return _look_up(form, "adj")
    dictionary = _dictionary(word_class)
    for ending, new in _rules(word_class):
        if form.endswith(ending) and (stem := form.removesuffix(ending) + new) in dictionary:
            return stem
    if form in dictionary:
        return form
    if word_class == "verb" and form.endswith(("in", "in'")):  # "runnin'"
        return _look_up(form.removesuffix("'") + "g", word_class)
    return None


def _guess(form: str, word_class: str) -> str:
    for ending, new in GUESSES.get(word_class, ()):
        if match := ending.search(form):
            return form[: match.start()] + new
    return form


@cache
def _table(name: str) -> Any:
    # As plain dicts, since spaCy's Lookups would hash every entry.
    return load_language_data(registry.lookups.get("en")[f"lemma_{name}"])


@cache
def _dictionary(word_class: str) -> frozenset[str]:
    return frozenset(_table("index")[word_class])


@cache
def _rules(word_class: str) -> list[tuple[str, str]]:
    return [*FIRST_RULES, *_table("rules")[word_class], *LAST_RULES.get(word_class, ())]
