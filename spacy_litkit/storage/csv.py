"""CSV in which a book's text stays text."""

import pandas as pd

_FORMULA_STARTS = ("=", "+", "-", "@", "\t", "\r")


def as_text(cell: object) -> object:
    """A cell that no spreadsheet would run: an apostrophe goes before what looks like a formula."""
    if isinstance(cell, list | tuple):
        cell = "; ".join(map(str, cell))
    if isinstance(cell, str) and len(cell) > 1 and cell.lstrip(" ").startswith(_FORMULA_STARTS):
        return "'" + cell
    return cell


def to_csv(table: pd.DataFrame) -> str:
    """The table as CSV, with lists joined by semicolons and formulas defused."""
    safe = table.rename(columns=as_text)
    for name in safe.select_dtypes(exclude=["number", "bool"]):
        safe[name] = [as_text(cell) for cell in safe[name].tolist()]
    return safe.to_csv(index=False, lineterminator="\n")
