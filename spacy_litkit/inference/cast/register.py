"""The people found so far, looked up by the words of their names."""

from collections import defaultdict
from collections.abc import Iterable, Iterator

from .people import Person
from .settling import likeliest


class Register:
    def __init__(self) -> None:
        # Dicts serve as sets that keep their order, so that every run gives the same result.
        self._people: dict[Person, None] = {}
        self._by_word: dict[str, dict[Person, None]] = defaultdict(dict)
        self._by_alias: dict[int, dict[Person, None]] = defaultdict(dict)

    def __iter__(self) -> Iterator[Person]:
        return iter(self._people)

    def __len__(self) -> int:
        return len(self._people)

    def __contains__(self, person: Person) -> bool:
        return person in self._people

    def with_word(self, word: str) -> list[Person]:
        return list(self._by_word[word])

    def with_aliases(self, aliases: Iterable[int]) -> list[Person]:
        return list({person: None for alias in aliases for person in self._by_alias[alias]})

    def with_first_name(self, word: str) -> list[Person]:
        return [person for person in self._by_word[word] if word in person.given]

    def with_surname(self, word: str) -> list[Person]:
        return [person for person in self._by_word[word] if word in person.surnames]

    def enter(self, person: Person, host: Person | None = None) -> None:
        """Make a person part of `host`, or else enter them on their own."""
        if host is None:
            host = person
        else:
            host.absorb(person)
            self._people.pop(person, None)
        self._people[host] = None
        for word in person.given | person.surnames:
            self._by_word[word].pop(person, None)
            self._by_word[word][host] = None
        for alias in person.aliases + person.shared:
            self._by_alias[alias].pop(person, None)
            self._by_alias[alias][host] = None

    def share(self, person: Person, bearers: list[Person]) -> None:
        """Give a name to those who may bear it. With no bearer, it is a new person's."""
        if len(bearers) < 2:
            self.enter(person, *bearers)
            return
        meant = likeliest(person.places, [bearer.places for bearer in bearers])
        for row, bearer in enumerate(bearers):
            if (chosen := meant == row).any():
                bearer.shared += person.aliases
                for alias in person.aliases:
                    self._by_alias[alias][bearer] = None
                bearer.add_places(person.places[chosen])
                bearer.votes = bearer.votes + person.votes * chosen.mean()
