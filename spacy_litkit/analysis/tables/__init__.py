"""What the components found, as DataFrames. `start` and `end` point into the user's string."""

from importlib import import_module

import pandas as pd
from spacy.tokens import Doc

from ...annotations.layer import require_doc
from ...errors import LitkitError

TABLES = (
    "tokens",
    "sentences",
    "chapters",
    "matter",
    "removed",
    "characters",
    "appearances",
    "mentions",
    "quotes",
    "edges",
)


def table(doc: Doc, name: str) -> pd.DataFrame:
    """One of the `TABLES` of an analysed Doc."""
    if name not in TABLES:
        raise LitkitError(f"There is no table {name!r}. The tables are: {', '.join(TABLES)}.")
    require_doc(doc)
    return import_module(f".{name}", __name__).build(doc)
