"""A row for each stretch of the source that the cleaner removed, with the reason."""

import pandas as pd
from spacy.tokens import Doc

from ...annotations.source import Source

_COLUMNS = {"start": "int64", "end": "int64", "reason": "str", "text": "str"}


def build(doc: Doc) -> pd.DataFrame:
    rows = [list(row) for row in Source.of(doc).removed]
    return pd.DataFrame(rows, columns=list(_COLUMNS)).astype(_COLUMNS)
