"""What the model knows of each turn and of each candidate for it: numbers, and never words."""

from collections.abc import Iterator

import numpy as np
from numpy.typing import NDArray

from ...annotations.layer import Bools, Ints
from .evidence import Evidence, is_address
from .prose import NOBODY, Prose, count_between, first_between, last_between
from .turns import Turns
from .verbs import VERB_GROUPS

Column = NDArray[np.generic]
_FAR = 20_000  # places
_OPENERS = (frozenset({"yes", "no", "oh", "ah", "well", "why", "nay"}), frozenset({"and", "but"}))


def roles(prose: Prose, turns: Turns) -> dict[str, Ints]:
    """The place of the word that fills each role around each turn, or 0."""
    previous_end, next_start = np.append(0, turns.end[:-1]), np.append(turns.start[1:], len(prose))
    paragraph, last_paragraph = prose.paragraph(turns.start), prose.paragraph(turns.end - 1)
    opening = np.maximum(prose.paragraphs[paragraph], previous_end)
    closing = np.minimum(prose.paragraphs[last_paragraph + 1], next_start)
    earlier = np.maximum(prose.paragraphs[(paragraph - 1).clip(0)], previous_end)
    subjects = prose.subjects
    return {
        "after": turns.after,
        "before": turns.before,
        "hearer": turns.hearer,
        "first in lead": first_between(subjects, opening, turns.start),
        "last in lead": last_between(subjects, opening, turns.start),
        "aside": first_between(subjects, np.maximum(turns.start, turns.after + 1), closing),
        "first above": first_between(subjects, earlier, opening),
        "last above": last_between(subjects, earlier, opening),
        "below": first_between(subjects, closing, next_start),
    }


def turn_columns(prose: Prose, turns: Turns, filled: dict[str, Ints]) -> Iterator[Column]:
    paragraph, last_paragraph = prose.paragraph(turns.start), prose.paragraph(turns.end - 1)
    apart = paragraph - shift(last_paragraph, 1)
    yield from (apart == 0, apart == 1, apart == 2, turns.opens_chapter, turns.gap == 0)
    yield from (_size(turns.gap), _size(shift(turns.gap, -1)))
    yield _size(turns.start - prose.paragraphs[paragraph])
    yield prose.is_any(turns.start - 1, ":,-") & (turns.gap > 0)
    yield prose.is_any(shift(turns.end, 1) - 1, '"')
    tag_gender = prose.gender(turns.tag)
    yield from (tag_gender * shift(tag_gender, 1), tag_gender * shift(tag_gender, 2))
    for words in _OPENERS:
        yield _is_among(prose, turns.start + 1, words)
    for places in filled.values():
        yield from (prose.is_any(places, "NI"), prose.is_any(places, "HS"))

    yous, questions = prose.find("Y"), prose.find("?")
    shared = [
        _size(turns.end - turns.start),
        prose.is_any(turns.end - 2, "?"),
        prose.is_any(turns.end - 2, "!"),
        ~prose.is_any(turns.end - 2, '.?!,"'),
        count_between(questions, turns.start, turns.end) > 0,
        count_between(yous, turns.start, turns.end) > 0,
        turns.tag > 0,
        prose.is_any(turns.tag, "HS"),
        prose.is_any(turns.tag, "MFE"),
        prose.is_any(turns.tag, "w=TR"),
        prose.is_any(turns.verb, "VG"),
        turns.hearer > 0,
        *(_is_among(prose, turns.verb, verbs) for verbs in VERB_GROUPS),
    ]
    yield from shared
    yield from (shift(column, 1) for column in shared)


