"""What a book shows about whether two names are of one person."""

from functools import cached_property

import numpy as np

from ...annotations.layer import Bools, Ints
from .candidates import Candidates
from .cues import is_addressed, is_speaking
from .story import Story

NEAR = 150  # words
BESIDE = 6
OFTEN = 10  # mentions
# How often two names of one person may share a sentence, or stand side by side.
TOLERANCE = 0.05
BESIDE_TOLERANCE = 0.015
TALK_TOLERANCE = 0.15  # of their speeches, in paragraphs that follow one another
NOBODY, THE_I = -1, -2  # who acts, where it is not a name


class Evidence:
    """Places are sorted positions in the story, at which a person's name starts."""

    def __init__(self, story: Story, candidates: Candidates, is_person: Bools) -> None:
        self.story = story
        rows = is_person[candidates.alias]
        self.start, self.end = candidates.start[rows], candidates.end[rows]
        self._alias = candidates.alias[rows]

    def aliases_at(self, actors: Ints) -> list[int]:
        """The aliases that the actors go by, the commonest in the book first."""
        return np.unique(self._alias[self.start.searchsorted(actors[actors >= 0])]).tolist()

    def narrated(self, places: Ints) -> int:
        """How many of the places are outside speech."""
        return len(places) - count(self.story.in_speech[places])

    def near(self, first: Ints, second: Ints) -> float:
        """The share of the rarer name's places that have the other close by."""
        rare, nearest = _nearest(first, second)
        return count(abs(rare - nearest) < NEAR) / len(rare)

    def apart(self, first: Ints, second: Ints, *, tolerance: float = TOLERANCE) -> bool:
        """Whether two names meet too often to be one: in a sentence, or side by side."""
        rare, nearest = _nearest(first, second)
        meet = self.story.sentence[rare] == self.story.sentence[nearest]
        beside = count(meet & (abs(rare - nearest) <= BESIDE))
        excused = int(max(len(first), len(second)) >= OFTEN)  # one meeting in a book proves little
        if self.narrated(rare[meet]) > max(excused, tolerance * len(rare)):
            return True
        return beside > max(excused, BESIDE_TOLERANCE * len(rare))

    def converse(self, first: Ints, second: Ints) -> bool:
        """Whether two names take turns to speak too often to be one."""
        ours, theirs = (self.story.paragraph[at[self._speaking[at]]] for at in (first, second))
        fewer = min(len(ours), len(theirs))
        if not fewer:
            return False
        exchanges = count_among(ours + 1, theirs) + count_among(ours - 1, theirs)
        return exchanges > max(1, TALK_TOLERANCE * fewer)

    def told_of_meanwhile(self, called: Ints, other: Ints) -> bool:
        """Whether most chapters in which the "I" answers to one name narrate the other too."""
        chapter = self.story.chapter
        answered = self.addresses(called)[(self.neighbours(called) == THE_I).any(axis=0)]
        narrated = chapter[other[~self.story.in_speech[other]]]
        return 2 * count(np.isin(chapter[answered], narrated)) > len(answered)

    def called_old(self, places: Ints) -> int:
        """How often a name follows "old", which tells a parent from a child."""
        return count(self.story.has("old", places - 1) | self.story.has("old", places))

    def addresses(self, places: Ints) -> Ints:
        """The places at which someone is spoken to by the name."""
        return places[self._addressed[places]]

    def speakers(self, places: Ints) -> Ints:
        """Who acts in the paragraph of each address: a name's place, THE_I or NOBODY."""
        return self._actors[self.story.paragraph[self.addresses(places)]]

    def neighbours(self, places: Ints) -> Ints:
        """Who acts in the paragraph before each address, and who in the one after: two rows."""
        return self._actors[self.story.paragraph[self.addresses(places)] + np.array([[-1], [1]])]

    def listeners(self, places: Ints) -> Ints:
        """Those who act around the addresses, and so may be the ones spoken to."""
        actors = self.neighbours(places)
        return actors[actors != NOBODY]

    @cached_property
    def _actors(self) -> Ints:
        """For each paragraph, the first name or "I" that acts in its narration."""
        story = self.story
        acts = story.has("verb", self.end) | story.has("says", self.start - 1)
        acts |= story.has("says", self.start - 2) & story.has("article", self.start - 1)
        at = np.sort(np.concatenate([self.start[acts], np.flatnonzero(story.has("i"))]))
        at = at[~story.in_speech[at]]
        paragraphs, first = np.unique(story.paragraph[at], return_index=True)
        actors = np.full(story.paragraph[-1] + 2, NOBODY)
        actors[paragraphs] = np.where(story.has("i", at[first]), THE_I, at[first])
        return actors

    @cached_property
    def _addressed(self) -> Bools:
        addressed = np.zeros(len(self.story), bool)
        addressed[self.start] = is_addressed(self.story, self.start, self.end)
        return addressed

    @cached_property
    def _speaking(self) -> Bools:
        speaking = np.zeros(len(self.story), bool)
        speaking[self.start] = is_speaking(self.story, self.start, self.end)
        return speaking


def count(flags: Bools) -> int:
    return int(np.count_nonzero(flags))


def count_among(actors: Ints, places: Ints) -> int:
    """How many of the actors are at one of the places."""
    return count(places.take(places.searchsorted(actors), mode="clip") == actors)


def _nearest(first: Ints, second: Ints) -> tuple[Ints, Ints]:
    """The places of the rarer name, and the other's nearest place to each."""
    rare, common = sorted((first, second), key=len)
    after = common.searchsorted(rare)
    left, right = common.take(after - 1, mode="clip"), common.take(after, mode="clip")
    return rare, np.where(abs(rare - left) <= abs(rare - right), left, right)
