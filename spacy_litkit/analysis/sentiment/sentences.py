"""Scored sentences: all of them, or the most extreme."""

from collections.abc import Callable

import pandas as pd

from ...errors import LitkitError
from ..grouping import By, grouped
from ..selection import Text
from ..tables.columns import strings
from .scored import KEYS, books, scored


def sentence_sentiment(text: Text, *, by: By = None, scorer: str | None = None) -> pd.DataFrame:
    """A row for each sentence of any selection, with its scores and label.

    Where a selection or a group holds only a part of a sentence, the row is that part.
    `scorer` chooses among several that ran: "vader", "textblob" or "transformer".
    """
    return _listed(text, by, scorer, lambda rows: rows)


def extreme_sentences(
    text: Text, n: int = 5, *, by: By = None, scorer: str | None = None
) -> pd.DataFrame:
    """The `n` most positive sentences, then the `n` most negative, each the strongest first."""
    if n < 1:
        raise LitkitError(f"n must be 1 or more, not {n}.")

    def extremes(rows: pd.DataFrame) -> pd.DataFrame:
        ranked = rows[rows.label != "neutral"].sort_values(
            "compound", key=abs, ascending=False, kind="stable"
        )
        chosen = ranked.groupby(["group", "label"]).head(n)
        return chosen.sort_values(["group", "label"], ascending=[True, False], kind="stable")

    return _listed(text, by, scorer, extremes)


def _listed(
    text: Text, by: By, scorer: str | None, choose: Callable[[pd.DataFrame], pd.DataFrame]
) -> pd.DataFrame:
    named = books(text)
    groups = grouped(named, by)
    rows = choose(scored(groups, scorer)).reset_index(drop=True)
    columns = dict(rows.drop(columns=KEYS).items())
    if len(named) > 1:  # an offset means nothing without its book
        titles = strings([name for name, own in named.items() for _ in own])
        columns = {"book": titles.take(rows.part.to_numpy())} | columns
    return groups.label(rows.group.to_numpy(), columns)
