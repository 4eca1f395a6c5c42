"""Referential gender: whether a book says "he" or "she" of someone."""

import numpy as np

from ...annotations.layer import Bools, Floats
from .candidates import Candidates
from .lexicon import Kind, look_up
from .story import Story

REACH = 20  # words from a name to its pronoun
NOT_THE_SUBJECT = 0.25  # the worth of a pronoun after a name that does not act
TITLE_VOTES = 10
FIRST_NAME_VOTES = 1.5
LEAST_LEAD = 1.0
LEAST_SHARE = 0.6


def gender_votes(story: Story, candidates: Candidates, is_person: Bools) -> Floats:
    """For each alias, the votes for male and for female."""
    rows = is_person[candidates.alias]
    start, end, alias = candidates.start[rows], candidates.end[rows], candidates.alias[rows]
    pronouns = np.append(np.flatnonzero(story.has("he|she")), len(story))
    pronoun = pronouns[np.searchsorted(pronouns, end)]
    near = pronoun < np.minimum(np.append(start[1:], len(story)), end + REACH)
    start, end, alias, pronoun = start[near], end[near], alias[near], pronoun[near]
    follows = story.paragraph[start] == story.paragraph[pronoun]
    follows &= story.in_speech[start] == story.in_speech[pronoun]
    acts = story.has("verb", end) | story.has("says", start - 1)
    # In "Ann saw him" the pronoun is someone else.
    is_object = story.has("object", pronoun) & ~story.has("lower", pronoun + 1)
    is_object |= story.has("object", pronoun) & story.has("never", pronoun + 1)
    is_object &= story.sentence[start] == story.sentence[pronoun]
    votes = np.zeros((len(candidates.keys), 2))
    worth = np.where(acts, 1, NOT_THE_SUBJECT) * (follows & ~is_object)
    np.add.at(votes, (alias, story.has("she", pronoun).astype(int)), worth)
    for row in np.flatnonzero(is_person).tolist():
        name = candidates.names[row]
        if name.gender:
            votes[row, int(name.gender < 0)] += TITLE_VOTES + candidates.counts[row]
        elif name.words and (word := look_up(name.words[0])).is_first_name:
            votes[row, int(word.kind == Kind.FEMALE)] += FIRST_NAME_VOTES
    return votes


def gender_of(male: float, female: float) -> str:
    """ "male", "female", or "unknown" if the votes are few or split."""
    if abs(male - female) < LEAST_LEAD or max(male, female) < LEAST_SHARE * (male + female):
        return "unknown"
    return "male" if male > female else "female"
