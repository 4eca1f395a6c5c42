"""The cast that a user's entries describe, laid over the one that was found.

An entry with aliases has just those. A bare name takes the aliases that were found with it.
Whoever has no entry is dropped.
"""

import warnings
from dataclasses import replace
from difflib import get_close_matches

import numpy as np

from ...errors import LitkitWarning
from ...text.cast import ARTICLE, Entry, name_key
from .candidates import Candidates
from .character import UNNAMED, Character
from .names import parse_name
from .phrases import add_phrases
from .story import Story

_UNNAMED = name_key(UNNAMED)


class Corrector:
    def __init__(self, entries: list[Entry], found: list[Character]) -> None:
        """`found` has the most mentioned character first."""
        self.entries = entries
        self.found = found
        self.bearers = {
            key: character
            for character in reversed(found)
            for key in character.aliases + character.shared or [_UNNAMED]
        }

    def correct(self, story: Story, candidates: Candidates) -> tuple[Candidates, list[Character]]:
        """The candidates with the user's own phrases among them, and the cast."""
        names = {name for entry in self.entries for name in _names(entry)}
        familiar = {*self.bearers, _UNNAMED}
        if phrases := [name for name in names if self._key(name) not in familiar]:
            is_person = np.array([key in self.bearers for key in candidates.keys], bool)
            candidates = add_phrases(story, candidates, phrases, is_person)
        listed = self._listed(taken=set(map(self._key, names)))
        cast = [*listed.values(), *self._dropped(list(listed.values()))]
        for character in cast:
            character.aliases = _among(character.aliases, candidates)
            character.shared = _among(character.shared, candidates)
        self._warn_of_unknown_names(listed, candidates)
        return candidates, cast

    def _key(self, name: str) -> str:
        key = name_key(name)
        return key.removeprefix(ARTICLE) if key.removeprefix(ARTICLE) in self.bearers else key

    def _listed(self, *, taken: set[str]) -> dict[str, Character]:
        """A character for each name in the entries. Entries with one name are one character."""
        spelt_out = {self._key(alias) for entry in self.entries for alias in entry.aliases}
        # Each who was found lends their aliases once, unless an entry has spelt them out.
        lenders = [found for found in self.found if spelt_out.isdisjoint(found.aliases)]
        shared = {key for found in self.found for key in found.shared} - spelt_out
        cast: dict[str, Character] = {}
        for entry in self.entries:
            character = cast.setdefault(name_key(entry.name), Character(name=entry.name))
            key, bearer = self._key(entry.name), self._bearer(entry.name)
            character.aliases += map(self._key, entry.aliases)
            character.shared += map(self._key, entry.shared)
            if key not in spelt_out and key not in character.shared:
                (character.shared if key in shared else character.aliases).append(key)
            if character.gender in (None, "unknown"):
                character.gender = entry.gender or character.gender
            if bearer in lenders and not entry.aliases + entry.shared:
                lenders.remove(bearer)
                character.aliases += [key for key in bearer.aliases if key not in taken]
                character.shared += [key for key in bearer.shared if key in shared]
            character.narrator |= (
                self._narrates(character) if entry.narrator is None else entry.narrator
            )
        return cast

    def _bearer(self, name: str) -> Character | None:
        """Who goes by a name, or else the only one who has it as part of theirs."""
        key = self._key(name)
        if key in self.bearers:
            return self.bearers[key]
        bearers = {c for alias, c in self.bearers.items() if key in parse_name(alias).words}
        return bearers.pop() if len(bearers) == 1 else None

    def _narrates(self, character: Character) -> bool:
        """Whether a character has the commonest name of a narrator who was found."""
        return any(
            found.narrator and (found.aliases or [_UNNAMED])[0] in character.aliases
            for found in self.found
        )

    def _dropped(self, cast: list[Character]) -> list[Character]:
        """Those who were found and have no entry. A narrator keeps chapters that nobody takes."""
        owned = {key for character in cast for key in character.aliases}
        shared = {key for character in cast for key in character.shared}
        has_new_narrator = any(c.narrator and not self._narrates(c) for c in cast)
        return [
            replace(
                found,
                shared=[key for key in found.shared if key in shared],
                narrator=found.narrator and not has_new_narrator,
                dropped=True,
            )
            for found in self.found
            if owned.isdisjoint(found.aliases or [_UNNAMED])
        ]

    def _warn_of_unknown_names(self, cast: dict[str, Character], candidates: Candidates) -> None:
        pairs = zip(candidates.keys, candidates.spellings, strict=True)
        spellings = {key: spelling for key, spelling in pairs if key in self.bearers}
        for entry in self.entries:
            character = cast[name_key(entry.name)]
            # A character who is in the book may be called anything.
            is_present = character.aliases or character.shared or character.narrator
            for name in entry.aliases + entry.shared or ([] if is_present else [entry.name]):
                if self._key(name) not in candidates.alias_of:
                    near = get_close_matches(name_key(name), spellings, n=1)
                    advice = f"Did you mean {spellings[near[0]]!r}?" if near else "Check it."
                    fault = f"Line {entry.line} of the cast: {name!r} is not in the text."
                    warnings.warn(f"{fault} {advice}", LitkitWarning, stacklevel=2)


def _among(keys: list[str], candidates: Candidates) -> list[str]:
    """Those of the keys that the text has, each once."""
    return [key for key in dict.fromkeys(keys) if key in candidates.alias_of]


def _names(entry: Entry) -> list[str]:
    return [entry.name, *entry.aliases, *entry.shared]