def candidate_columns(
    prose: Prose, turns: Turns, evidence: Evidence, filled: dict[str, Ints], candidates: Ints
) -> Iterator[Column]:
    is_somebody = candidates != NOBODY
    gender = prose.genders[candidates]
    yield from (~is_somebody, gender == 0, np.isin(candidates, prose.narrators))

    def is_at(who: Ints, places: Ints) -> Bools:
        return (who[places, None] == candidates) & is_somebody

    for places in filled.values():
        yield is_at(prose.character, places)
        yield is_at(prose.referent, places) & ~prose.is_any(places, "NIi")[:, None]
        yield prose.gender(places)[:, None] * gender
    for offset in (-2, -1, 1, 2):
        yield is_at(prose.character, shift(turns.tag, offset))

    nouns = prose.find("MF")
    nouns = nouns[prose.is_spoken[nouns]]
    nouns = nouns[
        is_address(prose, nouns) | (prose.is_any(nouns - 1, "Dw") & is_address(prose, nouns - 1))
    ]
    yield prose.gender(first_between(nouns, turns.start, turns.end))[:, None] * gender

    timeline = Timeline(prose, turns, candidates)
    for kind, places in vars(evidence).items():
        inside, before, after, total = timeline.around(places)
        yield from (np.minimum(inside, 2), total)
        yield from before
        yield from after
        if kind in ("acting", "narrated"):
            fits = gender * prose.gender(turns.tag)[:, None] >= 0
            yield _is_best(before[0] * fits)
            yield _is_best(before[0])
            yield _is_best(after[0])
        if kind == "called":
            yield _is_best(before[0])
    bare = evidence.called[
        prose.is_any(evidence.called - 1, '".?!') & ~prose.is_any(evidence.called + 1, ",")
    ]
    yield np.minimum(timeline.around(bare)[0], 1)
    yield np.broadcast_to(1 / np.arange(1, candidates.shape[1] + 1), candidates.shape)


class Timeline:
    """Finds each candidate's nearest mentions, for all turns at once."""

    def __init__(self, prose: Prose, turns: Turns, candidates: Ints) -> None:
        self.prose, self.candidates = prose, candidates
        # Each character has a stretch of one long line, far from the others'.
        self.stride = len(prose) + _FAR
        self.start = candidates * self.stride + turns.start[:, None]
        self.end = candidates * self.stride + turns.end[:, None]

    def around(self, places: Ints) -> tuple[Ints, list[Column], list[Column], Column]:
        """How many lie in the turn, the nearness of some on each side, and the book-wide share."""
        characters = self.prose.character[places]
        line = np.sort(characters * self.stride + places)
        line = np.concatenate([[-2 * self.stride], line, [np.iinfo(np.int64).max // 2]])
        first, stop = np.searchsorted(line, self.start), np.searchsorted(line, self.end)
        before = [_nearness(self.start - line.take(first - n, mode="clip")) for n in (1, 2, 5)]
        after = [_nearness(line.take(stop + n - 1, mode="clip") - self.end) for n in (1, 2, 5)]
        counts = np.bincount(characters, minlength=len(self.prose.genders))
        share = np.log1p(counts) / np.log(2 + counts.max())
        return stop - first, before, after, share[self.candidates]


_NEARNESS = (1 - np.log1p(np.arange(_FAR + 1) / 10) / np.log1p(_FAR / 10)).astype(np.float32) * 2


def _nearness(distance: Ints) -> Column:
    return _NEARNESS.take(distance, mode="clip")


def _size(length: Ints) -> Column:
    return np.log1p(length.clip(0, _FAR)) / 4


def _is_best(scores: Column) -> Bools:
    return (scores == scores.max(axis=1, keepdims=True)) & (scores > 0)


def _is_among(prose: Prose, places: Ints, words: frozenset[str]) -> Bools:
    distinct, index = np.unique(prose.word[places], return_inverse=True)
    found = np.array([prose.forms[word] in words for word in distinct.tolist()])
    return found[index] & (places > 0)


def shift(values: Column, by: int) -> Column:
    """Each row's value from `by` rows earlier, or 0 past the ends."""
    shifted = np.zeros_like(values)
    if by > 0:
        shifted[by:] = values[:-by]
    else:
        shifted[:by] = values[-by:]
    return shifted
