"""CSV in which a book's text stays text."""

import csv
import io

import numpy as np
import pandas as pd

_FORMULA_STARTS = ("=", "+", "-", "@", "\t")


def as_text(cell: object) -> object:
    """A cell that no spreadsheet would run: an apostrophe goes before what looks like a formula."""
    if isinstance(cell, list | tuple):
        cell = "; ".join(map(str, cell))
    if not isinstance(cell, str):
        return cell
    if "\r" in cell:  # which the csv module may leave unquoted, so that it would start a new row
        cell = cell.replace("\r\n", "\n").replace("\r", "\n")
    runs = len(cell) > 1 and cell.lstrip(" \n").startswith(_FORMULA_STARTS)
    return "'" + cell if runs else cell


def to_csv(table: pd.DataFrame) -> str:
    """The table as CSV, with lists joined by semicolons and formulas defused."""
    text = io.StringIO()
    writer = csv.writer(text, lineterminator="\n")
    writer.writerow(map(as_text, table.columns))
    writer.writerows(zip(*(_cells(column) for _, column in table.items()), strict=True))
    return text.getvalue()


def _cells(column: pd.Series) -> list[object]:
    if isinstance(column.dtype, pd.StringDtype):  # a novel repeats each word twenty times
        codes, distinct = pd.factorize(column)
        return np.array([*map(as_text, distinct.tolist()), None], object)[codes].tolist()
    cells = column.astype(object).where(column.notna(), None).tolist()
    return cells if pd.api.types.is_numeric_dtype(column) else list(map(as_text, cells))
