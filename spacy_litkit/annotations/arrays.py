"""Small operations on arrays with a value for each token."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from .layer import Bools, Ints

_SLOTS_PER_VALUE = 8


def count_in(chosen: Bools, starts: Ints, ends: Ints) -> Ints:
    """How many of the chosen tokens each range holds."""
    before = np.append(0, np.cumsum(chosen))
    return before[ends] - before[starts]


def shift(values: NDArray[Any], by: int) -> NDArray[Any]:
    """Each row's value from `by` rows earlier, or 0 past the ends."""
    shifted = np.zeros(values.shape, values.dtype)
    if by > 0:
        shifted[by:] = values[:-by]
    else:
        shifted[:by] = values[-by:]
    return shifted


def previous(values: NDArray[Any]) -> NDArray[Any]:
    return shift(values, 1)


def following(values: NDArray[Any]) -> NDArray[Any]:
    return shift(values, -1)


def number_hashes(hashes: NDArray[Any]) -> tuple[NDArray[np.uint64], Ints]:
    """The distinct values in order, and each one's index into them, as `np.unique` gives.

    A hash table spares its indirect sort, which is slow when values repeat as words do.
    """
    ordered = np.sort(hashes)
    distinct = np.concatenate([ordered[:1], ordered[1:][ordered[1:] != ordered[:-1]]])
    size = np.uint64(_SLOTS_PER_VALUE * len(distinct) + 1)
    table = np.empty(size, np.int64)
    table[(distinct % size).view(np.int64)] = np.arange(len(distinct))
    ids = table[(hashes % size).view(np.int64)]
    collided = distinct[ids] != hashes
    ids[collided] = distinct.searchsorted(hashes[collided])
    return distinct, ids
