"""A book's dialogue, made ready for the model."""

from dataclasses import dataclass, replace

import numpy as np

from ...annotations.layer import Bools, Ints
from . import features
from .columns import Column
from .descriptions import description_columns, description_turn_columns
from .evidence import choose_candidates, gather_evidence
from .exchange import Array, depths
from .habits import habit_columns
from .prose import NOBODY, Prose
from .turns import Turns

# Decoding starts afresh after this much narration, and after this many turns, to keep it quick.
_CHAIN_GAP, _CHAIN_TURNS = 1000, 100


@dataclass(frozen=True)
class Dialogue:
    """A row for each turn."""

    candidates: Ints  # by slot
    ruled_out: Bools  # by slot: whether the turn's tag says that this is not the speaker
    opens_chain: Bools
    turn_features: Array
    candidate_features: Array  # by slot, then by feature


def describe(prose: Prose, turns: Turns) -> Dialogue:
    """The dialogue as the first reading sees it."""
    evidence, roles = gather_evidence(prose, turns), features.find_roles(prose, turns)
    candidates = choose_candidates(prose, turns, evidence)
    return Dialogue(
        candidates,
        _ruled_out(prose, turns, candidates),
        depths(turns.opens_chapter | (turns.gap > _CHAIN_GAP)) % _CHAIN_TURNS == 0,
        _stack(
            *features.setting_columns(prose, turns, roles),
            *features.manner_columns(prose, turns),
            *description_turn_columns(prose, turns),
        ),
        _stack(
            *features.role_columns(prose, turns, roles, candidates),
            *features.presence_columns(prose, turns, evidence, candidates),
            *description_columns(prose, turns, evidence, candidates),
        ),
    )


def add_habits(dialogue: Dialogue, prose: Prose, turns: Turns, pairs: Array) -> Dialogue:
    """The dialogue as the second reading sees it, given the beliefs of the first."""
    known = np.moveaxis(dialogue.candidate_features, -1, 0)
    habits = habit_columns(prose, turns, dialogue.candidates, pairs)
    return replace(dialogue, candidate_features=_stack(*known, *habits))


def _ruled_out(prose: Prose, turns: Turns, candidates: Ints) -> Bools:
    """A plain tag is taken at its word: for the name, or for the gender of a pronoun."""
    tag = turns.plain_tag[:, None]
    named = prose.character[tag]
    is_another = (named != NOBODY) & (candidates != named)
    return is_another | (
        prose.is_any(tag, "HS") & (prose.gender(tag) * prose.genders[candidates] < 0)
    )


def _stack(*columns: Column) -> Array:
    return np.moveaxis(np.array(columns, np.float32), 0, -1)
