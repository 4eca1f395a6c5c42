"""A row for each token."""

import numpy as np
import pandas as pd
from spacy.tokens import Doc

from ...annotations.tokens import Tokens, attribute_types
from .columns import place_columns, strings


def build(doc: Doc) -> pd.DataFrame:
    """Lemmas and tags are null where the pipeline has set none."""
    tokens, index = Tokens.of(doc), np.arange(len(doc))
    columns = place_columns(doc, index, index + 1)
    columns["text"] = strings(tokens.types).take(tokens.type_ids)
    for attribute in ("LEMMA", "POS", "TAG"):
        if doc.has_annotation(attribute):
            values, ids = attribute_types(doc, attribute)
            columns[attribute.lower()] = strings(values).take(ids)
        else:
            columns[attribute.lower()] = strings([None] * len(doc))
    return pd.DataFrame(columns)
