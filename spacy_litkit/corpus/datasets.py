"""What is stored of an analysed book: its tables, and what the analyses across books start from."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import asdict
from typing import Any

import numpy as np
import pandas as pd
from spacy.tokens import Doc

from ..analysis.overview import overview
from ..analysis.sentiment import table_arc
from ..analysis.tables import TABLES, table
from ..analysis.words.ngrams import ngrams
from ..analysis.words.stream import ALL_WORDS, CONTENT_WORDS
from ..annotations.cast import Mentions
from ..annotations.chapters import in_body
from ..annotations.tokens import sentence_bounds
from ..errors import LitkitError, MissingAnnotationError

COUNTED = {CONTENT_WORDS: "terms", ALL_WORDS: "words"}  # other counts are made from the tokens
DATASETS = (*TABLES, *COUNTED.values(), "arcs")
_LEADING_CHARACTERS = 5


def datasets(doc: Doc) -> Iterator[tuple[str, pd.DataFrame]]:
    """Each table that the pipeline's components allow, one at a time."""
    for name in TABLES:
        with suppress(MissingAnnotationError):
            rows = table(doc, name)
            yield name, _placed(rows, doc) if name == "tokens" else rows
            if name == "sentences" and "compound" in rows:
                yield "arcs", table_arc(rows)
    for words, name in COUNTED.items():
        with suppress(MissingAnnotationError):
            yield name, ngrams(doc, 1, words=words)


def facts(doc: Doc) -> dict[str, Any]:
    """The columns of the `books` table that come from the Doc."""
    figures, mentions = overview(doc), Mentions.get(doc)
    if not figures.words:
        raise LitkitError("It has no words, apart from any licence and headings.")
    cast = None if mentions is None else list(mentions.names[:_LEADING_CHARACTERS])
    return asdict(figures) | {"cast": cast}


def _placed(tokens: pd.DataFrame, doc: Doc) -> pd.DataFrame:
    """With each token's sentence, from 1, and whether it is story: what n-grams rest on."""
    sentence = pd.arrays.IntegerArray(np.zeros(len(doc), np.int64), np.ones(len(doc), bool))
    with suppress(MissingAnnotationError):
        starts, ends = sentence_bounds(doc)
        sentence = pd.array(np.repeat(np.arange(1, len(starts) + 1), ends - starts), "Int64")
    return tokens.assign(sentence=sentence, in_body=in_body(doc))
