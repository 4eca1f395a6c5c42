"""Headline figures and sentiment arcs, side by side."""

import numpy as np
import pandas as pd

from ...analysis.sentiment import table_arc
from ...analysis.sentiment.smoothing import POINTS, WINDOW, margin
from .stored import By, Folder, Names, Shelf

_ARC = ["position", "compound", "low", "high"]


def compare(corpus: Folder, *, by: By = "book", books: Names = None) -> pd.DataFrame:
    """A row for each group: its number of `books` and of `words`, and means over its books.

    The means are chapters, characters, sentence_length (in words), speech_share and sentiment.
    """
    shelf = Shelf.of(corpus, by, books)
    rows = shelf.rows.set_index("book").eval("sentence_length = words / sentences", engine="python")
    means = rows[["chapters", "characters", "sentence_length", "speech_share", "sentiment"]]
    means = means.astype(float)
    return shelf.stacked(
        pd.DataFrame([{"books": len(own), "words": rows.words[own].sum(), **means.loc[own].mean()}])
        for own in shelf.groups.values()
    )


def arcs(
    corpus: Folder,
    *,
    by: By = "book",
    books: Names = None,
    points: int = POINTS,
    window: float = WINDOW,
) -> pd.DataFrame:
    """Each group's sentiment arc on one axis from 0 to 1: position, compound, low, high.

    A group of several books has the mean of their arcs, and a 95% band from how they differ.
    """
    shelf = Shelf.of(corpus, by, books)

    def arc(book: str) -> pd.DataFrame:
        if (points, window) == (POINTS, WINDOW):
            return shelf.read("arcs", book, _ARC)
        sentences = shelf.read("sentences", book, ["start", "chapter", "compound", "in_body"])
        return table_arc(sentences, points=points, window=window)[_ARC]

    return shelf.stacked(_mean(list(map(arc, names))) for names in shelf.groups.values())


def _mean(curves: list[pd.DataFrame]) -> pd.DataFrame:
    if len(curves) == 1:
        return curves[0]
    each = pd.concat(curves).groupby("position").compound
    mean, reach = each.mean(), margin(each.sem().to_numpy(), len(curves) - 1)
    band = {"low": np.maximum(mean - reach, -1), "high": np.minimum(mean + reach, 1)}
    return pd.DataFrame({"compound": mean, **band}).reset_index()
