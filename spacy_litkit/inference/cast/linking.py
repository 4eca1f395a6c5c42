"""Which names belong to one person.

The fullest names are taken first, and each shorter one joins the person whom it fits best. A name
that fits several is shared, and is later settled mention by mention.
"""

from collections import Counter

import numpy as np

from ...annotations.layer import Bools, Floats
from . import words
from .answers import find_answerer
from .candidates import Candidates
from .claims import HABIT, bearers_of_surname, claim, uses_with_first_name, uses_with_surname
from .evidence import Evidence
from .gender import is_unsure
from .lexicon import Kind, look_up
from .names import Name
from .people import Person
from .pet_names import PetNames, are_forms
from .register import Register

NEAR_ENOUGH = 0.3
MOSTLY_GIVEN = 4  # uses as a first name, for each as a surname
STRAY = 0.05  # the share of mentions under which a surname may be a namesake's
TITLE_USES = 0.04  # for each "the Colonel", how often its bearer must be called Colonel Grey


class Linker:
    """Groups the aliases of people. Call `link` once."""

    def __init__(self, candidates: Candidates, votes: Floats, evidence: Evidence) -> None:
        self.candidates = candidates
        self.names = candidates.names
        self.votes = votes
        self.evidence = evidence
        self.register = Register()

    def link(self, is_person: Bools, is_role: Bools) -> list[Person]:
        names, counts = self.names, self.candidates.counts.tolist()
        aliases = sorted(np.flatnonzero(is_person).tolist(), key=lambda alias: -counts[alias])
        full = [alias for alias in aliases if len(names[alias].words) > 1]
        # Husbands come before wives, bare first names before titled ones, and Miss before Mrs.
        for alias in sorted(full, key=lambda alias: "mrs" in names[alias].titles):
            self._add_full_name(alias)
        given, surnames = self._sort_single([a for a in aliases if len(names[a].words) == 1])
        for alias in sorted(given, key=lambda alias: bool(names[alias].titles)):
            self._add_first_name(alias)
        self._join_pet_names()
        for alias in sorted(surnames, key=lambda alias: "miss" not in names[alias].titles):
            if names[alias].titles:
                self._add_titled_surname(alias)
        self._join_married_names()
        for alias in surnames:
            if not names[alias].titles:
                self._add_bare_surname(alias)
        for alias in aliases:
            if not names[alias].words:
                self._add_bare_title(alias, is_role=is_role[alias])
        self._join_by_answers()
        return list(self.register)

    def _person(self, alias: int) -> Person:
        name, places = self.names[alias], self.candidates.positions[alias]
        titles = Counter(dict.fromkeys(name.titles, len(places)))
        return Person([alias], places, self.votes[alias], Counter({name: len(places)}), titles)

    def _sort_single(self, aliases: list[int]) -> tuple[list[int], list[int]]:
        """Names of one word, as first names and surnames."""
        formal = {self.names[alias].words[0] for alias in aliases if self._is_formal(alias)}
        is_given = {a: self._is_first_name(self.names[a], formal) for a in aliases}
        return [a for a in aliases if is_given[a]], [a for a in aliases if not is_given[a]]

    def _is_formal(self, alias: int) -> bool:
        """Whether a title shows that the word after it is a surname."""
        name = self.names[alias]
        word = name.words[0]
        as_given, as_surname = self._uses(word)
        if as_given > MOSTLY_GIVEN * as_surname:
            is_familiar = name.is_familiar or {"mr", "mrs"}.intersection(name.titles)
            return not is_familiar and bool(self.candidates.counts[alias] > as_given)
        is_peer = {"lord", "lady"}.intersection(name.titles) and not look_up(word).is_first_name
        return bool(is_peer) or not name.is_familiar

    def _is_first_name(self, name: Name, formal: set[str]) -> bool:
        word = name.words[0]
        as_given, as_surname = self._uses(word)
        if word in formal:
            return bool(as_given and name.titles) and name.is_familiar and not as_surname
        return as_given >= as_surname

    def _uses(self, word: str) -> tuple[int, int]:
        """How often full names have a word as their first name, and how often as their surname."""
        as_given = sum(person.size for person in self.register.with_first_name(word))
        return as_given, sum(person.size for person in self.register.with_surname(word))

    def _first_name(self, name: Name) -> str:
        first = name.words[0]
        if "mrs" not in name.titles:
            return first
        genders = {person.gender for person in self.register.with_first_name(first)}
        is_mans = "male" in genders or look_up(first).kind in (Kind.MALE, Kind.PERSON)
        return f"mrs {first}" if is_mans and "female" not in genders else first

    def _add_full_name(self, alias: int) -> None:
        person, name = self._person(alias), self.names[alias]
        given, surname = self._first_name(name), name.words[-1]
        person.given, person.surnames = {given}, {surname}
        # What was the last word of a name may be a middle name in a longer one.
        family = [kin for word in name.words[:0:-1] for kin in self.register.with_surname(word)]
        same = [kin for kin in family if given in kin.given]
        same = [kin for kin in same if not (name.titles and kin.titles) or person.agrees_with(kin)]
        alike = [
            kin
            for kin in self.register.with_surname(surname)
            if any(are_forms(given, other) for other in kin.given)
            and person.fits(kin)
            and _is_noble(person) == _is_noble(kin)
        ]
        self.register.enter(person, next(iter(same + alike), None))

    def _add_first_name(self, alias: int) -> None:
        person, given = self._person(alias), self._first_name(self.names[alias])
        person.given = {given}
        bearers = _agreeing(person, self.register.with_first_name(given))
        # Sir John is seldom plain John.
        alike = [
            kin
            for kin in bearers
            if _is_noble(kin) == _is_noble(person) or kin.titles.keys() & person.titles.keys()
        ]
        if not alike and _is_noble(person):
            bearers = [kin for kin in bearers if not kin.surnames or self._may_be_one(person, kin)]
        self.register.share(person, alike or bearers)

    def _join_pet_names(self) -> None:
        if len(self.register) < 2:
            return
        pet_names = PetNames(given for person in self.register for given in person.given)
        for person in sorted(self.register, key=lambda person: person.size):
            if person.surnames or person not in self.register:
                continue
            hosts = [
                host
                for form in pet_names.of(person.given)
                for host in self.register.with_first_name(form)
                if host is not person
                and person.fits(host)
                and _is_noble(person) == _is_noble(host)
                and self._may_be_one(person, host)
            ]
            if hosts:
                self.register.enter(person, max(hosts, key=lambda host: host.size))

    def _may_be_one(self, first: Person, second: Person) -> bool:
        """Whether two names turn up in the same scenes, but seldom in one sentence."""
        is_near = self.evidence.near(first.places, second.places) >= NEAR_ENOUGH
        return is_near and not self.evidence.apart(first.places, second.places)

    def _add_titled_surname(self, alias: int) -> None:
        person, name = self._person(alias), self.names[alias]
        person.surnames, title = {name.words[0]}, name.titles[-1]
        family = self.register.with_surname(name.words[0])
        if namesakes := _with_initial(name, [kin for kin in family if person.fits(kin)]):
            self.register.enter(person, namesakes[0])
            return
        family = [kin for kin in family if not self._is_junior(kin, title)]
        if (
            family
            and (answerer := find_answerer(person, self.register, self.evidence))
            and not answerer.surnames
        ):
            self.register.enter(person, answerer)
            return
        claims = {kin: claim(person, title, kin, self.evidence) for kin in family}
        best = max(claims, key=claims.__getitem__, default=None)
        self.register.enter(person, best if best and claims[best] else None)

    def _is_junior(self, person: Person, title: str) -> bool:
        """Whether this is a Mr. or Mrs. John Grey, so called to tell them from the Greys."""
        return (
            title in ("mr", "mrs")
            and uses_with_first_name(person, title) >= HABIT
            and any(
                self.register.with_first_name(f"mrs {given.removeprefix('mrs ')}")
                for given in person.given
            )
        )

    def _join_married_names(self) -> None:
        """Join a Mrs. to the woman of the same first name whom the book knew before her."""
        for wife in [person for person in self.register if person.titles["mrs"] and person.shared]:
            maidens = [
                woman
                for given in sorted(wife.given)
                for woman in self.register.with_first_name(given)
                if woman.gender == "female"
                and not woman.usually_bears(words.ELDER_TITLES)
                and woman.size > HABIT
                and woman.places[0] < wife.places[0]
                and self._may_be_one(wife, woman)
            ]
            if len(maidens) == 1 and wife in self.register:
                self.register.enter(wife, maidens[0])

    def _add_bare_surname(self, alias: int) -> None:
        person, word = self._person(alias), self.names[alias].words[0]
        person.surnames = {word}
        family = self.register.with_word(word)
        if person.gender == "female" or not is_unsure(person.votes):  # a stray "he" proves little
            family = _agreeing(person, family)
        family = _with_initial(self.names[alias], family) or family
        self.register.share(person, bearers_of_surname(person, family, self.evidence))

    def _add_bare_title(self, alias: int, *, is_role: bool) -> None:
        """Give "the Colonel" to the book's colonels, or else make a person of one who speaks."""
        person, title = self._person(alias), self.names[alias].titles[-1]
        if title in words.COURTESIES:
            return
        bearers = [
            bearer
            for bearer in self.register
            if bearer.titles.get(title, 0) > TITLE_USES * person.size
            and title not in words.FAMILY_TITLES
            and self.evidence.near(person.places, bearer.places) >= NEAR_ENOUGH
        ]
        if bearers or is_role:
            self.register.share(person, bearers)

    def _join_by_answers(self) -> None:
        for person in sorted(self.register, key=lambda person: person.size):
            host = find_answerer(person, self.register, self.evidence)
            if host and _may_share_surname(person, host):
                self.register.enter(person, host)


def _agreeing(person: Person, bearers: list[Person]) -> list[Person]:
    found = [bearer for bearer in bearers if person.agrees_with(bearer)]
    return found or [b for b in bearers if is_unsure(person.votes) or is_unsure(b.votes)]


def _with_initial(name: Name, family: list[Person]) -> list[Person]:
    """Those whose first name the initial of a name may stand for."""
    return [
        kin
        for kin in family
        if any(given.removeprefix("mrs ")[0] == name.initial for given in kin.given)
    ]


def _may_share_surname(called: Person, host: Person) -> bool:
    if not (called.surnames and host.surnames):
        return True
    is_stray = uses_with_surname(called) < STRAY * called.size
    return is_stray or bool(called.given and called.surnames & host.surnames)


def _is_noble(person: Person) -> bool:
    return person.usually_bears(words.NOBLE_TITLES)
