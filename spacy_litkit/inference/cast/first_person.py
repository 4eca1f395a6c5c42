"""Whether a book is told in the first person, and where."""

import numpy as np

from ...annotations.layer import Ints
from .story import Story

# Each is a count for every thousand words of narration. An intrusive author says "I think" or
# "I shall"; a narrator has deeds, such as "I went" and "said I".
DEEDS_IN_A_BOOK = 2.5
DEEDS_IN_A_CHAPTER = 2
PRESENT_TENSE_IS = 30  # so many are a narrator's, whatever the tense
LEAST_DEEDS = 2
LEAST_SHARE = 0.25  # of the narration; less is a letter or a tale within the book
PLAY_LINES = 0.3  # the share of a play's paragraphs that open with a speaker's label
SHORTEST_PLAY = 10  # paragraphs


def first_person_words(story: Story, *, certain: bool = False) -> Ints:
    """Each I, me and my of a narrator. Unless one is `certain`, a book may have none."""
    if not story.has_any("me"):
        return np.zeros(0, np.int64)
    narration = story.in_body & ~story.in_speech
    at = np.flatnonzero(story.has("me") & narration)
    at = at[~story.has("determiner|article", at - 1) | story.has("i", at)]  # not "the mine"
    selves = at[story.has("i", at)]
    deeds = selves[story.has("past", selves + 1) | story.has("says", selves - 1)]
    thousands = np.bincount(story.chapter, narration & story.has("word")) / 1000
    if len(selves) > PRESENT_TENSE_IS * thousands.sum() and not _is_play(story):
        deeds = selves
    deeds_by_chapter = np.bincount(story.chapter[deeds], minlength=len(thousands))
    told = deeds_by_chapter > DEEDS_IN_A_CHAPTER * thousands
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
    return len(first) > SHORTEST_PLAY and labels.mean() > PLAY_LINES
