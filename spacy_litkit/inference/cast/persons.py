"""Which candidates name a person.

A title or a speech settles it. Other names are scored by a logistic regression over what stands
around them in the whole book, which scripts/train_persons.py trains.
"""

from functools import cache
from pathlib import Path

import numpy as np

from ...annotations.layer import Bools, Floats
from . import words
from .candidates import Candidates
from .cues import is_addressed, is_speaking, person_features
from .lexicon import Kind, look_up
from .names import Name
from .story import Story

WEIGHTS = Path(__file__).with_name("persons.npy")  # one for each feature, and then the bias
LIKELY = 0.5
LIKELY_IF_SHARED = 0.1  # for a word that is also part of a person's longer name
HABIT = 8  # mentions from which a name's usual company can be told
# A verb of speech now and then follows the name of a thing, so a commoner name needs more of them.
MENTIONS_A_SPEECH = 6
ENOUGH_SPEECHES = 5
# Shares of a name's mentions.
SELDOM = 0.1
LOCATED = 0.25
ACTIVE = 0.35
MOSTLY = 0.7


def find_persons(story: Story, candidates: Candidates, speaks: Bools) -> Bools:
    """Whether each alias names a person."""
    if not candidates.keys:
        return np.zeros(0, bool)
    names, ruled = candidates.names, rulings(story, candidates, speaks)
    if None not in ruled:
        return np.array(ruled)
    scores = person_features(story, candidates) @ weights()[:-1] + weights()[-1]
    chances = (1 / (1 + np.exp(-scores))).tolist()
    sure = [p > LIKELY if rule is None else rule for rule, p in zip(ruled, chances, strict=True)]
    parts = {word for name, yes in zip(names, sure, strict=True) if yes for word in name.words}
    return np.array(
        [
            yes or (rule is None and chance > LIKELY_IF_SHARED and parts.issuperset(name.words))
            for name, yes, rule, chance in zip(names, sure, ruled, chances, strict=True)
        ]
    )


def find_speakers(story: Story, candidates: Candidates) -> Bools:
    """Whether each alias is seen to speak, which makes a character of a role or an animal."""
    if not candidates.keys:
        return np.zeros(0, bool)
    start, end, counts = candidates.start, candidates.end, candidates.counts
    speeches = candidates.tally(is_speaking(story, start, end))
    always = candidates.tally(story.has("says", end) & story.has("article", start - 1)) == counts
    return always | (speeches > np.minimum(counts // MENTIONS_A_SPEECH, ENOUGH_SPEECHES - 1))


def rulings(story: Story, candidates: Candidates, speaks: Bools) -> list[bool | None]:
    """Whether each alias names a person, where that is plain without the model."""
    start, end, counts = candidates.start, candidates.end, candidates.counts
    article = candidates.tally(story.has("article|determiner", start - 1)) / counts
    located = candidates.tally(story.has("in", start - 1)) / counts
    active = candidates.tally(story.has("verb|possessive", end)) / counts
    called = candidates.tally(is_addressed(story, start, end) & story.has("comma", start - 1))
    acts = (
        (active >= ACTIVE)
        & (article < SELDOM)
        & (located + candidates.tally(story.has("at", start - 1)) / counts < SELDOM)
    )
    is_place = (counts >= HABIT) & (located > LOCATED)
    is_thing = (counts >= HABIT) & (article > MOSTLY)  # a ship, an inn, a jewel
    titled = {name.words[-1] for name in candidates.names if name.titles and name.words}

    def ruling(alias: int, name: Name) -> bool | None:
        if not name.words:
            return True  # whose title it is, if anyone's, is for linking to find
        last, alone = name.words[-1], len(name.words) == 1
        if name.titles and (alone or last not in words.PLACE_NOUNS):
            return last not in words.OATHS
        if last in words.OATHS or (alone and last in words.CALENDAR):
            return speaks[alias] and candidates.counts[alias] >= HABIT
        singulars = {last.removesuffix("s"), last.removesuffix("es")}
        if speaks[alias] or is_place[alias]:
            return not is_place[alias]
        if is_thing[alias] or (last not in titled and singulars & titled):  # or a whole family
            return False
        word = look_up(last)
        # Countries act too, and verse gives any word a capital.
        if alone and (
            word.kind == Kind.PLACE or story.uses.get(last, 0) > candidates.counts[alias]
        ):
            return None
        is_enough = (
            word.is_first_name
            or word.kind == Kind.UNKNOWN
            and not word.common
            or candidates.counts[alias] >= HABIT
            or called[alias]
        )
        return True if acts[alias] and is_enough else None

    return [ruling(alias, name) for alias, name in enumerate(candidates.names)]


@cache
def weights() -> Floats:
    return np.load(WEIGHTS)
