"""Score a `mentions` table against a book's labelled names."""

import numpy as np
import pandas as pd

from ..datasets.litbank import Opening

LEAST_NAMES = 5  # a book with fewer is too small a sample to score


def name_f1(opening: Opening, mentions: pd.DataFrame) -> float:
    """F1 over named mentions of people, where any overlap counts.

    A mention that is half or more of a described person, as in "the Cook", is not held wrong.
    """
    found = mentions.loc[mentions.kind == "name", ["start", "end"]].to_numpy()
    is_found, is_name = opening.mask(found), opening.mask(opening.names)
    recall = np.mean([is_found[start:end].any() for start, end in opening.names])
    first, last = opening.descriptions.T
    right = [
        is_name[start:end].any()
        or (np.minimum(end, last) - np.maximum(start, first) >= (last - first) / 2).any()
        for start, end in found[opening.mask(opening.labelled)[found[:, 0]]]
    ]
    precision = np.mean(right) if right else 0.0
    return float(2 * precision * recall / (precision + recall)) if recall else 0.0
