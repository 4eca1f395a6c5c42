"""What the model knows of each turn and of each candidate for it: numbers, and never words.

The bundled weights depend on the order of these columns. After any change, train them again.
"""

from collections.abc import Iterator

import numpy as np

from ...annotations.arrays import shift
from ...annotations.layer import Bools, Ints
from .columns import FAR, Column, is_best, nearness, prominence, size
from .evidence import Evidence, is_address
from .prose import NOBODY, Prose, count_between, first_between, last_between
from .turns import Turns
from .verbs import VERB_GROUPS

_ANSWERING = frozenset({"yes", "no", "oh", "ah", "well", "why", "nay"})
_GOING_ON = frozenset({"and", "but"})
_LONG_TURN = 500  # places; the model has met few longer turns
_RANKS = (1, 2, 5)  # which of the nearest mentions on each side are measured


def find_roles(prose: Prose, turns: Turns) -> dict[str, Ints]:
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


def setting_columns(prose: Prose, turns: Turns, roles: dict[str, Ints]) -> Iterator[Column]:
    """How each turn stands to the narration around it, and to the turn before."""
    paragraph, last_paragraph = prose.paragraph(turns.start), prose.paragraph(turns.end - 1)
    apart = paragraph - shift(last_paragraph, 1)
    yield from (apart == 0, apart == 1, apart == 2, turns.opens_chapter, turns.gap == 0)
    yield from (size(turns.gap), size(shift(turns.gap, -1)))
    yield size(turns.start - prose.paragraphs[paragraph])
    yield prose.is_any(turns.start - 1, ":,-") & (turns.gap > 0)
    yield prose.is_any(shift(turns.end, 1) - 1, '"')
    yield from (prose.is_among(turns.start + 1, words) for words in (_ANSWERING, _GOING_ON))
    gender = prose.gender(turns.tag)
    yield from (gender * shift(gender, 1), gender * shift(gender, 2))
    for places in roles.values():
        yield from (prose.is_any(places, kind) for kind in ("NI", "HS", "MFE"))


def manner_columns(prose: Prose, turns: Turns) -> Iterator[Column]:
    """What kind of speech and tag each turn has, and the turn before it."""
    columns = [
        size(np.minimum(turns.end - turns.start, _LONG_TURN)),
        *(prose.is_any(turns.end - 2, stop) for stop in ("?", "!", '.?!,"')),
        *(count_between(prose.find(symbol), turns.start, turns.end) > 0 for symbol in "?Y"),
        turns.tag > 0,
        *(prose.is_any(turns.tag, kind) for kind in ("HS", "MFE", "w=TR")),
        turns.hearer > 0,
        prose.is_any(turns.verb, "VG"),
        *(prose.is_among(turns.verb, verbs) for verbs in VERB_GROUPS),
    ]
    yield from columns
    yield from (shift(column, 1) for column in columns)


def role_columns(
    prose: Prose, turns: Turns, roles: dict[str, Ints], candidates: Ints
) -> Iterator[Column]:
    """Who each candidate is, and whether they fit each role."""
    is_somebody, gender = candidates != NOBODY, prose.genders[candidates]
    yield from (~is_somebody, gender == 0, np.isin(candidates, prose.narrators))
    yield np.broadcast_to(1 / np.arange(1, candidates.shape[1] + 1), candidates.shape)

    def is_at(who: Ints, places: Ints) -> Bools:
        return (who[places, None] == candidates) & is_somebody

    for places in roles.values():
        yield is_at(prose.character, places)
        yield is_at(prose.referent, places) & ~prose.is_any(places, "NIi")[:, None]
        yield prose.gender(places)[:, None] * gender
    yield from (is_at(prose.character, shift(turns.tag, by)) for by in (-2, -1, 1, 2))

    # Sir; my boy.
    nouns = prose.find("MF")
    nouns = nouns[prose.is_spoken[nouns]]
    is_owned = prose.is_any(nouns - 2, ",") & prose.is_any(nouns - 1, "D")
    nouns = nouns[is_address(prose, nouns) | (is_owned & prose.is_any(nouns + 1, ",.?!;"))]
    yield prose.gender(first_between(nouns, turns.start, turns.end))[:, None] * gender


def presence_columns(
    prose: Prose, turns: Turns, evidence: Evidence, candidates: Ints
) -> Iterator[Column]:
    """How near to each turn each candidate is mentioned, for each kind of evidence."""
    # Each character has a stretch of one long line, far from the others'.
    stride = len(prose) + FAR
    start = candidates * stride + turns.start[:, None]
    end = candidates * stride + turns.end[:, None]
    fits_tag = prose.genders[candidates] * prose.gender(turns.tag)[:, None] >= 0
    limits = [-2 * stride, len(prose.genders) * stride]

    for places in vars(evidence).values():
        characters = prose.character[places]
        line = np.sort(np.append(characters * stride + places, limits))
        first, stop = np.searchsorted(line, start), np.searchsorted(line, end)
        before = [nearness(start - line.take(first - rank, mode="clip")) for rank in _RANKS]
        after = [nearness(line.take(stop + rank - 1, mode="clip") - end) for rank in _RANKS]
        yield np.minimum(stop - first, 2)
        yield prominence(np.bincount(characters, minlength=len(prose.genders)))[candidates]
        yield from (*before, *after)
        if places is evidence.acting or places is evidence.narrated:
            yield from (is_best(before[0] * fits_tag), is_best(before[0]), is_best(after[0]))

    # A name on its own may be an echo of the last speaker's words, and no address.
    called = evidence.called
    alone = called[prose.is_any(called - 1, '".?!') & ~prose.is_any(called + 1, ",")]
    yield count_between(np.sort(prose.character[alone] * stride + alone), start, end) > 0
