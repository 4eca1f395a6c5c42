"""A table as lines of text. Rich's tables are too slow for a novel's tokens, and split words."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import chain, zip_longest
from textwrap import fill, wrap

from rich.cells import cell_len

_GAP = "  "
_NARROWEST_NAMES, _NARROWEST_PROSE = 10, 24  # wrapped any tighter, they are hard to read
_PROSE = 40  # a column with a cell this long is taken for prose
_WIDEST = 80  # in a pipe, a longer cell sticks out, so that it does not pad every other row
_INDENT = "    "
_NO_BREAK = "\xa0"


@dataclass(frozen=True)
class Column:
    name: str
    cells: list[str]
    numeric: bool


def lay_out(columns: list[Column], room: int | None) -> Iterator[str]:
    """Lines of at most `room` characters; or with None, one whole line for each row."""
    needs = [max(map(cell_len, set(column.cells)), default=0) for column in columns]
    whole = [max(need, cell_len(column.name)) for need, column in zip(needs, columns, strict=True)]
    if room is None or _total(whole) <= room:
        widths = [min(width, room or _WIDEST) for width in whole]
        return _aligned(columns, widths)
    for most in range(room, 0, -1):
        widths = [_width(column, need, most) for column, need in zip(columns, needs, strict=True)]
        if _total(widths) <= room:
            return _aligned(_wrapped(columns, widths), widths)
    return _records(columns, room)


def _total(widths: list[int]) -> int:
    return sum(widths) + len(_GAP) * (len(widths) - 1)


def _width(column: Column, need: int, most: int) -> int:
    """A name may break between its words, and a number not at all."""
    most = max(most, _NARROWEST_PROSE if need >= _PROSE else _NARROWEST_NAMES)
    words = column.name.replace("_", " ").split()
    return max(need if column.numeric else min(need, most), *map(cell_len, words), 1)


def _aligned(columns: list[Column], widths: list[int]) -> Iterator[str]:
    padded = map(_padded, columns, widths)
    return (_GAP.join(row).rstrip() for row in zip(*padded, strict=True))


def _padded(column: Column, width: int) -> list[str]:
    pad, cells = str.rjust if column.numeric else str.ljust, [column.name, *column.cells]
    padded = {cell: pad(cell, width + len(cell) - cell_len(cell)) for cell in set(cells)}
    return [padded[cell] for cell in cells]


def _wrapped(columns: list[Column], widths: list[int]) -> list[Column]:
    """The same table, in which the header and each row run over as many rows as they need."""
    names = [
        column.name if cell_len(column.name) <= width else column.name.replace("_", " ")
        for column, width in zip(columns, widths, strict=True)
    ]
    rows = chain([names], zip(*(column.cells for column in columns), strict=True))
    lines = chain.from_iterable(zip_longest(*map(_lines, r, widths), fillvalue="") for r in rows)
    return [
        Column(name, cells, column.numeric)
        for column, (name, *cells) in zip(columns, zip(*lines, strict=True), strict=True)
    ]


def _lines(cell: str, width: int) -> list[str]:
    return [cell] if len(cell) <= width else wrap(cell, width)


def _records(columns: list[Column], room: int) -> Iterator[str]:
    """Too many columns to stand side by side: each row is a paragraph of names and values."""
    for row in zip(*(column.cells for column in columns), strict=True):
        fields = (f"{c.name}:{_NO_BREAK}{v}" for c, v in zip(columns, row, strict=True) if v)
        paragraph = fill(f"{_NO_BREAK}| ".join(fields), room, subsequent_indent=_INDENT)
        yield paragraph.replace(_NO_BREAK, " ") + "\n"
