"""What commands put out: tables on standard output, progress on standard error, new files."""

from __future__ import annotations

import sys
from enum import StrEnum
from pathlib import Path
from shutil import get_terminal_size
from typing import TYPE_CHECKING, Annotated, Any

import typer
from rich.console import Console

from ..errors import LitkitError
from .columns import Column, lay_out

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


def new_file(help: str) -> Any:
    """An option for a file to write besides, which never replaces one that is there."""

    def check(path: Path | None) -> Path | None:
        if path and path.exists():
            raise LitkitError(f"{path} exists. Move it, or choose another name.")
        return path

    return typer.Option(help=help, callback=check)


def print_table(table: pd.DataFrame, format: Format = Format.table) -> None:
    """Only a terminal has a width to fit, and needs guarding from what a book holds."""
    on_screen = sys.stdout.isatty()
    if format is Format.table:
        columns = [_column(name, cells) for name, cells in table.items()]
        lines = lay_out(columns, get_terminal_size().columns if on_screen else None)
        text = "".join(f"{line}\n" for line in lines)
    elif format is Format.csv:
        from ..storage.csv import to_csv

        text = to_csv(table)
    else:
        text = table.to_json(orient="records", force_ascii=False) + "\n"
    sys.stdout.write(text.translate(_CONTROLS | {ord("\n"): "\n"}) if on_screen else text)


def plain(value: object) -> str:
    """A value as one line that is safe to show."""
    if isinstance(value, float):
        return f"{value:z.3f}"
    if isinstance(value, list | tuple):
        return ", ".join(map(plain, value))
    text = str(value)
    return text if text.isprintable() else text.translate(_CONTROLS)


def _column(name: object, cells: pd.Series) -> Column:
    values = cells.astype(object).where(cells.notna(), "").tolist()
    return Column(plain(name), list(map(plain, values)), numeric=cells.dtype.kind in "iuf")
