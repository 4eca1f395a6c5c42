"""Who is meant where several characters bear a name."""

from collections import defaultdict

import numpy as np

from ...annotations.layer import Ints
from .candidates import Candidates
from .character import Character

SCENE = 500  # words on either side
FADE = 60  # words over which the memory of a fuller name fades
# The weights of being named for certain.
IN_THE_BOOK = 0.8
IN_THE_SCENE = 1
JUST_NAMED = 4


def settle(candidates: Candidates, cast: list[Character]) -> Ints:
    """For each candidate, an index into the cast, or -1."""
    owner = np.full(len(candidates.keys), -1)
    own: list[list[int]] = []
    bearers = defaultdict(list)
    for row, character in enumerate(cast):
        own.append([candidates.alias_of[key] for key in character.aliases])
        owner[own[row]] = row
        for key in character.shared:
            bearers[candidates.alias_of[key]].append(row)
    meant = owner[candidates.alias]
    for alias, rows in bearers.items():
        at = candidates.positions[alias]
        named = [candidates.places(own[row]) for row in rows]
        meant[np.searchsorted(candidates.start, at)] = np.array(rows)[likeliest(at, named)]
    return meant


def likeliest(at: Ints, named: list[Ints]) -> Ints:
    """For each position, the likeliest of some people, given where each is named for certain.

    That is the most mentioned one, unless another was named a moment ago.
    """
    # A tie goes to whoever comes first in the book, not in the list.
    order = sorted(range(len(named)), key=lambda person: named[person][:1].tolist() or [np.inf])
    scores = []
    for places in (named[person] for person in order):
        in_scene = places.searchsorted(at + SCENE) - places.searchsorted(at - SCENE)
        since = at - np.append(-np.inf, places)[places.searchsorted(at)]
        scores.append(
            IN_THE_BOOK * np.log1p(len(places))
            + IN_THE_SCENE * np.log1p(in_scene)
            + JUST_NAMED * np.exp(-since / FADE)
        )
    return np.array(order)[np.argmax(scores, axis=0)]
