"""Which candidates name a person.

A title settles it. Other names are scored by a small model over what stands around them in the
whole book, which scripts/train_persons.py trains.
"""

from functools import cache
from pathlib import Path
from typing import Any

import numpy as np

from ...annotations.layer import Bools, Floats, Ints
from . import words
from .candidates import Candidates, opens_clause
from .lexicon import Kind, look_up
from .names import Name
from .story import Story

WEIGHTS = Path(__file__).with_name("persons.npz")
_BEFORE = ("article", "determiner", "in", "at", "to", "from", "of", "on", "with", "by", "and")
_BEFORE += ("epithet", "says", "verb")
_AFTER = ("says", "verb", "possessive", "and", "of", "hyphen")
LIKELY = 0.5
LIKELY_IF_SHARED = 0.1  # for a word that is also part of a person's longer name
SPEECHES_OF_A_ROLE = (2, 5)  # the fewest needed, for a rare name and for a common one
HABIT = 8  # mentions from which a name's usual company can be told
# Shares of a name's mentions.
SPEAKING = 0.03
SELDOM = 0.1
ACTIVE = 0.35
MOSTLY = 0.7


def find_persons(story: Story, candidates: Candidates) -> Bools:
    """Whether each alias names a person."""
    if not candidates.keys:
        return np.zeros(0, bool)
    chances = person_chances(person_features(story, candidates), _weights()).tolist()
    names, ruled = candidates.names, rulings(story, candidates)
    sure = [p > LIKELY if rule is None else rule for rule, p in zip(ruled, chances, strict=True)]
    parts = {word for name, yes in zip(names, sure, strict=True) if yes for word in name.words}
    return np.array(
        [
            yes or (rule is None and chance > LIKELY_IF_SHARED and parts.issuperset(name.words))
            for name, yes, rule, chance in zip(names, sure, ruled, chances, strict=True)
        ],
        bool,
    )


def find_speakers(story: Story, candidates: Candidates) -> Bools:
    """Whether each alias is seen to speak, which makes a character of a role or an animal."""
    speeches = candidates.tally(is_speaking(story, candidates))
    return speeches >= np.clip(SPEAKING * candidates.counts, *SPEECHES_OF_A_ROLE)


def rulings(story: Story, candidates: Candidates) -> list[bool | None]:
    """Whether each alias names a person, where that is plain without the model."""
    start, end, counts = candidates.start, candidates.end, candidates.counts
    article = candidates.tally(story.has("article|determiner", start - 1)) / counts
    located = candidates.tally(story.has("in|at", start - 1)) / counts
    active = candidates.tally(story.has("verb|possessive", end)) / counts
    speaks = find_speakers(story, candidates)
    acts = (counts >= HABIT) & (active >= ACTIVE) & (article < SELDOM) & (located < SELDOM)
    is_thing = (counts >= HABIT) & (article > MOSTLY)  # a ship, an inn, a jewel
    titled = {name.words[-1] for name in candidates.names if name.titles and name.words}

    def ruling(alias: int, name: Name) -> bool | None:
        if not name.words:
            return True  # whose title it is, if anyone's, is for linking to find
        last = name.words[-1]
        if name.titles and (len(name.words) == 1 or last not in words.PLACE_NOUNS):
            return last not in words.OATHS
        if speaks[alias]:
            return True
        if last in words.OATHS or (last in words.CALENDAR and len(name.words) == 1):
            return False
        is_family = (
            last not in titled and {last.removesuffix("s"), last.removesuffix("es")} & titled
        )
        if is_family or is_thing[alias]:
            return False
        is_plain_word = len(name.words) == 1 and story.uses.get(last, 0) > counts[alias]
        return True if acts[alias] and not is_plain_word else None

    return [ruling(alias, name) for alias, name in enumerate(candidates.names)]


def is_speaking(story: Story, candidates: Candidates) -> Bools:
    """Whether each candidate stands in the tag of a speech, as in `," said the Cook`."""
    start, end = candidates.start, candidates.end
    first = start - story.has("article", start - 1)
    speech = np.append(story.in_speech, [False] * 3)
    inverted = story.has("says", first - 1) & (speech[first - 2] | story.has("comma", first - 2))
    inverted &= ~story.has("possessive", end)
    direct = story.has("says", end) & (speech[first - 1] | speech[end + 1] | speech[end + 2])
    label = (
        story.opens_paragraph[start] & story.has("upper", start) & story.has("stop", end)
    )  # in a play
    return (inverted | direct | label) & ~speech[start]


def is_addressed(story: Story, start: Ints, end: Ints) -> Bools:
    """Whether each range stands in speech and is set off as a form of address."""
    first = start - story.has("epithet", start - 1)
    first -= story.has("me", first - 1) & (first < start)
    return story.in_speech[start] & ~story.has("word", first - 1) & ~story.has("word|hyphen", end)


def person_features(story: Story, candidates: Candidates) -> Floats:
    """A row for each alias: how often each cue stands beside it, and what its words are."""
    start, end = candidates.start, candidates.end
    cues = [
        *(story.has(trait, start - 1) for trait in _BEFORE),
        *(story.has(trait, end) for trait in _AFTER),
        story.has("article", start - 2) & story.has("lower", start - 1),
        story.has("relative", end) | story.has("relative", end + 1),
        story.has("lower", end) & ~story.has("verb|never", end),  # it qualifies a noun
        story.has("he|she", end + 1) | story.has("he|she", end + 2),
        opens_clause(story, start),
        opens_clause(story, start) & ~story.has("word", end),
        is_addressed(story, start, end) & story.has("comma", start - 1),
        is_speaking(story, candidates),
        story.in_speech[start],
    ]
    tallies = np.stack([candidates.tally(cue) for cue in cues], axis=1)
    counts = candidates.counts[:, None]
    titled = {word for name in candidates.names if name.titles for word in name.words}
    surnames = {
        name.words[-1]
        for name in candidates.names
        if len(name.words) > 1 and look_up(name.words[0]).is_first_name
    }
    uses = story.uses
    forms = [_form_features(name, titled, surnames, uses) for name in candidates.names]
    return np.hstack([tallies / (counts + 0.5), np.log1p(tallies) / 3, np.log(counts) / 3, forms])


def _form_features(
    name: Name, titled: set[str], surnames: set[str], uses: dict[str, int]
) -> list[float]:
    first, last = (name.words[0], name.words[-1]) if name.words else ("", "")
    head, tail, several = look_up(first), look_up(last.rpartition(" ")[2]), len(name.words) > 1
    return [
        several,
        several and head.is_first_name,
        several and (head.common or head.kind == Kind.THING),
        several and first in words.PLACE_OPENERS,
        several and last in words.PLACE_NOUNS,
        head.personal,
        tail.personal,
        tail.common,
        tail.is_first_name,
        tail.kind == Kind.PLACE,
        tail.kind == Kind.PEOPLE,
        tail.kind == Kind.THING,
        last in titled,
        first in titled,
        last in surnames,
        last.endswith("s"),
        last[:-1] in titled or last[:-1] in surnames or last[:-2] in titled,  # a family
        last.endswith(("ian", "ians", "ish", "ese", "ic", "ism", "man", "men")),
        last.startswith("st "),
        "-" in last,
        min(uses.get(last, 0), 3) / 3,
    ]


def person_chances(features: Floats, weights: dict[str, Any]) -> Floats:
    return 1 / (1 + np.exp(-(features @ weights["weights"] + weights["bias"])))


@cache
def _weights() -> dict[str, Any]:
    with np.load(WEIGHTS) as arrays:
        return dict(arrays)
