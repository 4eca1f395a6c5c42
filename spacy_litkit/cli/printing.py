"""Tables on standard output, and progress on standard error."""

from __future__ import annotations

import sys
from enum import StrEnum
from typing import TYPE_CHECKING, Annotated

import typer
from rich.console import Console
from rich.table import Table
from rich.text import Text

if TYPE_CHECKING:
    import pandas as pd


class Format(StrEnum):
    table = "table"
    csv = "csv"
    json = "json"


FormatOption = Annotated[
    Format, typer.Option("--format", case_sensitive=False, help="How to print the table.")
]
# Control characters in a book could drive the terminal.
_CONTROLS = dict.fromkeys([*range(32), *range(127, 160)], " ")

progress_console = Console(stderr=True)


def print_table(table: pd.DataFrame, format: Format = Format.table) -> None:
    if format is Format.csv:
        from ..storage.csv import to_csv

        sys.stdout.write(to_csv(table))
    elif format is Format.json:
        print(table.to_json(orient="records", force_ascii=False))
    else:
        Console().print(_for_terminal(table))


def plain(value: object) -> str:
    """A value as one line that is safe to show."""
    if isinstance(value, float):
        return f"{value:.3f}"
    if isinstance(value, list | tuple):
        return ", ".join(map(plain, value))
    return str(value).translate(_CONTROLS)


def _for_terminal(table: pd.DataFrame) -> Table:
    view = Table(box=None, pad_edge=False)
    numbers = table.select_dtypes("number").columns
    for name in table.columns:
        justify = "right" if name in numbers else "left"
        view.add_column(Text(plain(name)), justify=justify, overflow="fold")  # type: ignore[arg-type]
    for row in table.astype(object).where(table.notna(), "").itertuples(index=False):
        view.add_row(*(Text(plain(cell)) for cell in row))
    return view
