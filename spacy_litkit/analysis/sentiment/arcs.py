"""The rise and fall of feeling through a text."""

from itertools import combinations

import numpy as np
import pandas as pd

from ...annotations.sentiment import Sentiment
from ...errors import LitkitError
from ..grouping import By, grouped
from ..selection import Text
from .scored import books, scored
from .smoothing import POINTS, WINDOW, smooth

_FLAT = 1e-9  # an arc that varies less than this has no shape to compare
_COMPARISON = {"first": "str", "second": "str"} | dict.fromkeys(
    ("correlation", "distance", "agreement"), "float64"
)


def arc(
    text: Text,
    *,
    by: By = None,
    points: int = POINTS,
    window: float = WINDOW,
    scorer: str | None = None,
) -> pd.DataFrame:
    """The smoothed `compound` and its 95% band, from the first sentence (0) to the last (1).

    `start` and `chapter` say where each point falls. A smaller `window` shows more detail.
    Several books have an arc each.
    """
    groups = grouped(books(text), by, keep_books=True)
    rows = scored(groups, scorer)
    each = list(rows.groupby("group")) or [(0, rows)]
    arcs = [table_arc(own, points=points, window=window).assign(group=g) for g, own in each]
    table = pd.concat(arcs, ignore_index=True)
    return groups.label(table.pop("group").to_numpy(), dict(table.items()))


def table_arc(
    sentences: pd.DataFrame, *, points: int = POINTS, window: float = WINDOW
) -> pd.DataFrame:
    """The arc of one book's sentences table, leaving out any rows that are not `in_body`."""
    if "in_body" in sentences:
        sentences = sentences[sentences.in_body]
    curve = smooth(sentences.compound, points=points, window=window)
    nearest = np.rint(curve.position.to_numpy() * (len(sentences) - 1)).astype(np.int64)
    return curve.join(sentences[["start", "chapter"]].iloc[nearest].reset_index(drop=True))


def compare_arcs(
    text: Text, *, points: int = POINTS, window: float = WINDOW, scorer: str | None = None
) -> pd.DataFrame:
    """A row for each pair of arcs: of the scorers that ran on a book, and of several books.

    `correlation` compares their shapes and `distance` is the mean gap between them. For two
    scorers on one book, `agreement` is the share of sentences that get the same label.
    """
    rows = _by_book_and_scorer(text, scorer)
    if len(rows) < 2:
        raise LitkitError(
            "There is only one arc. Give several books, or add litkit_textblob or "
            "litkit_transformer to the pipeline beside litkit_vader."
        )
    one_book, one_scorer = (len(set(names)) == 1 for names in zip(*rows, strict=True))
    names = {
        (book, by): by if one_book else book if one_scorer else f"{book}: {by}" for book, by in rows
    }
    arcs = {
        key: smooth(own.compound, points=points, window=window).compound
        for key, own in rows.items()
        if len(own)
    }
    pairs = [
        (
            names[a],
            names[b],
            arcs[a].corr(arcs[b]) if min(arcs[a].std(), arcs[b].std()) > _FLAT else np.nan,
            (arcs[a] - arcs[b]).abs().mean(),
            (rows[a].label == rows[b].label).mean() if a[0] == b[0] else np.nan,
        )
        for a, b in combinations(arcs, 2)
    ]
    return pd.DataFrame(pairs, columns=list(_COMPARISON)).astype(_COMPARISON)


def _by_book_and_scorer(text: Text, scorer: str | None) -> dict[tuple[str, str], pd.DataFrame]:
    return {
        (book, name): scored(grouped(passages), name)
        for book, passages in books(text).items()
        for name in ([scorer] if scorer else Sentiment.of(passages[0].doc).scorers)
    }
