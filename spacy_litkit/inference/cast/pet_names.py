"""First names and their familiar forms."""

import re
from collections import defaultdict
from collections.abc import Iterable
from functools import cache, lru_cache

from nicknames import NickNamer

_FAMILIAR_ENDING = re.compile(r"(?:ie|e?y|e)$")
_DOUBLED = re.compile(r"(.)\1$")
SHORT = 5  # letters
STEM = 3


class PetNames:
    """The first names of one book."""

    def __init__(self, names: Iterable[str]) -> None:
        self._by_opening: dict[str, set[str]] = defaultdict(set)
        for name in names:
            self._by_opening[name[:STEM]].add(name)

    def of(self, names: Iterable[str]) -> list[str]:
        """The other forms that these names may have."""
        forms: set[str] = set()
        for name in names:
            forms |= _listed_forms(name)
            forms.update(other for other in self._by_opening[name[:STEM]] if are_forms(name, other))
        return sorted(forms.difference(names))


def are_forms(first: str, second: str) -> bool:
    """Whether one of two first names may be short for the other."""
    listed = second in _listed_forms(first) or first in _listed_forms(second)
    return listed or _shortens(first, second) or _shortens(second, first)


@lru_cache(maxsize=1 << 12)
def _listed_forms(name: str) -> frozenset[str]:
    """What the nicknames library pairs with a name, if one of the pair looks like a pet name."""
    library = _library()
    forms = set(filter(_is_familiar, library.nicknames_of(name)))
    if _is_familiar(name):
        # The library may have only one of Will and Willy.
        for spelling in (name.removesuffix("y"), name.removesuffix("y") + "y"):
            forms |= library.canonicals_of(spelling)
    return frozenset(forms)


def _shortens(short: str, long: str) -> bool:
    stem = _DOUBLED.sub(r"\1", _FAMILIAR_ENDING.sub("", short))
    return _is_familiar(short) and len(stem) >= STEM and " " not in long and long.startswith(stem)


def _is_familiar(name: str) -> bool:
    return len(name) <= SHORT or name.endswith(("y", "ie"))


@cache
def _library() -> NickNamer:
    return NickNamer()
