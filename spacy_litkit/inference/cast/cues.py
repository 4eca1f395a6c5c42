"""What stands around a name, and what that says of its bearer."""

import numpy as np

from ...annotations.layer import Bools, Floats, Ints
from . import words
from .candidates import Candidates, opens_clause
from .lexicon import Kind, look_up
from .names import Name
from .story import Story

_PREPOSITIONS = ("in", "at", "to", "from", "of", "on", "with", "by")
_BEFORE = ("article", "determiner", *_PREPOSITIONS, "and", "epithet", "says", "verb")
_AFTER = ("says", "verb", "possessive", "and", "of", "hyphen")
_NATION_ENDINGS = ("ian", "ians", "ish", "ese", "ic", "ism", "man", "men")
SCALE = 3  # brings counts and their logarithms near the range of shares


def is_speaking(story: Story, start: Ints, end: Ints) -> Bools:
    """Whether each range stands in the tag of a speech, or labels a speech in a play."""
    if not story.has_any("says|upper"):
        return np.zeros(len(start), bool)
    first = start - story.has("article", start - 1)
    speech = np.append(story.in_speech, [False] * 3)
    inverted = story.has("says", first - 1) & (speech[first - 2] | story.has("comma", first - 2))
    inverted &= ~story.has("possessive", end)
    direct = story.has("says", end) & (speech[first - 1] | speech[end + 1] | speech[end + 2])
    label = story.opens_paragraph[start] & story.has("upper", start) & story.has("stop", end)
    return (inverted | direct | label) & ~speech[start]


def is_addressed(story: Story, start: Ints, end: Ints) -> Bools:
    """Whether each range stands in speech and is set off as a form of address."""
    if not story.has_speech:
        return np.zeros(len(start), bool)
    first = start - story.has("epithet", start - 1)
    first -= story.has("me", first - 1) & (first < start)  # "my dear Ann"
    return story.in_speech[start] & ~story.has("word", first - 1) & ~story.has("word|hyphen", end)


def person_features(story: Story, candidates: Candidates) -> Floats:
    """A row for each alias: how often each cue stands beside it, and what its words are."""
    start, end = candidates.start, candidates.end
    opening = opens_clause(story, start)
    cues = [
        story.each(_BEFORE, start - 1),
        story.each(_AFTER, end),
        story.has("article", start - 2) & story.has("lower", start - 1),
        story.has("relative", end) | story.has("relative", end + 1),
        story.has("lower", end) & ~story.has("verb|never", end),  # it qualifies a noun
        story.has("he|she", end + 1) | story.has("he|she", end + 2),
        opening,
        opening & ~story.has("word", end),
        is_addressed(story, start, end) & story.has("comma", start - 1),
        is_speaking(story, start, end),
        story.in_speech[start],
    ]
    rows, columns = np.nonzero(table := np.column_stack(cues))
    tallies = np.zeros((len(candidates.keys), table.shape[1]))
    np.add.at(tallies, (candidates.alias[rows], columns), 1)
    counts, names = candidates.counts[:, None], candidates.names
    titled = {word for name in names if name.titles for word in name.words}
    surnames = {n.words[-1] for n in names if n.words[1:] and look_up(n.words[0]).is_first_name}
    forms = [_form_features(name, titled, surnames, story.uses) for name in names]
    shares = tallies / (counts + 0.5)
    return np.hstack([shares, np.log1p(tallies) / SCALE, np.log(counts) / SCALE, forms])


def _form_features(
    name: Name, titled: set[str], surnames: set[str], uses: dict[str, int]
) -> list[float]:
    first, last = (name.words[0], name.words[-1]) if name.words else ("", "")
    head, tail, several = look_up(first), look_up(last.rpartition(" ")[2]), len(name.words) > 1
    return [
        several,
        several and head.is_first_name,
        several and head.is_ordinary,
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
        last.endswith(_NATION_ENDINGS),
        last.startswith("st "),
        "-" in last,
        min(uses.get(last, 0) / SCALE, 1),
    ]
