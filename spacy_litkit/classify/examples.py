"""A user's texts and labels, from a table, a JSON Lines file or a folder for each label."""

import json
import re
import warnings
from collections import Counter
from collections.abc import Iterator
from glob import glob
from pathlib import Path
from typing import Any
from unicodedata import normalize

import pandas as pd

from ..errors import LitkitError, LitkitWarning
from ..storage.escaping import printable
from ..text.decoding import decode
from ..text.reading import read
from ..text.spreadsheet import column_key, column_names, read_rows
from .labels import listed

Record = tuple[str, dict[str, Any]]  # where it is, and its values by column name in lower case

_JSON_SUFFIXES = (".jsonl", ".ndjson", ".json")
_WORKBOOK_SUFFIXES = (".xlsx", ".xls", ".ods", ".numbers")
_SYSTEM_FILES = {"thumbs.db", "desktop.ini", "__macosx"}
_WHOLE_NUMBER = re.compile(r"^(-?\d+)\.0+$")


def read_examples(
    path: str | Path, *, text: str = "text", label: str | None = "label", group: str | None = None
) -> pd.DataFrame:
    """The columns `text`, `label` and `group` of a data set, and the `source` of each row.

    The arguments name those columns in the file; None leaves one out. In a folder, each file is a
    text, its first subfolder is its label, and its second subfolder is its "group".
    """
    path = Path(path)
    roles = {"text": text, "label": label, "group": group}
    columns = {role: column_key(name) for role, name in roles.items() if name is not None}
    if len(set(columns.values())) < len(columns):
        raise LitkitError("The text, the label and the group must be different columns.")
    try:
        records = list(_records(path, columns))
        if not records:
            raise LitkitError("There are no examples.")
        table = {role: _values(records, name) for role, name in columns.items()}
    except LitkitError as error:
        raise LitkitError(f"{path}: {error}") from None
    table["text"] = list(map(str, table["text"]))
    for role in columns.keys() - {"text"}:
        table[role] = _one_spelling(table[role], role)
    return pd.DataFrame({"source": [source for source, _ in records], **table})


def files_in(folder: Path) -> list[Path]:
    """The files in and below a folder, without those that an operating system hides there."""
    # Unlike Path.rglob, glob follows links to folders, and passes over names that start with a dot.
    found = sorted(Path(name).parts for name in glob("**", root_dir=folder, recursive=True))  # noqa: PTH207
    visible = (parts for parts in found if _SYSTEM_FILES.isdisjoint(map(str.lower, parts)))
    return [path for parts in visible if not (path := folder.joinpath(*parts)).is_dir()]


def _records(path: Path, columns: dict[str, str]) -> Iterator[Record]:
    if path.is_dir():
        return _folder_records(path, columns)
    if path.suffix.lower() in _WORKBOOK_SUFFIXES:
        raise LitkitError("This is a workbook. Save the sheet as CSV.")
    content = decode(path.read_bytes())
    if path.suffix.lower() in _JSON_SUFFIXES or content.lstrip().startswith('{"'):
        return _json_records(content, list(columns.values()))
    rows = read_rows(content, columns.values())
    if rows is None:
        raise _no_column(list(columns.values()), column_names(content))
    return ((f"line {row.line}", row.cells) for row in rows)


def _folder_records(folder: Path, columns: dict[str, str]) -> Iterator[Record]:
    files = [file.relative_to(folder) for file in files_in(folder)]
    if "label" in columns:
        loose = [file for file in files if len(file.parts) == 1]
        if len(loose) == len(files):
            raise LitkitError("There are no texts in subfolders. Make a subfolder for each label.")
        if loose:
            message = f"Left out for being in no label's folder: {listed(loose)}."
            warnings.warn(message, LitkitWarning, stacklevel=4)
        files = [file for file in files if len(file.parts) > 1]
    for file in files:
        group = file.parts[1] if len(file.parts) > 2 else file.as_posix()
        values = {"text": read(folder / file), "label": file.parts[0], "group": group}
        yield printable(file.as_posix()), {name: values[role] for role, name in columns.items()}


def _json_records(content: str, names: list[str]) -> Iterator[Record]:
    if isinstance(array := _parsed(content), list):
        items = [(f"item {number}", item) for number, item in enumerate(array, 1)]
    else:
        lines = enumerate(content.split("\n"), 1)
        items = [(f"line {number}", _parsed(line)) for number, line in lines if line.strip()]
    records = []
    for source, item in items:
        if not isinstance(item, dict):
            raise LitkitError(
                f"{source.capitalize()} is not a JSON object. Put one whole object on each line."
            )
        records.append((source, {column_key(key): value for key, value in item.items()}))
    found = list(dict.fromkeys(key for _, record in records for key in record))
    if records and not set(names) <= set(found):
        raise _no_column(names, found)
    return iter(records)


def _parsed(text: str) -> Any:
    try:
        return json.loads(text)
    except (ValueError, RecursionError):
        return None


def _no_column(wanted: list[str], found: list[str]) -> LitkitError:
    if not found:
        return LitkitError("The file is empty.")
    missing = [repr(name) for name in wanted if name not in found] or list(map(repr, wanted))
    return LitkitError(
        f"There is no column {' or '.join(missing)}. "
        f"The columns seem to be {listed(f'{name!r:.30}' for name in found)}. "
        "Add a header row, or name the columns to use."
    )


def _values(records: list[Record], name: str) -> list[Any]:
    """One column, in which no cell may be empty."""
    values, empty = [], []
    for source, record in records:
        value = record.get(name)
        if isinstance(value, list | dict):
            raise LitkitError(f"{name!r} holds several values in {source}. It must hold one.")
        if pd.isna(value) or not str(value).strip():
            empty.append(source)
        if isinstance(value, str):  # JSON can hold half of an emoji, which is no character
            value = value.strip().encode(errors="replace").decode()
        values.append(value)
    if empty:
        raise LitkitError(f"{name!r} is empty in {listed(empty)}. Fill in or remove each.")
    return values


def _one_spelling(values: list[Any], role: str) -> list[Any]:
    """Values that differ only in case or type, as Pos and pos or 1 and 1.0, spelt one way."""
    commonest: dict[str, Any] = {}
    usual = {}
    for value, _ in Counter(values).most_common():
        key = _WHOLE_NUMBER.sub(r"\1", normalize("NFKC", str(value)).casefold())
        usual[value] = commonest.setdefault(key, value)
        if str(usual[value]) != str(value):
            message = f"The {role} {value!r} is read as {usual[value]!r}."
            warnings.warn(message, LitkitWarning, stacklevel=3)
    return [usual[value] for value in values]
