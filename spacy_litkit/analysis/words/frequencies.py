"""How often each term and each tag occurs."""

import numpy as np
import pandas as pd

from ..grouping import By
from ..options import at_least
from ..selection import Text
from ..tables.columns import strings
from ..terms import Terms, WordFilter
from .counting import ranked, ranks, tally, totals
from .stream import ALL_WORDS, CONTENT_WORDS, Stream


def frequencies(
    text: Text,
    *,
    by: By = None,
    words: WordFilter = CONTENT_WORDS,
    with_pos: bool = False,
    min_count: int = 1,
    top: int | None = None,
) -> pd.DataFrame:
    """Terms, most frequent first: term, count, rank, share, cumulative.

    `share` is of all the group's terms, and `cumulative` is its running sum: the Zipf curve.
    `with_pos` counts a term apart for each part of speech, and adds the column pos.
    """
    stream = Stream.read(text, by, words)
    columns = {"term": (stream.ids, stream.strings)}
    if with_pos:
        columns["pos"] = _tags(stream, "POS")
    return _counted(stream, columns, min_count, top)


def tag_counts(
    text: Text, *, by: By = None, words: WordFilter = ALL_WORDS, penn: bool = False
) -> pd.DataFrame:
    """Universal or Penn tags, most frequent first: tag, count, rank, share, cumulative."""
    stream = Stream.read(text, by, words)
    return _counted(stream, {"tag": _tags(stream, "TAG" if penn else "POS")}, 1, None)


def _tags(stream: Stream, attribute: str) -> tuple[np.ndarray, list[str]]:
    tags = Terms.read(stream.docs, attribute).sorted()
    return tags.ids[stream.place], tags.strings


def _counted(
    stream: Stream,
    columns: dict[str, tuple[np.ndarray, list[str]]],
    min_count: int,
    top: int | None,
) -> pd.DataFrame:
    kept = stream.kept
    rows, count = tally(stream.group[kept], *(ids[kept] for ids, _ in columns.values()))
    group = stream.group[kept[rows]]
    total = totals(group, count)
    best = ranked(group, count, top, count >= at_least(1, min_count=min_count))
    tokens, group, count, total = kept[rows[best]], group[best], count[best], total[best]
    running = pd.Series(count).groupby(group).cumsum().to_numpy()
    table = {name: strings(values).take(ids[tokens]) for name, (ids, values) in columns.items()}
    table |= {"count": count, "rank": ranks(group), "share": count / total}
    return stream.groups.label(group, table | {"cumulative": running / total})
