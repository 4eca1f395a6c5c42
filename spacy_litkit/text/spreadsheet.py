"""Read a table as spreadsheets save it: any separator, a title above the header, empty rows."""

import csv
import io
from collections.abc import Collection, Iterator
from contextlib import suppress
from itertools import islice
from typing import Any, NamedTuple

from ..errors import LitkitError

SEPARATORS = ",;\t|"
_NO_SEPARATOR = "\x1f"
_HEADER_DEPTH = 20  # rows that may stand above the header

Record = tuple[int, list[str]]  # the line on which a row starts, and its cells


class Row(NamedTuple):
    line: int
    cells: dict[str, str]  # by column name, in lower case


class _Header(NamedTuple):
    line: int
    separator: str
    names: list[str]


def read_rows(text: str, columns: Collection[str]) -> list[Row] | None:
    """The rows below the header that has all of `columns`, or None if there is no such header."""
    wanted = {column_key(column) for column in columns}
    headers = [header for header in _candidates(text) if wanted <= set(header.names)]
    if not headers:
        return None
    header = min(headers, key=lambda header: (header.line, -len(header.names)))
    if twice := sorted(name for name in wanted if header.names.count(name) > 1):
        raise LitkitError(f"Line {header.line} names the column {twice[0]!r} twice. Rename one.")
    width, rows = len(header.names), []
    for line, cells in _body(text, header):
        if any(cells[width:]):
            raise LitkitError(
                f"Line {line} has more cells than the header. "
                f"Put a cell that holds {header.separator!r} in double quotes."
            )
        cells = cells[:width] + [""] * (width - len(cells))
        if list(map(column_key, cells)) != header.names:  # joined files repeat their header
            rows.append(Row(line, dict(zip(header.names, cells, strict=True))))
    return rows


def column_names(text: str) -> list[str]:
    """What the header seems to be, for a message about a missing column."""
    headers = sorted(_candidates(text), key=lambda header: (header.line, -len(header.names)))
    names = ([name for name in header.names if name] for header in headers)
    return max(names, key=lambda found: len(found) > 1, default=[])


def column_key(name: str) -> str:
    """A column's name as `Row.cells` has it."""
    return " ".join(name.lower().split())


def _candidates(text: str) -> Iterator[_Header]:
    csv.field_size_limit(max(csv.field_size_limit(), len(text)))
    for separator in SEPARATORS:
        for line, cells in islice(_records(text, separator), _HEADER_DEPTH):
            yield _Header(line, separator, list(map(column_key, cells)))


def _body(text: str, header: _Header) -> list[Record]:
    """The records below the header. A stray quotation mark must not join rows unnoticed."""
    below = "\n" * header.line + "".join(text.split("\n", header.line)[header.line :])
    # With one column, commas are only text.
    separator = header.separator if len(header.names) > 1 else _NO_SEPARATOR
    if separator == "\t":
        # Scripts write tab-separated files without quoting, so marks there may be only text too.
        literal = list(_records(below, separator, quoting=csv.QUOTE_NONE))
        if all(len(cells) == len(header.names) for _, cells in literal):
            with suppress(LitkitError):
                if len(quoted := list(_records(below, separator, strict=True))) == len(literal):
                    return quoted
            return literal
    return list(_records(below, separator, strict=True))


def _records(text: str, separator: str, **dialect: Any) -> Iterator[Record]:
    """Each row that is not empty."""
    reader = csv.reader(io.StringIO(text), delimiter=separator, skipinitialspace=True, **dialect)
    line = 1
    try:
        for cells in reader:
            if any(stripped := [cell.strip() for cell in cells]):
                yield line, stripped
            line = reader.line_num + 1
    except csv.Error as error:
        raise LitkitError(
            f"Line {line} has a stray quotation mark. "
            'Put the whole cell in double quotes, and write each " inside it as "".'
        ) from error
