"""Names and titles that are spelt like words of feeling: Grace, Hope, Miss."""

from collections.abc import Container

import numpy as np
from spacy.tokens import Doc

from ...annotations.cast import Mentions
from ...annotations.layer import covered
from ...annotations.tokens import Tokens

# Only the titles that are also words of feeling or of degree.
_BEFORE_A_NAME = {"miss", "misses", "major", "admiral", "justice", "honourable", "honorable"}
_AFTER_A_POSSESSIVE = {"grace", "excellency", "honour", "honor", "worship"}
_TITLES = _BEFORE_A_NAME | _AFTER_A_POSSESSIVE
_POSSESSIVES = {"your", "his", "her"}
_OBJECTS = {"me", "you", "him", "her", "it", "us", "them", "the", "a", "an", "my", "your", "this"}
_FILLER = "e"  # no run of it is a word


def text_without_names(doc: Doc, meaningful: Container[str]) -> str:
    """The Doc's text, with nonsense over each `meaningful` word of a name or a title.

    The nonsense has the length and case of the word, so offsets and counts of words stay true.
    """
    tokens, mentions = Tokens.of(doc), Mentions.get(doc)
    hidden = {i for i in tokens.among(_TITLES).nonzero()[0].tolist() if _is_title(tokens, i)}
    if mentions:
        in_name = covered(mentions.start, mentions.end, len(tokens))
        hidden.update(np.flatnonzero(in_name & tokens.among(meaningful)).tolist())
    pieces, done = [], 0
    for i in sorted(hidden):
        word, start = tokens.words[i], tokens.start[i]
        filler = _FILLER.upper() if word.isupper() else _FILLER
        pieces += [tokens.text[done:start], filler * len(word)]
        done = start + len(word)
    return "".join([*pieces, tokens.text[done:]])


def _is_title(tokens: Tokens, i: int) -> bool:
    word = tokens.words[i]
    before = _first_word(tokens.words[max(i - 2, 0) : i][::-1])
    after = _first_word(tokens.words[i + 1 : i + 3])
    if word == "miss":  # "Yes, miss."
        return before == "," and not after[:1].isalpha()
    if word == "Miss":  # all but "Miss me?"
        return after not in _OBJECTS
    if not word.istitle():
        return False
    if word.lower() in _BEFORE_A_NAME:
        return after[:1].isupper() and after != "I"
    return before.lower() in _POSSESSIVES


def _first_word(words: list[str]) -> str:
    return next((word for word in words if not word.isspace()), "")
