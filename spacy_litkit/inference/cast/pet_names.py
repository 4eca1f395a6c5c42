"""First names and their familiar forms."""

import re
from functools import cache, lru_cache

from nicknames import NickNamer

_FAMILIAR_ENDING = re.compile(r"(?:ie|e?y|e)$")
_DOUBLED = re.compile(r"(.)\1$")
SHORT = 5  # letters
STEM = 3


@lru_cache(maxsize=1 << 12)
def listed_forms(name: str) -> frozenset[str]:
    """The names that the `nicknames` library pairs with this one, where one looks like a pet name."""
    library = _library()
    longer = library.canonicals_of(name) if _is_familiar(name) else set()
    return frozenset(longer | set(filter(_is_familiar, library.nicknames_of(name))))


def are_forms(first: str, second: str) -> bool:
    """Whether one of two first names may be short for the other, or both for the same."""
    if second in listed_forms(first):
        return True
    if first[:STEM] != second[:STEM] or min(len(first), len(second)) < STEM:
        return False
    return any(
        _is_familiar(short) and len(_stem(short)) >= STEM and long.startswith(_stem(short))
        for short, long in ((first, second), (second, first))
    )


def _is_familiar(name: str) -> bool:
    return len(name) <= SHORT or name.endswith(("y", "ie"))


def _stem(name: str) -> str:
    return _DOUBLED.sub(r"\1", _FAMILIAR_ENDING.sub("", name))


@cache
def _library() -> NickNamer:
    return NickNamer()
