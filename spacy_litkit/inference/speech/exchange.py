"""Decode whole conversations at once, by the forward-backward algorithm.

The state of a turn is a pair of candidates: who speaks, and to whom. Each pair follows from the
last by one of the `MOVES`, so one tag or one form of address settles a long exchange both ways.
"""

from collections.abc import Iterator
from itertools import pairwise

import numpy as np
from numpy.typing import NDArray

from ...annotations.layer import Bools, Ints
from .prose import NOBODY

Array = NDArray[np.float32]

# After A has spoken to B. C and D are anyone.
MOVES = ("A to B", "B to A", "A to C", "C to A", "B to C", "C to B", "C to D")
_TINY = np.float32(1e-30)


class Exchange:
    """Chains of turns, laid out so that one step of every chain is taken at once."""

    def __init__(self, candidates: Ints, opens_chain: Bools) -> None:
        depth = depths(opens_chain)
        order = np.argsort(depth, kind="stable")
        bounds = np.append(0, np.cumsum(np.bincount(depth))).tolist()
        self.steps = [order[start:stop] for start, stop in pairwise(bounds[1:])]

        slots = candidates.shape[1]
        used = (candidates != NOBODY) | (np.arange(slots) == 0)
        distinct = ~np.eye(slots, dtype=bool)
        distinct[0, 0] = True  # two unnamed people may talk
        self.possible = used[:, :, None] & used[:, None, :] & distinct
        # Which slot of the turn before holds the same character.
        same = candidates[:, :, None] == np.roll(candidates, 1, axis=0)[:, None, :]
        self.same = (same & np.roll(used, 1, axis=0)[:, None, :]).astype(np.float32)

    def pair_odds(self, scores: Array) -> Array:
        """The odds of each pair, from each candidate's scores as speaker and as hearer."""
        odds = np.exp((scores - scores.max(axis=1, keepdims=True)).clip(-25))
        return odds[:, :, None, 0] * odds[:, None, :, 1] * self.possible

    def sweep(self, odds: Array, moves: Array) -> tuple[Array, Array]:
        """For each turn, the odds of its pairs given all up to it, and given all after it."""
        forward, backward = _normalise(odds), np.ones_like(odds)
        for rows in self.steps:
            reached = _move(forward[rows - 1], self.same[rows], moves[rows])
            forward[rows] = _normalise(reached * odds[rows])
        # Seen backwards, "C to A" is "B to C".
        undo = moves[:, [0, 1, 2, 4, 3, 5, 6]]
        for rows in reversed(self.steps):
            ahead = _normalise(odds[rows] * backward[rows])
            backward[rows - 1] = _move(ahead, self.same[rows].swapaxes(1, 2), undo[rows])
        return forward, backward

    def beliefs(self, scores: Array, move_scores: Array) -> Array:
        """The probability of each pair in each turn."""
        forward, backward = self.sweep(self.pair_odds(scores), move_odds(move_scores))
        return _normalise(forward * backward)


def depths(opens: Bools) -> Ints:
    """How many rows each lies after the last that opens a run."""
    rows = np.arange(len(opens))
    return rows - np.maximum.accumulate(np.where(opens, rows, 0))


def move_odds(move_scores: Array) -> Array:
    return np.exp((move_scores - move_scores.max(axis=1, keepdims=True)).clip(-15))


def outcomes(pairs: Array, same: Array) -> Iterator[Array]:
    """The pairs that each of the `MOVES` leads to, in the slots of the other turn."""
    carried = same @ pairs
    kept = carried @ same.swapaxes(1, 2)
    ones = np.ones((pairs.shape[1], 1), np.float32)
    speaker, hearer = carried @ ones, same @ (pairs.swapaxes(1, 2) @ ones)
    for part in (kept, speaker, hearer):
        yield from (part, part.swapaxes(1, 2))
    yield np.ones((len(pairs), 1, 1), np.float32)


def _move(pairs: Array, same: Array, moves: Array) -> Array:
    weights = moves.T[:, :, None, None]
    kept, swapped, a_speaks, a_hears, b_speaks, b_hears, anyone = map(
        np.multiply, outcomes(pairs, same), weights
    )
    # Columns are summed with columns and rows with rows, before they are spread over the square.
    return kept + swapped + ((a_speaks + b_speaks + anyone) + (a_hears + b_hears))


def _normalise(pairs: Array) -> Array:
    return pairs / (pairs.sum(axis=(1, 2), keepdims=True) + _TINY)
