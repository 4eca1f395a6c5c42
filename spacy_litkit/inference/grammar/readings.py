"""Group tokens that are the same word with the same labels, to work on each group once."""

import numpy as np
from numpy.typing import NDArray

from ...annotations.arrays import number_hashes
from ...annotations.layer import Ints
from ...annotations.tokens import Tokens

_MIX = np.uint64(0x9E3779B97F4A7C15)  # a large odd number, to hash several columns into one


def readings(tokens: Tokens, *columns: NDArray[np.uint64]) -> tuple[Ints, Ints]:
    """One token from each group, and each token's group. `columns` come from `doc.to_array`."""
    keys = tokens.type_ids.astype(np.uint64)
    for column in columns:
        keys = keys * _MIX + column
    distinct, groups = number_hashes(keys)
    examples = np.empty(len(distinct), np.int64)
    examples[groups] = np.arange(len(groups))
    return examples, groups
