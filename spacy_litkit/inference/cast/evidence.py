"""What a book shows about whether two names are of one person."""

from functools import cached_property

import numpy as np

from ...annotations.layer import Bools, Ints
from .candidates import Candidates
from .persons import is_addressed
from .story import Story

NEAR = 150  # words
BESIDE = 6
NOBODY, THE_I = -1, -2


class Evidence:
    """Places are sorted positions in the story, at which a person's name starts."""

    def __init__(self, story: Story, candidates: Candidates, is_person: Bools) -> None:
        self.story = story
        rows = is_person[candidates.alias]
        self.start, self.end = candidates.start[rows], candidates.end[rows]

    def spoken(self, places: Ints) -> float:
        """The share of the places that are in speech."""
        return np.count_nonzero(self.story.in_speech[places]) / max(len(places), 1)

    def near(self, first: Ints, second: Ints) -> float:
        """The share of the rarer name's places that have the other close by."""
        rare, left, right = _neighbours(first, second)
        return float(np.mean(np.minimum(abs(rare - left), abs(rare - right)) < NEAR))

    def together(self, first: Ints, second: Ints) -> tuple[int, int]:
        """How often the names share a sentence of narration, and how often they are side by side."""
        rare, *others = _neighbours(first, second)
        sentence = self.story.sentence
        left, right = (sentence[other] == sentence[rare] for other in others)
        beside = (left & (abs(rare - others[0]) <= BESIDE)) | (
            right & (abs(rare - others[1]) <= BESIDE)
        )
        narrated = (left | right) & ~self.story.in_speech[rare]
        return np.count_nonzero(narrated), np.count_nonzero(beside)

    def addresses(self, places: Ints) -> Ints:
        """The places at which someone is spoken to by the name."""
        return places[self._addressed[places]]

    def answers(self, places: Ints) -> Ints:
        """Who acts in the paragraph after each address: a name's place, or THE_I."""
        actors = self.actors[self.story.paragraph[self.addresses(places)] + 1]
        return actors[actors != NOBODY]

    @cached_property
    def actors(self) -> Ints:
        """For each paragraph, the first name or "I" that acts in its narration."""
        story = self.story
        acts = story.has("verb", self.end) | story.has("says", self.start - 1)
        acts |= story.has("says", self.start - 2) & story.has("article", self.start - 1)
        selves = np.flatnonzero(story.has("i"))
        at = np.sort(np.concatenate([self.start[acts], selves]))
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


def _neighbours(first: Ints, second: Ints) -> tuple[Ints, Ints, Ints]:
    """The places of the rarer name, and those of the other on either side of each."""
    rare, common = sorted((first, second), key=len)
    after = np.searchsorted(common, rare)
    return rare, common[np.maximum(after - 1, 0)], common[np.minimum(after, len(common) - 1)]
