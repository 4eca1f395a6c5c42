"""Pieces of Vega-Lite that many charts use."""

import json
import re
from typing import Any

import pandas as pd

from ..errors import LitkitError
from ..storage.escaping import xml_safe
from .chart import Spec

WIDTH = 640
ROW = 21  # the height of one bar with its gap
PICKABLE = "pickable"  # a page lets the reader choose the marks of layers whose names start so
BAR = {"type": "bar", "height": {"band": 0.72}}
GRID = {"grid": True, "domain": False, "ticks": False, "tickCount": 4, "labelPadding": 6}  # an axis
ONCE: Spec = {"values": [{}]}  # the data of a mark that is drawn once
# Vega groups rows in JavaScript objects, and fails on a key that every object already has.
# Such a word gets a space of no width after it.
_INHERITED = re.compile(
    r"constructor|__\w+__|to(Locale)?String|valueOf|hasOwnProperty|isPrototypeOf"
    r"|propertyIsEnumerable"
)


def require(table: Any, *names: str, source: str) -> None:
    """Refuse anything but a table with these columns, and say which function gives one."""
    if not isinstance(table, pd.DataFrame):
        kind = type(table).__name__
        raise LitkitError(f"This chart takes a table, not a {kind}. Give it that of {source}.")
    if missing := [name for name in names if name not in table]:
        raise LitkitError(f"The table has no column {', '.join(missing)}. Use that of {source}.")


def once_each(keys: pd.Series) -> None:
    """Refuse a grouped table, whose rows would be drawn over one another."""
    if keys.duplicated().any():
        raise LitkitError(
            f"The table repeats its {keys.name}. Chart one book, chapter or speaker at a time."
        )


def data(table: pd.DataFrame) -> Spec:
    """A table's rows as inline data, without the characters that SVG cannot hold."""
    rows = json.loads(table.to_json(orient="records", double_precision=5))
    return {"values": [{name: _printable(cell) for name, cell in row.items()} for row in rows]}


def number(field: str, title: str | None = None, **more: Any) -> Spec:
    return {"field": field, "type": "quantitative", "title": title, **more}


def name(field: str, title: str | None = None, **more: Any) -> Spec:
    """A field of names, kept in the order of the table."""
    return {"field": field, "type": "nominal", "title": title, "sort": None, **more}


def layer(mark: str | Spec, **encoding: Any) -> Spec:
    return {"mark": mark, "encoding": encoding}


def pickable(spec: Spec, kind: str = "") -> Spec:
    return spec | {"name": PICKABLE + kind}


def position(title: str = "Position in the text") -> Spec:
    """The x axis of a chart that runs through a book."""
    return number("position", title, scale={"domain": [0, 1]}, axis={"format": "%", "tickCount": 5})


def _printable(cell: Any) -> Any:
    if not isinstance(cell, str):
        return cell
    return cell + "\u200b" if _INHERITED.fullmatch(cell) else xml_safe(cell)
