"""Small helpers that turn counts and distances into features of about unit size."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from ...annotations.layer import Bools, Ints

Column = NDArray[Any]  # by turn, or by turn and slot

FAR = 20_000  # places, past which distance no longer matters
_NEARNESS = (2 - 2 * np.log1p(np.arange(FAR + 1) / 10) / np.log1p(FAR / 10)).astype(np.float32)


def nearness(distance: Ints) -> Column:
    return _NEARNESS.take(distance, mode="clip")


def size(length: Ints) -> Column:
    return np.log1p(length.clip(0, FAR)) / 4


def prominence(counts: Column) -> Column:
    """Each count against the greatest, on a log scale."""
    return np.log1p(counts) / np.log(2 + counts.max())


def is_best(scores: Column) -> Bools:
    return (scores == scores.max(axis=1, keepdims=True)) & (scores > 0)
