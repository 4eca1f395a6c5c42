"""A group of aliases that are taken for one person, and whether two groups may be one."""

from collections import Counter
from dataclasses import dataclass, field

import numpy as np

from ...annotations.layer import Floats, Ints
from . import words
from .evidence import Evidence
from .gender import gender_of
from .names import Name


@dataclass(eq=False)
class Person:
    aliases: list[int]
    places: Ints  # sorted, with those of shared aliases that seem to mean this person
    votes: Floats  # for male and for female
    forms: Counter[Name]
    shared: list[int] = field(default_factory=list)
    given: set[str] = field(default_factory=set)  # a wife's "Mrs. John" is "mrs john"
    surnames: set[str] = field(default_factory=set)

    def __len__(self) -> int:
        return len(self.places)

    @property
    def gender(self) -> str:
        return gender_of(*self.votes.tolist())

    @property
    def titles(self) -> set[str]:
        return {title for name in self.forms for title in name.titles}

    def add_places(self, places: Ints) -> None:
        self.places = np.sort(np.concatenate([self.places, places]))

    def absorb(self, other: "Person") -> None:
        self.aliases += other.aliases
        self.shared += [alias for alias in other.shared if alias not in self.shared]
        self.add_places(other.places)
        self.votes = self.votes + other.votes
        self.forms += other.forms
        self.given |= other.given
        self.surnames |= other.surnames


def fits(first: Person, second: Person) -> bool:
    """Whether their genders and titles allow two to be one."""
    if {first.gender, second.gender} == {"male", "female"}:
        return False
    ours, theirs = first.titles, second.titles
    return not any(
        ours & rivals and theirs & rivals and not ours & theirs & rivals
        for rivals in words.RIVAL_TITLES
    )


def seen_apart(first: Person, second: Person, evidence: Evidence, *, tolerance: float) -> bool:
    """Whether two meet in more than `tolerance` of the rarer one's sentences."""
    narrated, beside = evidence.together(first.places, second.places)
    rarer = min(len(first), len(second))
    return (narrated >= 2 and narrated > tolerance * rarer) or (beside >= 2 and beside > 0.015 * rarer)


def answer_share(called: Person, other: Person, evidence: Evidence) -> tuple[int, int]:
    """Of the times that someone acts after `called` is addressed, how often it is `other`."""
    answers = evidence.answers(called.places)
    at = np.minimum(np.searchsorted(other.places, answers), len(other) - 1)
    return np.count_nonzero(other.places[at] == answers), len(answers)
