"""Read a table as spreadsheets save it: any separator, a title above the header, empty rows."""

import csv
import io
from collections.abc import Collection, Iterator
from itertools import islice
from typing import NamedTuple

from ..errors import LitkitError

SEPARATORS = ",;\t|"
_HEADER_DEPTH = 20  # rows that may stand above the header


class Row(NamedTuple):
    line: int
    cells: dict[str, str]  # by column name, in lower case


def read_rows(text: str, columns: Collection[str]) -> list[Row] | None:
    """The rows below the header that has all of `columns`, or None if there is no such header."""
    wanted = {column.strip().lower() for column in columns}
    csv.field_size_limit(max(csv.field_size_limit(), len(text)))
    headers = [
        (line, separator, [cell.strip().lower() for cell in cells])
        for separator in SEPARATORS
        for line, cells in islice(_records(text, separator), _HEADER_DEPTH)
        if wanted <= {cell.strip().lower() for cell in cells}
    ]
    if not headers:
        return None
    header_line, separator, names = min(headers, key=lambda header: (header[0], -len(header[2])))
    rows = []
    for line, cells in _records(text, separator):
        if line <= header_line:
            continue
        if any(cell.strip() for cell in cells[len(names) :]):
            raise LitkitError(
                f"Line {line} has more cells than the header. "
                f"Put a cell that holds {separator!r} in double quotes."
            )
        cells += [""] * (len(names) - len(cells))
        rows.append(Row(line, dict(zip(names, map(str.strip, cells), strict=False))))
    return rows


def _records(text: str, separator: str) -> Iterator[tuple[int, list[str]]]:
    """Each row that is not empty, with the line on which it starts."""
    reader = csv.reader(io.StringIO(text), delimiter=separator, skipinitialspace=True)
    line = 1
    for cells in reader:
        if any(cell.strip() for cell in cells):
            yield line, cells
        line = reader.line_num + 1
