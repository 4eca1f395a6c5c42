"""A row for each sentence, with its sentiment where a scorer has run."""

from typing import Any

import numpy as np
import pandas as pd
from spacy.tokens import Doc

from ...annotations.chapters import in_body
from ...annotations.layer import Floats
from ...annotations.sentiment import MEASURES, Sentiment, label_scores
from ...annotations.tokens import sentence_bounds
from .columns import place_columns, strings, text_column


def build(doc: Doc) -> pd.DataFrame:
    starts, ends = sentence_bounds(doc)
    columns = place_columns(doc, starts, ends)
    columns |= {"text": text_column(doc, starts, ends), "in_body": in_body(doc)[starts]}
    sentiment = Sentiment.get(doc)
    if sentiment is not None:
        (_, first), *others = sentiment.scorers.items()
        columns |= score_columns(first["scores"], first["threshold"])
        for name, other in others:
            columns |= {f"{name}_{key}": scores for key, scores in other["scores"].items()}
    return pd.DataFrame(columns)


def score_columns(scores: dict[str, Floats], threshold: float) -> dict[str, Any]:
    """A scorer's measures and labels. Those of VADER's four that it does not give are null."""
    compound = scores["compound"]
    absent = dict.fromkeys(MEASURES, np.full(len(compound), np.nan))
    return absent | scores | {"label": strings(label_scores(compound, threshold))}
