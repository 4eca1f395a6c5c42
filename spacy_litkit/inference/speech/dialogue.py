"""A book's dialogue, made ready for the model."""

from collections.abc import Iterable
from dataclasses import dataclass, replace

import numpy as np

from ...annotations.layer import Bools, Ints
from .evidence import choose_candidates, gather_evidence
from .exchange import Array, depths
from .features import Column, candidate_columns, roles, turn_columns
from .habits import habit_columns
from .prose import Prose
from .turns import Turns

# Decoding starts afresh after this much narration, and after this many turns, to keep it quick.
_CHAIN_GAP, _CHAIN_TURNS = 1000, 100


@dataclass(frozen=True)
class Dialogue:
    """A row for each turn."""

    candidates: Ints  # by slot
    opens_chain: Bools
    turn_features: Array
    candidate_features: Array  # by slot, then by feature


def describe(prose: Prose, turns: Turns) -> Dialogue:
    """The dialogue as the first reading sees it."""
    evidence, filled = gather_evidence(prose, turns), roles(prose, turns)
    candidates = choose_candidates(prose, turns, evidence)
    return Dialogue(
        candidates,
        depths(turns.opens_chapter | (turns.gap > _CHAIN_GAP)) % _CHAIN_TURNS == 0,
        _stack(turn_columns(prose, turns, filled)),
        _stack(candidate_columns(prose, turns, evidence, filled, candidates)),
    )


def add_habits(dialogue: Dialogue, prose: Prose, turns: Turns, pairs: Array) -> Dialogue:
    """The dialogue as the second reading sees it, given the beliefs of the first."""
    known = np.moveaxis(dialogue.candidate_features, -1, 0)
    habits = habit_columns(prose, turns, dialogue.candidates, pairs)
    return replace(dialogue, candidate_features=_stack([*known, *habits]))


def _stack(columns: Iterable[Column]) -> Array:
    stacked = np.array(list(columns), np.float32)
    return np.moveaxis(stacked, 0, -1)
