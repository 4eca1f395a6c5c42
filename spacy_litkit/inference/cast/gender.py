"""Referential gender: whether a book says "he" or "she" of someone."""

import numpy as np

from ...annotations.layer import Bools, Floats
from .candidates import Candidates
from .lexicon import Kind, look_up
from .story import Story

# The columns of votes. Chances are the places where a name acts.
MALE, FEMALE, NEUTER, CHANCES = COLUMNS = range(4)
REACH = 20  # words from a name to its pronoun
NOT_THE_SUBJECT = 0.15  # the worth of a pronoun after a name that does not act
NEXT_SENTENCE = 0.5
TITLE_VOTES = 10
FIRST_NAME_VOTES = 1.5
FIRST_NAME_BY_MENTION = 0.02
LEAST_LEAD = 1.0
LEAST_LEAD_BY_CHANCE = 0.04  # any name is now and then followed by someone else's pronoun
SURE_LEAD = 6
LEAST_SHARE = 0.65


def gender_votes(story: Story, candidates: Candidates, is_person: Bools) -> Floats:
    """A row for each alias: the votes of pronouns, titles and first names."""
    votes = np.zeros((len(candidates.keys), len(COLUMNS)))
    if story.has_any("he|she|it"):
        votes += _pronoun_votes(story, candidates, is_person)
    for alias in np.flatnonzero(is_person).tolist():
        name = candidates.names[alias]
        if name.gender:
            column = MALE if name.gender == "male" else FEMALE
            votes[alias, column] += TITLE_VOTES + candidates.counts[alias]
        elif name.words and (word := look_up(name.words[0])).is_first_name:
            votes[alias, MALE if word.kind == Kind.MALE else FEMALE] += (
                FIRST_NAME_VOTES + FIRST_NAME_BY_MENTION * candidates.counts[alias]
            )
    return votes


def gender_of(votes: Floats) -> str:
    """One of `GENDERS`: unknown if the votes are few or split."""
    male, female, neuter, chances = votes.tolist()
    clear = abs(male - female) >= max(LEAST_LEAD, LEAST_LEAD_BY_CHANCE * chances)
    if not clear or max(male, female) < LEAST_SHARE * (male + female + neuter):
        return "unknown"
    return "male" if male > female else "female"


def is_unsure(votes: Floats) -> bool:
    """Whether a gender rests on too little to keep two names apart."""
    return abs(votes[MALE] - votes[FEMALE]) < SURE_LEAD


def _pronoun_votes(story: Story, candidates: Candidates, is_person: Bools) -> Floats:
    """Each name gets the vote of the first pronoun between it and the next name."""
    rows = is_person[candidates.alias]
    start, end, alias = candidates.start[rows], candidates.end[rows], candidates.alias[rows]
    acts = story.has("verb", end) | story.has("says", start - 1 - story.has("article", start - 1))
    votes = np.zeros((len(candidates.keys), len(COLUMNS)))
    votes[:, CHANCES] = np.bincount(alias[acts], minlength=len(votes))
    pronouns = np.append(np.flatnonzero(story.has("he|she|it")), len(story))
    pronoun = pronouns[np.searchsorted(pronouns, end)]
    near = pronoun < np.minimum(np.append(start[1:], len(story)), end + REACH)
    start, alias, acts, pronoun = start[near], alias[near], acts[near], pronoun[near]
    counts = story.paragraph[start] == story.paragraph[pronoun]
    counts &= story.in_speech[start] == story.in_speech[pronoun]
    counts &= acts | ~story.in_speech[start]
    # In "Ann saw him" the pronoun is someone else.
    owns = story.has("she", pronoun) & story.has("lower", pronoun + 1)
    counts &= ~story.has("object", pronoun) | (owns & ~story.has("never", pronoun + 1))
    counts &= ~story.has("it", pronoun) | story.has("article", start - 1)
    column = story.each(("he", "she", "it"), pronoun).argmax(axis=1)
    is_same_sentence = story.sentence[start] == story.sentence[pronoun]
    worth = (
        counts * np.where(acts, 1, NOT_THE_SUBJECT) * np.where(is_same_sentence, 1, NEXT_SENTENCE)
    )
    np.add.at(votes, (alias, column), worth)
    return votes
