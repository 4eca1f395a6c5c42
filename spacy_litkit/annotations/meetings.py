"""Passages in which two characters appear together."""

from collections.abc import Iterable
from dataclasses import dataclass

from .layer import Ints, Layer


@dataclass(frozen=True)
class Meetings(Layer):
    """A row for each pair in each passage. People are indexes into `Mentions.names`."""

    key = "cooccurrence"
    component = "litkit_cooccurrence"

    start: Ints
    end: Ints
    source: Ints  # always the lower index of the two
    target: Ints
    unit: str
    window: int

    def spans(self) -> Iterable[tuple[int, int, str]]:
        passages = dict.fromkeys(zip(self.start.tolist(), self.end.tolist(), strict=True))
        return ((start, end, self.unit) for start, end in passages)
