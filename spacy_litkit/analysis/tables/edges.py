"""A row for each pair of characters who appear together."""

import numpy as np
import pandas as pd
from spacy.tokens import Doc

from ...annotations.cast import Mentions
from ...annotations.layer import Ints
from ...annotations.meetings import Meetings
from .columns import strings


def build(doc: Doc) -> pd.DataFrame:
    meetings = Meetings.of(doc)
    return count_edges(Mentions.of(doc).names, meetings.source, meetings.target)


def count_edges(names: list[str], source: Ints, target: Ints) -> pd.DataFrame:
    """The pairs with their numbers of meetings, the heaviest first."""
    size = max(len(names), 1)
    pairs, weight = np.unique(source * size + target, return_counts=True)
    order = np.argsort(-weight, kind="stable")
    source, target = np.divmod(pairs[order], size)
    people = strings(names)
    return pd.DataFrame(
        {"source": people.take(source), "target": people.take(target), "weight": weight[order]}
    )
