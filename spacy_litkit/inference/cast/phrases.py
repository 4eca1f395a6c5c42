"""Find the names that a user adds, which need not look like names."""

import re
from collections.abc import Collection

import numpy as np

from ...annotations.arrays import count_in
from ...annotations.layer import Bools, Ints, covered
from ...text.cast import name_key
from ...text.typography import straighten
from .candidates import Candidates, gather
from .story import Story

_GAP = r"[.\s_]+"


def add_phrases(
    story: Story, candidates: Candidates, phrases: Collection[str], is_person: Bools
) -> Candidates:
    """The people's names and the phrases, but for a phrase that is inside such a name."""
    start, end = _search(story, phrases)
    people = is_person[candidates.alias]
    around = np.searchsorted(candidates.start[people], start, "right") - 1
    inside = end <= np.append(candidates.end[people], 0)[around]
    start, end = start[~inside], end[~inside]
    taken = covered(start, end, len(story))
    kept = people & (count_in(taken, candidates.start, candidates.end) == 0)
    start, end = np.append(candidates.start[kept], start), np.append(candidates.end[kept], end)
    return gather(story, np.sort(start), np.sort(end))


def _search(story: Story, phrases: Collection[str]) -> tuple[Ints, Ints]:
    """Where the story has each phrase as whole words. The longest wins."""
    longest_first = sorted(phrases, key=lambda phrase: (-len(phrase), phrase))
    pattern = rf"(?<!\w)(?:{'|'.join(map(_pattern, longest_first))})(?![^\W_])"
    matches = re.finditer(pattern, straighten(story.tokens.text), re.IGNORECASE)
    first, last = np.array([match.span() for match in matches], np.int64).reshape(-1, 2).T
    starts = story.tokens.start[story.token]
    start, end = np.searchsorted(starts, first), np.searchsorted(starts, last)
    whole = np.append(starts, -1)[start] == first
    start, end = start[whole], end[whole]
    keys = set(map(name_key, phrases))
    texts = story.tokens.texts(*story.token_ranges(start, end))
    found = np.array([name_key(text) in keys for text in texts], bool) & story.in_body[start]
    return start[found], end[found]


def _pattern(phrase: str) -> str:
    parts = [re.escape(part) for part in re.split(_GAP, straighten(phrase)) if part]
    # Will is a name, and will is not.
    capital = "(?-i:(?![a-z]))" if len(parts) == 1 and phrase[0].isupper() else ""
    return capital + _GAP.join(parts)
