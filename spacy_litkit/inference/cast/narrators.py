"""Who the "I" is in each chapter: the one who is spoken to, and is not spoken of."""

import numpy as np

from ...annotations.layer import Floats, Ints
from .evidence import THE_I, Evidence, count
from .people import Person

# Scores are in addresses: a name that is called once in speech earns 1.
ANSWERED = 0.75  # more, for each paragraph beside it in which the "I" acts
NARRATED_COST = 2.0
CHANGE_COST = 8.0
# What a name has to beat: a little in any book, and more for each I, me and my.
UNNAMED_AT_LEAST = 0.9
UNNAMED_BY_WORD = 0.002
# What it takes for a name to be the narrator's, and for a second name to be theirs too.
ANSWER_SHARE = 0.4
ANSWERS_A_CALL = 3
LEAST_ANSWERS = 6
LEAST_CHAPTERS = 3
NARRATED_SHARE = 0.3


def find_narrators(people: list[Person], selves: Ints, evidence: Evidence) -> list[Person | None]:
    """Those who narrate; None is a narrator with no name. Joins the names of each in `people`."""
    _join_names_of_the_i(people, evidence)
    called = [person for person in people if _answers_of_the_i(person, evidence)]
    rows = narrator_of_each([selves[:0], *(person.places for person in called)], selves, evidence)
    return [called[row - 1] if row else None for row in np.unique(rows).tolist()]


def narrator_of_each(people: list[Ints], selves: Ints, evidence: Evidence) -> Ints:
    """Whose each I is, given where each person is named. One may have no name."""
    story = evidence.story
    chapters, rows, counts = np.unique(
        story.chapter[selves], return_inverse=True, return_counts=True
    )
    unnamed = counts * (UNNAMED_BY_WORD + UNNAMED_AT_LEAST / len(selves))
    scores = [_scores(at, evidence)[chapters] if len(at) else unnamed for at in people]
    return _best_path(np.array(scores))[rows]


def _scores(places: Ints, evidence: Evidence) -> Floats:
    """For each chapter, how much a person seems to be its "I"."""
    story = evidence.story
    size = story.chapter.max() + 1
    addresses = evidence.addresses(places)
    worth = np.where(
        evidence.speakers(places) == THE_I,
        -1,
        1 + ANSWERED * (evidence.neighbours(places) == THE_I).sum(axis=0),
    )
    narrated = np.bincount(story.chapter[places[~story.in_speech[places]]], minlength=size)
    return np.bincount(story.chapter[addresses], worth, size) - NARRATED_COST * np.sqrt(narrated)


def _best_path(scores: Floats) -> Ints:
    """For each column, a row: the best path, given that narrators seldom change."""
    rows = np.arange(len(scores))
    best, steps = np.zeros(len(scores)), []
    for column in scores.T:
        leader = best.argmax()
        stays = best >= best[leader] - CHANGE_COST
        steps.append(np.where(stays, rows, leader))
        best = np.where(stays, best, best[leader] - CHANGE_COST) + column
    path = [best.argmax()]
    for step in steps[:0:-1]:
        path.append(step[path[-1]])
    return np.array(path[::-1])


def _join_names_of_the_i(people: list[Person], evidence: Evidence) -> None:
    """Names to which the "I" answers in the same stretch of the book are of one person."""
    hosts: list[Person] = []
    for person in sorted(people, key=lambda person: -person.size):
        if person.size < LEAST_ANSWERS or not _is_the_i(person, evidence):
            continue
        chapters = evidence.story.chapter[evidence.addresses(person.places)]
        is_lasting = len(set(chapters.tolist())) >= LEAST_CHAPTERS
        for host in hosts:
            if (
                is_lasting
                and person.fits(host)
                and _scores(host.places, evidence)[chapters].mean() > 0
            ):
                host.absorb(person)
                people.remove(person)
                break
        else:
            hosts.append(person)


def _is_the_i(person: Person, evidence: Evidence) -> bool:
    return (
        _answers_of_the_i(person, evidence) >= LEAST_ANSWERS
        and evidence.narrated(person.places) < NARRATED_SHARE * person.size
    )


def _answers_of_the_i(person: Person, evidence: Evidence) -> int:
    """How often the "I" answers to a name; 0 if others do so more, or the "I" often says it."""
    listeners = evidence.listeners(person.places)
    answers = count(listeners == THE_I)
    calls = count(evidence.speakers(person.places) == THE_I)
    return answers if answers >= max(ANSWER_SHARE * len(listeners), ANSWERS_A_CALL * calls) else 0
