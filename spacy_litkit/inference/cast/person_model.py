"""Which candidates name a person.

A title or a speech settles it. Other names are scored by a logistic regression over what stands
around them in the whole book, which scripts/train_persons.py trains.
"""

from functools import cache
from pathlib import Path
from typing import NamedTuple

import numpy as np

from ...annotations.layer import Bools, Floats
from . import words
from .candidates import Candidates
from .cues import is_addressed, is_speaking, person_features
from .lexicon import Kind, look_up
from .names import Name
from .story import Story

WEIGHTS = Path(__file__).with_name("persons.npy")  # one for each feature, and then the bias
LIKELY = 0.4
LIKELY_IF_SHARED = 0.1  # for a word that is also part of a person's longer name
HABIT = 8  # mentions from which a name's usual company can be told
# A verb of speech now and then follows the name of a thing, so a commoner name needs more of them.
MENTIONS_A_SPEECH = 6
ENOUGH_SPEECHES = 5
# Shares of a name's mentions.
SELDOM = 0.1
LOCATED = 0.15
ACTIVE = 0.35
MOSTLY = 0.7
BRIEF = 200  # tokens


class _Use(NamedTuple):
    """How often a name is used in each way."""

    total: int
    speaks: int  # 1 or 0
    after_article: int
    after_in: int
    after_in_or_at: int
    acting: int
    addressed: int


class _Book(NamedTuple):
    """What the rest of the book shows."""

    names: dict[Name, int]  # with the uses of each one's commonest spelling
    titled: set[str]  # the last words of names with a title
    given: set[str]  # the first words of longer names
    spelt: dict[str, int]
    is_brief: bool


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


def find_speaking(story: Story, candidates: Candidates) -> Bools:
    """Whether each alias is seen to speak, which makes a character of a role or an animal."""
    if not candidates.keys or not story.has_any("says|upper"):
        return np.zeros(len(candidates.keys), bool)
    start, end, counts = candidates.start, candidates.end, candidates.counts
    speeches = candidates.tally(is_speaking(story, start, end))
    always = candidates.tally(story.has("says", end) & story.has("article", start - 1)) == counts
    return always | (speeches > np.minimum(counts // MENTIONS_A_SPEECH, ENOUGH_SPEECHES - 1))


def rulings(story: Story, candidates: Candidates, speaks: Bools) -> list[bool | None]:
    """Whether each alias names a person, where that is plain without the model."""
    start, end = candidates.start, candidates.end
    cues = (
        story.has("article|determiner", start - 1),
        story.has("in", start - 1),
        story.has("in|at", start - 1),
        story.has("verb|possessive", end),
        is_addressed(story, start, end) & story.has("comma", start - 1),
    )
    columns = (candidates.counts, speaks, *map(candidates.tally, cues))
    book = _Book(
        names=dict(zip(candidates.names[::-1], candidates.counts.tolist()[::-1], strict=True)),
        titled={name.words[-1] for name in candidates.names if name.titles and name.words},
        given={name.words[0] for name in candidates.names if name.words[1:]},
        spelt=story.uses,
        is_brief=len(story) < BRIEF,
    )
    return [
        _ruling(name, _Use(*use), book)
        for name, use in zip(candidates.names, np.column_stack(columns).tolist(), strict=True)
    ]


def _ruling(name: Name, use: _Use, book: _Book) -> bool | None:
    if not name.words:
        return True  # whose title it is, if anyone's, is for linking to find
    last, alone, titled = name.words[-1], len(name.words) == 1, book.titled
    if (name.titles or not alone) and _is_plural(name, book):
        return False
    if name.titles and (alone or last not in words.PLACE_NOUNS):
        return last not in words.OATHS
    if last in words.SUFFIXES:
        return False
    word, acts = look_up(last), use.acting >= ACTIVE * use.total
    if alone and last in words.CALENDAR and last in book.given and word.is_first_name:
        return use.acting > use.after_in
    if last in words.OATHS or (alone and last in words.CALENDAR):
        return bool(use.speaks) and use.total >= HABIT
    if last not in titled and use.after_in > max(HABIT / 2, LOCATED * use.total):
        return False
    if use.speaks:
        return True
    is_family = last not in titled and {last.removesuffix("s"), last.removesuffix("es")} & titled
    if is_family or (use.total >= HABIT and use.after_article > MOSTLY * use.total):  # as a ship is
        return False
    # Countries act too, and verse gives any word a capital.
    if alone and (word.kind == Kind.PLACE or book.spelt.get(last, 0) > use.total):
        return None
    is_name = word.is_first_name or (word.kind == Kind.UNKNOWN and not word.common)
    is_bare = max(use.after_article, use.after_in_or_at) < SELDOM * use.total
    # A few lines cannot show who speaks, so there "the Tinker" is taken on trust.
    if book.is_brief and use.after_article and word.kind == Kind.PERSON and not use.after_in:
        return True
    return True if acts and is_bare and (is_name or use.addressed or use.total >= HABIT) else None


def _is_plural(name: Name, book: _Book) -> bool:
    """Whether a name is of several, as "the Miss Greys" is. Mr. Edwards is one man."""
    stem = name.words[-1][:-1]
    singular = Name(name.titles, (*name.words[:-1], stem))
    is_regular = name.words[-1].endswith("s") and not look_up(stem).is_first_name
    return is_regular and book.names.get(singular, 0) > SELDOM * book.names[name]


@cache
def weights() -> Floats:
    return np.load(WEIGHTS)
