"""A group of aliases that are taken for one person."""

from collections import Counter
from dataclasses import dataclass, field

import numpy as np

from ...annotations.layer import Floats, Ints
from . import words
from .gender import gender_of
from .names import Name

USUAL = 0.3  # the share of mentions


@dataclass(eq=False)
class Person:
    aliases: list[int]
    places: Ints  # sorted, with those of shared aliases that seem to mean this person
    votes: Floats  # on gender
    forms: Counter[Name]
    titles: Counter[str]
    shared: list[int] = field(default_factory=list)
    given: set[str] = field(default_factory=set)  # that of a wife called Mrs. John is "mrs john"
    surnames: set[str] = field(default_factory=set)

    @property
    def size(self) -> int:
        return len(self.places)

    @property
    def gender(self) -> str:
        return gender_of(self.votes)

    def usually_bears(self, titles: frozenset[str]) -> bool:
        return sum(self.titles[title] for title in titles & self.titles.keys()) > USUAL * self.size

    def add_places(self, places: Ints) -> None:
        self.places = np.sort(np.concatenate([self.places, places]))

    def absorb(self, other: "Person") -> None:
        self.aliases += other.aliases
        self.shared += [alias for alias in other.shared if alias not in self.shared]
        self.add_places(other.places)
        self.votes = self.votes + other.votes
        self.forms += other.forms
        self.titles += other.titles
        self.given |= other.given
        self.surnames |= other.surnames

    def agrees_with(self, other: "Person") -> bool:
        """Whether their genders allow two to be one."""
        return {self.gender, other.gender} != {"male", "female"}

    def fits(self, other: "Person") -> bool:
        """Whether their genders and their usual titles allow two to be one."""
        if self.titles and other.titles:
            for rivals in words.RIVAL_TITLES:
                ours, theirs = self._usual(rivals), other._usual(rivals)
                if ours and theirs and ours.isdisjoint(theirs):
                    return False
        return self.agrees_with(other)

    def _usual(self, rivals: frozenset[str]) -> set[str]:
        """Those of the titles that are borne at least half as often as the commonest."""
        counts = {title: count for title, count in self.titles.items() if title in rivals}
        return {title for title, count in counts.items() if 2 * count >= max(counts.values())}
