"""Edit a string and keep the way back to the original."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Literal

import numpy as np
from numpy.typing import NDArray

Ints = NDArray[np.int64]
Edit = tuple[int, int, str]  # start, end, replacement


@dataclass(frozen=True)
class OffsetMap:
    """Where each edit stands in the edited text and in the source: one row of four for each."""

    edits: Ints

    def starts(self, offsets: Ints) -> Ints:
        """Source offsets of the characters that start at `offsets`."""
        _, end, source_start, source_end = self._last_edit(offsets, "right")
        return np.where(offsets < end, source_start, source_end + offsets - end)

    def ends(self, offsets: Ints) -> Ints:
        """Source offsets of the characters that end at `offsets`."""
        _, end, _, source_end = self._last_edit(offsets, "left")
        return source_end + np.maximum(offsets - end, 0)

    def forward(self, offsets: Ints) -> Ints:
        """Edited offsets of source offsets. One inside an edit moves to the edit's end."""
        return OffsetMap(self.edits[:, [2, 3, 0, 1]]).ends(offsets)

    def _last_edit(self, offsets: Ints, side: Literal["left", "right"]) -> Ints:
        edits = np.vstack([np.zeros(4, np.int64), self.edits])
        return edits[np.searchsorted(edits[1:, 0], offsets, side)].T


def apply_edits(text: str, edits: Iterable[Edit]) -> tuple[str, OffsetMap]:
    """Apply edits that are sorted and do not overlap."""
    pieces, rows = [], []
    cursor = length = 0
    for start, end, replacement in edits:
        length += start - cursor
        pieces += [text[cursor:start], replacement]
        rows.append((length, length + len(replacement), start, end))
        length += len(replacement)
        cursor = end
    pieces.append(text[cursor:])
    return "".join(pieces), OffsetMap(np.array(rows, np.int64).reshape(-1, 4))
