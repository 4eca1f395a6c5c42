"""The `books` table, in which each book's row is a file."""

from collections.abc import Mapping
from pathlib import Path
from typing import Any

import pandas as pd

from ..storage.escaping import printable
from .ledger import Entry
from .parquet import read_table, write_table
from .store import Draft

COLUMNS = {
    **dict.fromkeys(("status", "title", "author", "language", "folder"), "str"),
    **dict.fromkeys(("chapters", "sentences", "words", "characters", "quotes"), "Int64"),
    **dict.fromkeys(("speech_share", "sentiment"), "float64"),
    **dict.fromkeys(("cast", "warnings"), "object"),
    **dict.fromkeys(("error", "report", "source", "sha256", "settings"), "str"),
}


def write_row(entry: Entry, facts: Mapping[str, Any], scratch: Path) -> Draft:
    """A book's row, from its entry and any of the other columns."""
    row = {
        **facts,
        "status": str(entry.status),
        "folder": entry.folder,
        "source": printable(entry.source),
        "sha256": entry.digest,
        "settings": entry.settings,
    }
    cells = {name: pd.Series([row.get(name)], dtype=dtype) for name, dtype in COLUMNS.items()}
    return write_table(pd.DataFrame(cells), entry.name, scratch)


def read_row(file: Path) -> dict[str, Any]:
    return read_table(file).to_pylist()[0]
