"""The places where characters appear, sorted by what they tell of who is present."""

from dataclasses import dataclass

import numpy as np

from ...annotations.layer import Bools, Floats, Ints
from .prose import NOBODY, Prose
from .turns import Turns

SLOTS = 9  # candidates for each turn, of whom the first is always NOBODY
_BLOCK, _REACH = 96, 64  # turns ranked at once, and how many turns away a mention still counts
_PLACES_PER_TURN = 60  # narration as long as this distances a character as much as one turn does
_CHAPTER_TURNS = 8  # and a new chapter, as much as this many
_AROUND_AN_ADDRESS = '",.?!;:-d'  # symbols
# How strongly each kind of `Evidence` suggests that a character is there to speak.
_PRESENCE = {"tagged": 3, "acting": 1, "narrated": 0.7, "called": 2, "discussed": 0.15}


@dataclass(frozen=True)
class Evidence:
    """Sorted places of the mentions of characters."""

    tagged: Ints  # as the subject of a tag
    acting: Ints  # as any subject in the narration
    narrated: Ints  # anywhere in the narration
    called: Ints  # in speech, as a form of address
    discussed: Ints  # in speech otherwise


def gather_evidence(prose: Prose, turns: Turns) -> Evidence:
    is_spoken = prose.is_spoken[prose.mentions]
    spoken = prose.mentions[is_spoken]
    called = is_address(prose, spoken)
    tagged = np.unique(turns.tag)
    return Evidence(
        tagged=tagged[prose.character[tagged] != NOBODY],
        acting=prose.subjects[prose.character[prose.subjects] != NOBODY],
        narrated=prose.mentions[~is_spoken],
        called=spoken[called],
        discussed=spoken[~called],
    )


def is_address(prose: Prose, places: Ints) -> Bools:
    """Whether punctuation sets off each word of speech, as in `Sit, Ann.` or `My dear sir!`"""
    set_off = prose.is_any(places - 1, _AROUND_AN_ADDRESS)
    set_off |= prose.is_any(places - 1, "w") & prose.is_any(places - 2, "d")
    return set_off & prose.is_any(places + 1, _AROUND_AN_ADDRESS)


def choose_candidates(prose: Prose, turns: Turns, evidence: Evidence) -> Ints:
    """For each turn, the characters most active around it. Spare slots hold NOBODY."""
    turn, character, weight = _sightings(prose, turns, evidence)
    pace = 1 + turns.gap / _PLACES_PER_TURN + _CHAPTER_TURNS * turns.opens_chapter
    clock = np.cumsum(pace).astype(np.float32)

    candidates = np.full((len(turns), SLOTS), NOBODY)
    for start in range(0, len(turns), _BLOCK):
        block = slice(start, start + _BLOCK)
        first, stop = max(start - _REACH, 0), min(start + _BLOCK + _REACH, len(turns))
        near = slice(*np.searchsorted(turn, [first, stop]))
        cast, column = np.unique(character[near], return_inverse=True)
        counts = np.zeros((stop - first, len(cast)), np.float32)
        np.add.at(counts, (turn[near] - first, column), weight[near])
        activity = 1 / (1.5 + np.abs(clock[block, None] - clock[first:stop])) @ np.sqrt(counts)
        activity[prose.character[turns.tag[block], None] == cast] = np.inf
        best = np.argsort(-activity, axis=1, kind="stable")[:, : SLOTS - 1]
        candidates[block, 1 : 1 + best.shape[1]] = cast[best]
    return candidates


def _sightings(prose: Prose, turns: Turns, evidence: Evidence) -> tuple[Ints, Ints, Floats]:
    """The nearest turn, the character and the weight of each piece of evidence, in order."""
    kinds = [getattr(evidence, kind) for kind in _PRESENCE]
    places = np.concatenate(kinds)
    weight = np.repeat(list(_PRESENCE.values()), [len(kind) for kind in kinds])
    order = np.argsort(places, kind="stable")
    places, weight = places[order], weight[order]
    turn = np.searchsorted((turns.end[:-1] + turns.start[1:]) // 2, places)
    away = np.maximum(turns.start[turn] - places, places - turns.end[turn]).clip(0)
    return turn, prose.character[places], weight / (1 + away / _PLACES_PER_TURN)
