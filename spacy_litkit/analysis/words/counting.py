"""Counting and ranking rows of ids. Ids are in alphabetical order, so that is how ties break."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from ...annotations.layer import Floats, Ints
from ..options import at_least

_LARGEST_KEY = 2**62
_DECIMALS = 9  # scores that differ only by rounding error are ties


def tally(*columns: Ints) -> tuple[Ints, Ints]:
    """One row for each distinct combination of values, in their order, and how often it occurs."""
    key = combined(*columns)
    if key.max(initial=0) < len(key):  # so few values that they need no sorting
        count = np.bincount(key)
        example = np.empty(len(count), np.int64)
        example[key] = np.arange(len(key))
        return example[count > 0], count[count > 0]
    order = np.argsort(key)
    firsts = np.flatnonzero(np.diff(key[order], prepend=-1))
    return order[firsts], np.diff(firsts, append=len(key))


def combined(*columns: Ints) -> Ints:
    """One number for each row, which sorts as the row does."""
    key = np.zeros(len(columns[0]), np.int64)
    for column in columns:
        size = int(column.max(initial=0)) + 1
        if int(key.max(initial=0)) * size >= _LARGEST_KEY:
            key = np.unique(key, return_inverse=True)[1]
        key = key * size + column
    return key


def ranked(group: Ints, score: NDArray[Any], top: int | None, keep: Any = True) -> Ints:
    """Of the rows to keep, each group's best, highest score first. Ties stay in their order."""
    rows = np.flatnonzero(np.broadcast_to(keep, len(group)))
    rows = rows[np.lexsort((-np.round(score[rows], _DECIMALS), group[rows]))]
    return rows if top is None else rows[ranks(group[rows]) <= at_least(1, top=top)]


def ranks(group: Ints) -> Ints:
    """Each row's place in its group, from 1. The rows must be sorted by group."""
    return np.arange(len(group)) - np.searchsorted(group, group) + 1


def totals(group: Ints, values: NDArray[Any]) -> Floats:
    """For each row, the sum of the values in its group."""
    return np.bincount(group, values)[group].astype(float)


def ratio(above: Any, below: Any) -> Floats:
    """A quotient that is null where there is nothing to divide by."""
    return above / np.where(below > 0, below, np.nan)


def log_likelihood(both: Any, row: Any, column: Any, total: Any) -> Floats:
    """Dunning's G² for two-by-two tables, given one cell, its two margins and the total."""
    row, column = np.asarray(row, float), np.asarray(column, float)
    cells = (
        (both, row * column),
        (row - both, row * (total - column)),
        (column - both, (total - row) * column),
        (total - row - column + both, (total - row) * (total - column)),
    )
    score = np.zeros(len(both))
    for seen, margins in cells:
        lift = np.divide(seen * total, margins, out=np.ones(len(both)), where=seen * margins > 0)
        score += 2 * seen * np.log(lift)
    return np.maximum(score, 0)
