"""Which way of marking speech a book follows."""

import re

import numpy as np

from .dashes import OPENING_DASH, find_tag
from .marks import Stretch
from .plays import find_labels

CONVENTIONS = ("double", "single", "dash", "label")
_DOUBLE, _SINGLE, _DASH, _LABEL = range(len(CONVENTIONS))
_NO_VOTE = -1

# A paragraph follows this many paragraphs of speech around it, so that each book of a collection
# keeps its own convention.
_VOTERS = 301
_OPENING = 200  # characters of a paragraph in which its first mark is sought
_OPENER = re.compile(r"""["'](?<![^\s(—-].)(?=[_'"]*[A-Z])""")


def find_conventions(text: str, paragraphs: list[Stretch]) -> list[str]:
    """The convention in force at each paragraph."""
    votes = np.array([_vote(text, *bounds) for bounds in paragraphs])
    votes[find_labels(text, paragraphs)] = _LABEL
    ballots = votes[votes != _NO_VOTE]
    if not len(ballots):
        return ["double" if '"' in text else "single"] * len(paragraphs)
    totals = np.cumsum(np.append(_NO_VOTE, ballots)[:, None] == range(len(CONVENTIONS)), axis=0)
    first = (np.cumsum(votes != _NO_VOTE) - _VOTERS // 2).clip(0, max(len(ballots) - _VOTERS, 0))
    tally = totals[np.minimum(first + _VOTERS, len(ballots))] - totals[first]
    return [CONVENTIONS[winner] for winner in tally.argmax(axis=1).tolist()]


def _vote(text: str, start: int, end: int) -> int:
    """The convention by which a paragraph opens speech."""
    if text[start] == '"':
        return _DOUBLE
    if OPENING_DASH.match(text, start):
        is_spoken = text[end - 1] in "?!" or find_tag(text, start + 1, end) is not None
        return _DASH if is_spoken else _NO_VOTE
    opener = _OPENER.search(text, start, min(end, start + _OPENING))
    if opener is None:
        return _NO_VOTE
    return _DOUBLE if opener[0] == '"' else _SINGLE
