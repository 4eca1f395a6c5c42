"""The cast as a user reads and writes it."""

import unicodedata

from .typography import straighten


def name_key(name: str) -> str:
    """What all spellings of a name share, whatever their case, accents, stops and spacing."""
    if not name.isascii():
        letters = unicodedata.normalize("NFKD", straighten(name))
        name = "".join(letter for letter in letters if not unicodedata.combining(letter))
    return " ".join(name.lower().replace(".", " ").replace("_", " ").split())
