"""From a Doc to its characters."""

from collections import Counter

from spacy.tokens import Doc

from ...annotations.cast import Mentions
from ...text.cast import Entry
from .candidates import Candidates, find_candidates, may_name_anyone
from .character import Character
from .corrections import Corrector
from .evidence import Evidence
from .first_person import first_person_words
from .gender import gender_votes
from .linking import Linker
from .mentions import NO_MENTIONS, list_mentions
from .narrators import find_narrators
from .people import Person
from .person_model import find_persons, find_speaking
from .story import Story


def find_cast(doc: Doc, *, entries: list[Entry] | None = None, min_mentions: int = 1) -> Mentions:
    """The mentions of each character, as corrected by the `entries` of a user's cast."""
    story = Story(doc)
    if not len(story) or not (entries or may_name_anyone(story)):
        return NO_MENTIONS
    candidates = find_candidates(story)
    cast = _discover(story, candidates)
    if entries is not None:
        candidates, cast = Corrector(entries, cast).correct(story, candidates)
        min_mentions = 1  # whoever is listed is wanted
    return list_mentions(story, candidates, cast, min_mentions) if cast else NO_MENTIONS


def _discover(story: Story, candidates: Candidates) -> list[Character]:
    """The cast by the book alone, the most named first."""
    selves = first_person_words(story)
    speaks = find_speaking(story, candidates)
    is_person = find_persons(story, candidates, speaks)
    if not is_person.any() and not len(selves):
        return []
    evidence = Evidence(story, candidates, is_person)
    linker = Linker(candidates, gender_votes(story, candidates, is_person), evidence)
    people = linker.link(is_person, speaks)
    narrators = find_narrators(people, selves, evidence) if len(selves) else []
    cast = _as_characters(people, narrators, candidates.keys)
    return [*cast, Character(gender="unknown", narrator=True)] if None in narrators else cast


def _as_characters(
    people: list[Person], narrators: list[Person | None], keys: list[str]
) -> list[Character]:
    bearers = Counter(alias for person in people for alias in person.shared)
    return [
        Character(
            # Aliases are numbered from the commonest.
            [keys[alias] for alias in sorted(person.aliases + person.shared) if bearers[alias] < 2],
            [keys[alias] for alias in person.shared if bearers[alias] > 1],
            gender=person.gender,
            narrator=person in narrators,
        )
        for person in sorted(people, key=lambda person: -person.size)
    ]
