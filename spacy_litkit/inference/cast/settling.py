"""Who is meant where several characters bear a name."""

from collections import defaultdict

import numpy as np

from ...annotations.layer import Ints
from .candidates import Candidates
from .character import Character

FADE = 150  # words over which the memory of a fuller name fades
RECENT = 200  # how much likelier someone is right after being named in full
FORESIGHT = 3  # a fuller name that comes later counts as this many times further off


def settle(candidates: Candidates, cast: list[Character]) -> Ints:
    """For each candidate, an index into the cast, or -1."""
    owner = np.full(len(candidates.keys), -1)
    bearers = defaultdict(list)
    for row, character in enumerate(cast):
        owner[character.aliases] = row
        for alias in character.shared:
            bearers[alias].append(row)
    meant = owner[candidates.alias]
    for alias, rows in bearers.items():
        at = candidates.positions[alias]
        named = [candidates.places(cast[row].aliases) for row in rows]
        meant[np.searchsorted(candidates.start, at)] = np.array(rows)[likeliest(at, named)]
    return meant


def likeliest(at: Ints, named: list[Ints]) -> Ints:
    """For each position, the likeliest of some people, given where each is named for certain.

    That is the most mentioned one, unless another was named a moment ago.
    """
    # A tie goes to whoever comes first in the book, not in the list.
    order = sorted(range(len(named)), key=lambda person: named[person][:1].tolist() or [np.inf])
    scores = []
    for person in order:
        places = np.concatenate([[-np.inf], named[person], [np.inf]])
        after = np.searchsorted(places, at)
        distance = np.minimum(at - places[after - 1], FORESIGHT * (places[after] - at))
        scores.append(len(named[person]) * (1 + RECENT / (1 + (distance / FADE) ** 3)) / (1 + np.minimum(distance, FADE) / 20))
    return np.array(order)[np.argmax(scores, axis=0)]
