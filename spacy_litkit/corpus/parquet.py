"""A book's table as a Parquet file, with the same schema whatever its rows."""

from pathlib import Path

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
    names = pa.repeat(pa.scalar(book, pa.large_string()), len(table))
    table = table.assign(book=pd.array(names, "str"))[["book", *table]]
    inferred = pa.Schema.from_pandas(table, preserve_index=False)
    schema = pa.schema((field.name, _LISTS.get(field.name, field.type)) for field in inferred)
    path = draft_path(scratch)
    with path.open("wb") as file:
        pq.write_table(
            pa.Table.from_pandas(table, schema, preserve_index=False, nthreads=1),
            file,
            use_dictionary=[name for name in table if name not in _RISING],
            column_encoding={name: "DELTA_BINARY_PACKED" for name in table if name in _RISING},
            write_statistics=["book"],
        )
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
