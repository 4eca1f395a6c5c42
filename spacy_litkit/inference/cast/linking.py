"""Which names belong to one person.

The fullest names are taken first, and each shorter one joins the person whom it fits best. A name
that fits several is shared, and is later settled mention by mention.
"""

from collections import Counter, defaultdict
from collections.abc import Iterable

import numpy as np

from ...annotations.layer import Bools, Floats
from . import words
from .candidates import Candidates
from .evidence import Evidence
from .lexicon import Kind, look_up
from .names import Name
from .people import Person, answer_share, fits, seen_apart
from .pet_names import are_forms
from .settling import likeliest

DEBUG = False
FEW = 15  # mentions; the gender of a rarer name is too unsure to keep it from its only bearer
NEAR_ENOUGH = 0.3


class Linker:
    def __init__(self, candidates: Candidates, votes: Floats, evidence: Evidence) -> None:
        self.candidates = candidates
        self.votes = votes
        self.evidence = evidence
        self.people: dict[Person, None] = {}  # an ordered set
        self.by_word: dict[str, dict[Person, None]] = defaultdict(dict)

    def link(self, is_person: Bools, is_role: Bools) -> list[Person]:
        names, counts = self.candidates.names, self.candidates.counts.tolist()
        aliases = sorted(np.flatnonzero(is_person).tolist(), key=lambda alias: -counts[alias])
        full = [alias for alias in aliases if len(names[alias].words) > 1]
        for alias in sorted(full, key=lambda alias: "mrs" in names[alias].titles):
            self.add_full_name(alias)
        single = [alias for alias in aliases if len(names[alias].words) == 1]
        formal = {names[a].words[0] for a in single if not names[a].is_familiar}
        given = {alias for alias in single if self.is_first_name(names[alias], formal)}
        for alias in sorted(given, key=lambda alias: (bool(names[alias].titles), -counts[alias], alias)):
            self.add_first_name(alias)
        self.join_pet_names()
        # Daughters come first: whoever is Miss is not Mrs.
        for alias in sorted(single, key=lambda alias: "miss" not in names[alias].titles):
            if alias not in given and names[alias].titles:
                self.add_titled_surname(alias)
        for alias in single:
            if alias not in given and not names[alias].titles:
                self.add_bare_surname(alias)
        self.join_by_answers()
        for alias in aliases:
            if not names[alias].words:
                self.add_bare_title(alias, is_role[alias])
        return list(self.people)

    def new(self, alias: int) -> Person:
        places = self.candidates.positions[alias]
        forms = Counter({self.candidates.names[alias]: len(places)})
        return Person([alias], places, self.votes[alias], forms)

    def join(self, person: Person, host: Person | None) -> None:
        """Make a person part of `host`, or enter them on their own."""
        if host is None:
            host = person
        else:
            host.absorb(person)
            self.people.pop(person, None)
        self.people[host] = None
        for word in person.given | person.surnames:
            self.by_word[word].pop(person, None)
            self.by_word[word][host] = None

    def share(self, person: Person, bearers: list[Person]) -> None:
        if len(bearers) < 2:
            return self.join(person, bearers[0] if bearers else None)
        meant = likeliest(person.places, [bearer.places for bearer in bearers])
        for row, bearer in enumerate(bearers):
            if (chosen := meant == row).any():
                bearer.shared += person.aliases
                bearer.add_places(person.places[chosen])
                bearer.votes = bearer.votes + person.votes * chosen.mean()

    def with_first_name(self, word: str) -> list[Person]:
        return [person for person in self.by_word[word] if word in person.given]

    def with_surname(self, word: str) -> list[Person]:
        return [person for person in self.by_word[word] if word in person.surnames]

    def first_name(self, name: Name) -> str:
        first = name.words[0]
        if "mrs" not in name.titles:
            return first
        genders = {person.gender for person in self.with_first_name(first)}
        is_wife = "female" not in genders and ("male" in genders or look_up(first).kind == Kind.MALE)
        return f"mrs {first}" if is_wife else first

    def is_first_name(self, name: Name, formal: set[str]) -> bool:
        word = name.words[0]
        if self.with_surname(word):
            return bool(self.with_first_name(word)) and name.is_familiar and bool(name.titles) and word not in formal
        if self.with_first_name(word):
            return name.is_familiar or bool({"mr", "mrs"}.intersection(name.titles))
        return name.is_familiar and word not in formal and (not name.titles or look_up(word).is_first_name)

    def add_full_name(self, alias: int) -> None:
        person, name = self.new(alias), self.candidates.names[alias]
        given, surname = self.first_name(name), name.words[-1]
        person.given, person.surnames = {given}, {surname}
        # A longer name may add a middle name, or a surname to two first names.
        kin = [p for word in name.words[:0:-1] for p in self.with_surname(word)]
        same = [p for p in kin if given in p.given and (fits(person, p) or not (name.titles and p.titles))]
        alike = [
            p
            for p in self.with_surname(surname)
            if any(are_forms(given, other) for other in p.given if " " not in given + other) and fits(person, p)
        ]
        self.join(person, next(iter(same + alike), None))

    def add_first_name(self, alias: int) -> None:
        person = self.new(alias)
        given = self.first_name(self.candidates.names[alias])
        person.given = {given}
        self.share(person, self.fitting(person, self.with_first_name(given)))

    def fitting(self, person: Person, bearers: list[Person]) -> list[Person]:
        found = [bearer for bearer in bearers if fits(person, bearer)]
        return found or (bearers if len(person) < FEW and not person.titles else [])

    def join_pet_names(self) -> None:
        named = [person for person in self.people if person.given]
        for person in sorted(named, key=len):
            if person.surnames or person not in self.people:
                continue
            hosts = [
                other
                for other in named
                if other is not person
                and other in self.people
                and any(are_forms(ours, theirs) for ours in person.given for theirs in other.given if " " not in ours + theirs)
                and fits(person, other)
                and self.evidence.near(person.places, other.places) >= NEAR_ENOUGH
                and not seen_apart(person, other, self.evidence, tolerance=0.05)
            ]
            if hosts:
                host = max(hosts, key=len)
                if DEBUG: print("pet", self.show(person), self.show(host))
                self.join(person, host)

    def show(self, p):
        return "/".join(self.candidates.spellings[a] for a in (p.aliases + p.shared)[:3]) + f"({len(p)},{self.evidence.spoken(p.places):.1f})"

    def add_titled_surname(self, alias: int) -> None:
        person, name = self.new(alias), self.candidates.names[alias]
        person.surnames = {name.words[0]}
        family = self.with_surname(name.words[0])
        claims = {p: self.claim(person, name, p) for p in family if fits(person, p)}
        best = max(claims, key=claims.__getitem__, default=None)
        if DEBUG and len(person) > 10 and claims:
            print(self.show(person), answer_share(person, person, self.evidence), *(f"\n      {self.show(p)} {c:.1f} tog={tuple(map(int,self.evidence.together(person.places,p.places)))} ans={answer_share(person,p,self.evidence)[0]}" for p, c in claims.items() if len(p) > 3))
        self.join(person, best if best and claims[best] > 0 else None)

    def claim(self, person: Person, name: Name, other: Person) -> float:
        """How strongly `other` seems to be the one whom a title and a surname mean; 0 if not."""
        title, evidence = name.titles[-1], self.evidence
        if seen_apart(person, other, evidence, tolerance=0.1 if title == "miss" else 0.025):
            return 0
        by_first_name = sum(n for form, n in other.forms.items() if title in form.titles and form.words[0] not in other.surnames)
        answered, asked = answer_share(person, other, evidence)
        if asked >= 6 and answered == 0 and evidence.spoken(other.places) < 0.5 and len(other) > 50 and answer_share(person, person, evidence)[0] * 2 >= asked and title != "miss":
            return 0
        if title in ("mr", "mrs") and by_first_name >= 15 and any(f"mrs {g}" in self.by_word and self.by_word[f"mrs {g}"] or g.startswith("mrs ") for g in other.given):
            return 0
        if title in words.ELDER_TITLES and not other.titles & words.ELDER_TITLES:
            narrated = (1 - evidence.spoken(other.places)) * len(other)
            if narrated > 10 and evidence.near(person.places, other.places) >= 0 and not answered and (title != "mrs" or evidence.together(person.places, other.places)[0] or evidence.spoken(person.places) < 0.5):
                return 0
        near = evidence.near(person.places, other.places)
        younger = by_first_name / len(person) if title == "miss" else 0
        return (0.1 + near) * np.log(2 + len(other)) * (1 + 4 * answered / (asked + 2)) * (3 if title in other.titles and title not in ("mr", "miss") else 1) / (1 + 5 * younger)

    def add_bare_surname(self, alias: int) -> None:
        person, word = self.new(alias), self.candidates.names[alias].words[0]
        person.surnames = {word}
        bearers = self.fitting(person, list(self.by_word[word]))
        # It is men who go by a bare surname.
        likely = [p for p in bearers if p.gender != "female" or word in p.given]
        self.share(person, likely or bearers)

    def join_by_answers(self) -> None:
        """Join a name that is only spoken to the person who answers to it."""
        evidence = self.evidence
        called = [p for p in self.people if len(p) >= 5 and evidence.spoken(p.places) >= 0.5]
        hosts = [p for p in self.people if len(p) >= 20]
        for person in sorted(called, key=len):
            if len(evidence.answers(person.places)) < 3:
                continue
            shares = {p: answer_share(person, p, evidence) for p in hosts if p in self.people and p is not person and fits(person, p) and not (p.surnames and person.surnames)}
            for host, (answered, asked) in shares.items():
                if answered >= 3 and answered >= 0.4 * asked:
                    apart = seen_apart(person, host, evidence, tolerance=0.05)
                    back = np.isin(evidence.actors[evidence.story.paragraph[evidence.addresses(person.places)]], host.places).sum()
                    if DEBUG: print("ans", self.show(person), self.show(host), answered, asked, apart, back, answer_share(person, person, evidence)[0])
                    if not apart and back * 4 <= answered and answer_share(person, person, evidence)[0] * 2 <= answered:
                        self.join(person, host)
                        break

    def add_bare_title(self, alias: int, is_role: bool) -> None:
        person = self.new(alias)
        title = self.candidates.names[alias].titles[-1]
        bearers = [
            p
            for p in self.people
            if title in p.titles and title not in words.FAMILY_TITLES | words.COURTESIES and self.evidence.near(person.places, p.places) >= 0.15
        ]
        if bearers or is_role:
            self.share(person, bearers)
