"""A book's table as a Parquet file, with the same schema whatever its rows."""

from pathlib import Path

import numpy as np
import pandas as pd
import pyarrow as pa
import pyarrow.parquet as pq

from ..errors import LitkitError
from .store import Draft, draft_path

# An empty column of lists does not show what the lists would hold.
_LISTS = {
    "aliases": pa.list_(pa.string()),
    "alias_counts": pa.list_(pa.int64()),
    "cast": pa.list_(pa.string()),
    "warnings": pa.list_(pa.string()),
}
# As differences, these take a third of the time and space that a dictionary would.
_RISING = ("start", "end", "sentence")


def write_table(table: pd.DataFrame, book: str, scratch: Path) -> Draft:
    """The table, with `book` as its first column."""
    rows = pa.Table.from_pandas(table, preserve_index=False, nthreads=1)
    for name in _LISTS.keys() & set(table):
        rows = rows.set_column(table.columns.get_loc(name), name, rows[name].cast(_LISTS[name]))
    books = pa.DictionaryArray.from_arrays(np.zeros(len(table), np.int32), [book])
    rows, path = rows.add_column(0, "book", books), draft_path(scratch)
    options = {
        "use_dictionary": [name for name in rows.column_names if name not in _RISING],
        "column_encoding": {name: "DELTA_BINARY_PACKED" for name in table if name in _RISING},
        "write_statistics": ["book"],
        "store_schema": False,  # or `book` would be read as categories
    }
    with path.open("wb") as file, pq.ParquetWriter(file, rows.schema, **options) as writer:
        writer.write_table(rows)
        writer.add_key_value_metadata(rows.schema.metadata)  # which integers may be null
    return Draft.of(path)


def read_table(file: Path, columns: list[str] | None = None) -> pa.Table:
    try:
        with file.open("rb") as stream:
            stored = pq.ParquetFile(stream)
            names = stored.schema_arrow.names
            if not (missing := [name for name in columns or () if name not in names]):
                return stored.read(columns, use_threads=False)
    except FileNotFoundError:
        raise LitkitError(f"{file} is missing. Run `litkit corpus` again.") from None
    except pa.ArrowInvalid as error:
        raise LitkitError(f"{file} is damaged. Delete it, and run `litkit corpus`.") from error
    raise LitkitError(f"The table has no column {missing[0]}, only {', '.join(names)}.")
