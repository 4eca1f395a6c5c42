"""A stretch of the source that is left out of the clean text."""

from collections.abc import Iterable
from typing import NamedTuple


class Removal(NamedTuple):
    start: int
    end: int
    reason: str


def disjoint(removals: Iterable[Removal]) -> list[Removal]:
    """The removals in order, each cut to what no earlier one covers."""
    kept, covered = [], 0
    for start, end, reason in sorted(removals, key=lambda removal: (removal.start, -removal.end)):
        if end > max(start, covered):
            kept.append(Removal(max(start, covered), end, reason))
            covered = end
    return kept
