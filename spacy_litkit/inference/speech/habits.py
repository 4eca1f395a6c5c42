"""What a first reading teaches of the book: who uses which words, and who talks in which scene."""

from collections.abc import Iterator

import numpy as np

from ...annotations.layer import Ints
from .columns import Column, prominence
from .descriptions import tag_nouns
from .evidence import is_address
from .exchange import Array
from .prose import Prose
from .turns import Turns

_SAMPLE = 40  # places at the start of a turn whose words are counted
_WORD_PRIOR, _FORM_PRIOR = 2.0, 0.25  # counts that pull a rare key's ratio towards 1
_SCENES = (range(3, 7), range(-6, -2), range(7, 20), range(-19, -6))  # offsets of other turns


def habit_columns(prose: Prose, turns: Turns, candidates: Ints, pairs: Array) -> Iterator[Column]:
    """Features of each candidate, from the first reading's belief in each pair."""
    speaks, hears = pairs.sum(axis=2), pairs.sum(axis=1)
    people = candidates + 1  # so that NOBODY can be counted too
    spoken = np.flatnonzero(prose.is_spoken)
    turn = turns.holding(spoken)
    types = len(prose.forms)

    early = spoken - turns.start[turn] < _SAMPLE
    uses = np.sort(turn[early] * types + prose.word[spoken[early]])
    uses = uses[np.diff(uses, prepend=-1) != 0]
    yield _affinity(uses // types, uses % types, people, speaks, _WORD_PRIOR)

    # One calls her Miss Grey, and another Ann or my dear.
    calls = prose.is_any(spoken, "NMFEd")
    calls[calls] = is_address(prose, spoken[calls])
    forms = prose.word[spoken[calls]] + (prose.character[spoken[calls]] + 1) * types
    for belief in (speaks, hears):
        yield _affinity(turn[calls], forms, people, belief, _FORM_PRIOR)

    # `The stranger` tends to be one person throughout.
    noun = tag_nouns(prose, turns)
    described = np.flatnonzero(noun >= 0)
    yield _affinity(described, noun[described], people, speaks, _FORM_PRIOR)

    rows = np.arange(len(turns))
    likeliest = np.append(people[rows, speaks.argmax(axis=1)], -1)
    for offsets in _SCENES:
        others = likeliest[(rows - np.array(offsets)[:, None]).clip(-1, len(rows))]
        yield (others[:, :, None] == people).sum(axis=0) * 2 / len(offsets)

    total = np.bincount(people.ravel(), speaks.ravel())
    yield prominence(total)[people]
    yield (2 * total / (5 + np.bincount(people.ravel())))[people]


def _affinity(turn: Ints, key: Ints, people: Ints, belief: Array, prior: float) -> Column:
    """How much more than by chance each candidate goes with a turn's keys, in all other turns."""
    if not len(turn):
        return np.zeros(people.shape)
    key = np.unique(key, return_inverse=True)[1]
    per_turn = np.bincount(turn, minlength=len(people))
    share = np.bincount(people.ravel(), (belief * per_turn[:, None]).ravel()) / len(turn)
    own = belief[turn]
    # Hashed, as a full table would grow with the square of the text.
    cell = (key[:, None] * len(share) + people[turn]) % (4 * own.size + 1)
    seen = np.bincount(cell.ravel(), own.ravel())[cell] - own
    expected = (np.bincount(key)[key, None] - 1) * share[people][turn]
    ratio = np.log((seen + prior) / (expected + prior), dtype=np.float32)
    total = np.zeros(people.shape, np.float32)
    firsts = np.flatnonzero(np.diff(turn, prepend=-1))
    total[turn[firsts]] = np.add.reduceat(ratio, firsts)
    return (total / np.sqrt(1 + per_turn)[:, None]).clip(-3, 3)
