"""Punctuation that hides a word from a scorer which splits at spaces and knows only ASCII marks."""

import re
import string
import unicodedata
from functools import cache

from ...text.typography import straighten

_IN_A_WORD = {"ʼ": "'", "´": "'", "‐": "-", "‑": "-"}
# Marks that part two words, as a hyphen or an apostrophe does not. The cut comes after them all.
_GLUE = re.compile(
    r"""(?<=[^\W_]) (?= [-.'_]*? (?: [,;:!?"/()\[\]{}] | -- | \.\. ) ) ([\W_]+)""", re.VERBOSE
)
_NUMBER = re.compile(r"[\W\d_]*")
_DASH = re.compile(r"[—―]+|--+")


def unglue(chunk: str) -> list[str]:
    """The words in a run of characters with no space, each with the marks after it, in ASCII.

    Those marks stay because VADER tells "No, good" from "No good" by them.
    """
    if _NUMBER.fullmatch(chunk):
        return [chunk]
    if not chunk.isascii():
        chunk = "".join(map(_ascii_mark, straighten(chunk)))
    return _GLUE.sub(r"\1 ", chunk.lstrip(string.punctuation)).split() or [chunk]


@cache
def _ascii_mark(character: str) -> str:
    if character.isascii() or character in _IN_A_WORD:
        return _IN_A_WORD.get(character, character)
    return "," if unicodedata.category(character).startswith("P") else character


def plain_text(text: str) -> str:
    """Text with straight quotes, single spaces, and each dash apart from its neighbours."""
    return " ".join(_DASH.sub(" -- ", straighten(text)).split())
