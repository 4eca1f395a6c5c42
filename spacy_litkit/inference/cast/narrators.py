"""A first-person narrator: whether a book has one, and who it is in each chapter."""

import numpy as np

from ...annotations.layer import Bools, Floats, Ints
from .evidence import THE_I, Evidence
from .people import Person, fits
from .story import Story

# Each is a count for every thousand words of narration. An intrusive author says "I think" or
# "I shall"; a narrator says "I went" and "said I".
DEEDS_IN_A_BOOK = 2.5
DEEDS_IN_A_CHAPTER = 2
PRESENT_TENSE_IS = 30
LEAST_DEEDS = 2
LEAST_SHARE = 0.25  # of the narration; less is a letter or a tale within the book
PLAY_LINES = 0.3  # the share of a play's paragraphs that open with a speaker's label
CHANGE_COST = 8.0
NAMING_COST = 1.5
NARRATED_COST = 2.0


def first_person_words(story: Story, *, certain: bool = False) -> Ints:
    """Each I, me and my of a narrator. Unless one is `certain`, a book may have none."""
    if not story.has("me").any():
        return np.zeros(0, np.int64)
    narration = story.in_body & ~story.in_speech
    at = np.flatnonzero(story.has("me") & narration)
    at = at[~story.has("determiner|article", at - 1) | story.has("i", at)]  # not "the mine"
    selves = at[story.has("i", at)]
    deeds = selves[story.has("past", selves + 1) | story.has("says", selves - 1)]
    thousands = np.bincount(story.chapter, narration & story.has("word")) / 1000
    if len(selves) > PRESENT_TENSE_IS * thousands.sum() and not _is_play(story):
        deeds = selves
    told = np.bincount(story.chapter[deeds], minlength=len(thousands)) > DEEDS_IN_A_CHAPTER * thousands
    if (
        len(deeds) >= max(LEAST_DEEDS, DEEDS_IN_A_BOOK * thousands.sum())
        and thousands[told].sum() >= LEAST_SHARE * thousands.sum()
    ):
        return at[told[story.chapter[at]]]
    return at if certain else at[:0]


def _is_play(story: Story) -> bool:
    first = np.flatnonzero(story.opens_paragraph)
    second = first + 1 + story.has("capital|upper", first + 1)
    labels = story.has("capital|upper", first) & ~story.has("word|comma|possessive", second)
    return len(first) > 10 and labels.mean() > PLAY_LINES


def narrator_scores(places: Ints, evidence: Evidence) -> Floats:
    """For each chapter, how much a person seems to be its "I": spoken to, and not spoken of."""
    story = evidence.story
    addresses = evidence.addresses(places)
    paragraph = story.paragraph[addresses]
    by_narrator = evidence.actors[paragraph] == THE_I
    answered = evidence.actors[paragraph + 1] == THE_I
    worth = np.where(by_narrator, -1, 0.5 + answered)
    size = story.chapter.max() + 1
    narrated = np.bincount(story.chapter[places[~story.in_speech[places]]], minlength=size)
    return np.bincount(story.chapter[addresses], worth, size) - NARRATED_COST * narrated


def choose_narrators(scores: Floats, told: Bools) -> Ints:
    """For each chapter, a row of `scores`: the best path, given that narrators seldom change."""
    chapters = np.flatnonzero(told)
    rows = np.arange(len(scores))
    best, steps = np.zeros(len(scores)), []
    for chapter in chapters:
        leader = best.argmax()
        stays = best >= best[leader] - CHANGE_COST
        steps.append(np.where(stays, rows, leader))
        best = np.where(stays, best, best[leader] - CHANGE_COST) + scores[:, chapter]
    chosen, row = np.zeros(len(told), np.int64), best.argmax()
    for chapter, step in zip(chapters[::-1], steps[::-1], strict=True):
        chosen[chapter], row = row, step[row]
    return chosen


def told_chapters(story: Story, selves: Ints) -> Bools:
    return np.bincount(story.chapter[selves], minlength=story.chapter.max() + 1) > 0


def find_narrators(people: list[Person], selves: Ints, evidence: Evidence) -> list[Person | None]:
    """Those who narrate; None is a narrator with no name. Joins the names of each in `people`."""
    told = told_chapters(evidence.story, selves)
    _join_names_of_the_i(people, evidence)
    called = [person for person in people if len(evidence.addresses(person.places))]
    scores = [np.full(len(told), NAMING_COST / told.sum() - 1e-9)]
    scores += [narrator_scores(person.places, evidence) for person in called]
    rows = np.unique(choose_narrators(np.array(scores), told)[told])
    return [called[row - 1] if row else None for row in rows.tolist()]


def _join_names_of_the_i(people: list[Person], evidence: Evidence) -> None:
    """Names to which the "I" answers in the same stretch of the book are of one person."""
    hosts: list[Person] = []
    for person in sorted(people, key=len, reverse=True):
        if len(person) < 5:
            break
        answers = evidence.answers(person.places)
        mine = np.count_nonzero(answers == THE_I)
        scores = narrator_scores(person.places, evidence)
        if mine < 3 or mine < 0.4 * len(answers) or scores[scores > 0].sum() < 0.3 * len(evidence.addresses(person.places)):
            continue
        chapters = evidence.story.chapter[evidence.addresses(person.places)]
        for host in hosts:
            theirs = narrator_scores(host.places, evidence)
            if fits(person, host) and scores.sum() > 0 and (theirs[chapters] >= 0).mean() > 0.8 and (theirs[chapters] > 0).mean() > 0.3:
                host.absorb(person)
                people.remove(person)
                break
        else:
            hosts.append(person)
