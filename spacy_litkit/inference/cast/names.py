"""The parts of a name."""

from functools import lru_cache
from typing import NamedTuple

from . import words


class Name(NamedTuple):
    titles: tuple[str, ...]  # each in its one spelling
    words: tuple[str, ...]  # without titles, epithets, initials and particles; "st" stays joined
    initial: str = ""  # one that stands for the first name

    @property
    def is_familiar(self) -> bool:
        """Whether its titles, if it has any, go with a first name."""
        return words.FAMILIAR_TITLES.issuperset(self.titles)

    @property
    def gender(self) -> str | None:
        """What its titles say. A Mrs. Major is a woman."""
        if words.FEMALE_TITLES.intersection(self.titles):
            return "female"
        return "male" if words.MALE_TITLES.intersection(self.titles) else None


@lru_cache(maxsize=1 << 14)
def parse_name(key: str) -> Name:
    """The parts of a name, given as `name_key` spells it."""
    # Jack-the-Lad is Lad for short.
    parts = [part.rpartition("-the-")[2] or part for part in key.split()]
    while len(parts) > 1 and parts[-1] in words.SUFFIXES:
        parts.pop()
    titles: list[str] = []
    while parts and (parts[0] in words.TITLES or (parts[0] in words.EPITHETS and parts[1:])):
        if titles and len(parts) == 1 and titles[-1] in words.COURTESIES:
            break  # Mr. King
        part = parts.pop(0)
        if part in words.TITLES:
            titles.append(words.TITLE_SPELLINGS.get(part, part))
    initial = parts[0] if parts[1:] and len(parts[0]) == 1 else ""
    parts = [part for part in parts if len(part) > 1] or parts
    joined: list[str] = []
    for part in [part for part in parts[:-1] if part not in words.PARTICLES] + parts[-1:]:
        if joined and (joined[-1] == "of" or joined[-1] in words.SAINTS):
            joined[-1] += " " + part
        else:
            joined.append(part)
    return Name(tuple(titles), tuple(joined), initial)
