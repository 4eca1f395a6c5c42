"""What a book shows about whether two names are of one person."""

from functools import cached_property

import numpy as np

from ...annotations.layer import Bools, Ints
from .candidates import Candidates
from .cues import is_addressed
from .story import Story

NEAR = 150  # words
BESIDE = 6
OFTEN = 10  # mentions
# How often two names of one person may share a sentence, or stand side by side.
TOLERANCE = 0.05
BESIDE_TOLERANCE = 0.015
NOBODY, THE_I = -1, -2


class Evidence:
    """Places are sorted positions in the story, at which a person's name starts."""

    def __init__(self, story: Story, candidates: Candidates, is_person: Bools) -> None:
        self.story = story
        rows = is_person[candidates.alias]
        self.start, self.end = candidates.start[rows], candidates.end[rows]

    def narrated(self, places: Ints) -> int:
        """How many of the places are outside speech."""
        return len(places) - np.count_nonzero(self.story.in_speech[places])

    def near(self, first: Ints, second: Ints) -> float:
        """The share of the rarer name's places that have the other close by."""
        rare, nearest = _nearest(first, second)
        return np.count_nonzero(abs(rare - nearest) < NEAR) / len(rare)

    def apart(self, first: Ints, second: Ints, *, tolerance: float = TOLERANCE) -> bool:
        """Whether two names meet too often, in a phrase or a sentence of narration, to be one."""
        rare, nearest = _nearest(first, second)
        meet = self.story.sentence[rare] == self.story.sentence[nearest]
        beside = np.count_nonzero(meet & (abs(rare - nearest) <= BESIDE))
        narrated = self.narrated(rare[meet])
        excused = int(max(len(first), len(second)) >= OFTEN)  # one meeting in a book proves little
        n = len(rare)
        return narrated > max(excused, tolerance * n) or beside > max(excused, BESIDE_TOLERANCE * n)

    def called_old(self, places: Ints) -> int:
        """How often a name follows "old", which tells a parent from a child."""
        return np.count_nonzero(self.story.has("old", places - 1) | self.story.has("old", places))

    def addresses(self, places: Ints) -> Ints:
        """The places at which someone is spoken to by the name."""
        return places[self._addressed[places]]

    def speakers(self, places: Ints) -> Ints:
        """Who acts in the paragraph of each address: a name's place, THE_I or NOBODY."""
        return self._actors[self.story.paragraph[self.addresses(places)]]

    def neighbours(self, places: Ints) -> Ints:
        """Who acts in the paragraph before each address, and who in the one after: two rows."""
        return self._actors[self.story.paragraph[self.addresses(places)] + [[-1], [1]]]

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


def count_among(actors: Ints, places: Ints) -> int:
    """How many of the actors are at one of the places."""
    return np.count_nonzero(places.take(places.searchsorted(actors), mode="clip") == actors)


def _nearest(first: Ints, second: Ints) -> tuple[Ints, Ints]:
    """The places of the rarer name, and the other's nearest place to each."""
    rare, common = sorted((first, second), key=len)
    after = common.searchsorted(rare)
    left, right = common.take(after - 1, mode="clip"), common.take(after, mode="clip")
    return rare, np.where(abs(rare - left) <= abs(rare - right), left, right)
