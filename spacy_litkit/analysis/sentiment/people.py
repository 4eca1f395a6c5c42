"""Sentiment around each character, and between two."""

import numpy as np
import pandas as pd

from ...annotations.cast import Mentions
from ...annotations.sentiment import Sentiment
from ...annotations.speech import Speakers
from ..grouping import By, Groups, Part, grouped
from ..lookup import find_character
from ..options import one_of
from ..selection import Text
from ..tables.columns import strings
from .means import summary
from .scored import books, scored

RELATIONS = ("together", "speech")
_ROW = ["part", "group", "sentence"]


def character_sentiment(
    text: Text, *, by: By = None, min_sentences: int = 1, scorer: str | None = None
) -> pd.DataFrame:
    """The mean sentiment of the sentences that mention each character.

    For what a character says, use `mean_sentiment(text, by="speaker")`.
    """
    groups = grouped(books(text), by, keep_books=True)
    rows = scored(groups, scorer).merge(_mentioned(groups), on=_ROW)
    return _at_least(summary(groups, rows, ["character"]), min_sentences)


def pair_sentiment(
    text: Text,
    first: str | None = None,
    second: str | None = None,
    *,
    relation: str = "together",
    by: By = None,
    min_sentences: int = 1,
    scorer: str | None = None,
) -> pd.DataFrame:
    """The mean sentiment between each pair of characters, or the pairs that hold those named.

    With `relation="together"` it is that of the sentences that mention both. With "speech" it is
    that of what `source` says to `target`, so a pair has a row for each direction.
    """
    together = one_of(relation, RELATIONS, "relation") == "together"
    groups = grouped(books(text), by, keep_books=True)
    rows = _together(groups, scorer) if together else _spoken(groups, scorer)
    for name in (first, second):
        if name is not None:
            docs = [part.doc for part in groups.parts]
            shown = strings([Mentions.of(doc).names[find_character(doc, name)] for doc in docs])
            wanted = shown.take(rows.part.to_numpy())
            rows = rows[(rows.source == wanted) | (rows.target == wanted)]
    return _at_least(summary(groups, rows, ["source", "target"]), min_sentences)


def _together(groups: Groups, scorer: str | None) -> pd.DataFrame:
    mentioned = _mentioned(groups)
    sides = [mentioned.rename(columns={"character": side}) for side in ("source", "target")]
    pairs = sides[0].merge(sides[1], on=_ROW)
    return scored(groups, scorer).merge(pairs[pairs.source < pairs.target], on=_ROW)


def _spoken(groups: Groups, scorer: str | None) -> pd.DataFrame:
    """Speech, scored apart for each speaker and addressee within each group."""
    tables = []
    for number, part in enumerate(groups.parts):
        speakers = Speakers.of(part.doc)
        pairs = pd.DataFrame({"source": strings(speakers.speaker)})
        pairs["target"] = strings(speakers.addressee)
        quote = speakers.row_at(part.tokens)
        known = np.append(pairs.notna().all(axis=1), False)[quote]
        keys = pairs.iloc[quote[known]].assign(group=part.group[known])
        share = keys.groupby(list(keys)).ngroup().to_numpy()
        keys = keys.set_axis(share).drop_duplicates()
        rows = scored(Groups(keys, [Part(part.doc, part.tokens[known], share)]), scorer)
        tables.append(
            rows.rename(columns={"group": "share"}).join(keys, on="share").assign(part=number)
        )
    return pd.concat(tables, ignore_index=True)


def _mentioned(groups: Groups) -> pd.DataFrame:
    """A row for each character in each scored row."""
    tables = []
    for number, part in enumerate(groups.parts):
        mentions = Mentions.of(part.doc)
        starts, token, mention = np.intersect1d(
            part.tokens, mentions.start, assume_unique=True, return_indices=True
        )
        columns = {
            "part": number,
            "group": part.group[token],
            "sentence": Sentiment.of(part.doc).row_at(starts),
            "character": strings(list(mentions.names)).take(mentions.character[mention]),
        }
        tables.append(pd.DataFrame(columns))
    return pd.concat(tables).drop_duplicates()


def _at_least(table: pd.DataFrame, sentences: int) -> pd.DataFrame:
    return table[table.sentences >= sentences].reset_index(drop=True)
