"""The cast as a user writes it: a table with a row for each character, or a list of names."""

import re
import unicodedata
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, field
from typing import TypeVar

from ..errors import LitkitError
from .spreadsheet import SEPARATORS, Row, read_rows
from .typography import straighten

T = TypeVar("T")

FORMAT = 1
# The version is the name of an empty column, which no sorting or deleting of rows can lose.
FORMAT_COLUMN = "litkit cast format {}"
SHARED_MARK = "?"
ARTICLE = "the "  # "the Miller" and "Miller" are one name

_FORMAT_COLUMN = re.compile(FORMAT_COLUMN.format(r"(\d+)"))
_NAME_COLUMNS = ("character", "characters", "name", "names")
_BETWEEN_ALIASES = re.compile(r"[;,|\n]")
_DEFUSED = re.compile(r"^'(?= *[=+\-@])")
_GENDERS = {"": None, "f": "female", "m": "male"} | {g: g for g in ("female", "male", "unknown")}
_ANSWERS = dict.fromkeys(("", "no", "n", "false", "0"), False)
_ANSWERS |= dict.fromkeys(("yes", "y", "true", "1", "x"), True)


@dataclass
class Entry:
    """One line of a cast. What is None or empty is left to the book."""

    line: int
    name: str
    aliases: list[str] = field(default_factory=list)
    shared: list[str] = field(default_factory=list)  # aliases that other characters bear too
    gender: str | None = None
    narrator: bool | None = None


def name_key(name: str) -> str:
    """What all spellings of a name share, whatever their case, accents, stops and spacing."""
    if not name.isascii():
        letters = unicodedata.normalize("NFKD", straighten(name))
        name = "".join(letter for letter in letters if not unicodedata.combining(letter))
    return " ".join(name.lower().replace(".", " ").replace("_", " ").split())


def bare_key(name: str) -> str:
    """A name's key without its article."""
    return name_key(name).removeprefix(ARTICLE)


def parse_cast(text: str) -> list[Entry]:
    """The entries of a cast file: a table with a `character` column, or one name a line."""
    for column in _NAME_COLUMNS:
        if (rows := read_rows(text, [column])) is not None:
            return _checked(_entry(row, column) for row in rows)
    return _some(_checked(_plain_entries(text)))


def list_cast(names: Iterable[str]) -> list[Entry]:
    """The entries of a list of names. A name's line is its place in the list."""
    return _some(_checked(Entry(line, _tidy(name)) for line, name in enumerate(names, 1)))


def _some(entries: list[Entry]) -> list[Entry]:
    if not entries:
        raise LitkitError("It names no character. Add some, or leave the cast setting out.")
    return entries


def _plain_entries(text: str) -> Iterator[Entry]:
    for line, content in enumerate(text.split("\n"), 1):
        name = content.strip().strip(SEPARATORS).strip().strip('"')
        if not name or name.startswith("#"):
            continue
        if any(separator in name for separator in SEPARATORS):
            raise LitkitError(
                f"Line {line} holds several names. Put one name on each line, "
                "or start the file with the header: character,aliases"
            )
        yield Entry(line, _tidy(name))


def _entry(row: Row, name_column: str) -> Entry:
    for column in row.cells:
        if (version := _FORMAT_COLUMN.fullmatch(column)) and int(version[1]) > FORMAT:
            raise LitkitError("A newer spacy_litkit wrote this cast. Upgrade to read it.")
    cell = row.cells.get("aliases", row.cells.get("alias", ""))
    aliases = [alias for alias in map(_tidy, _BETWEEN_ALIASES.split(cell)) if name_key(alias)]
    shared = [alias for alias in aliases if alias.endswith(SHARED_MARK)]
    return Entry(
        row.line,
        _tidy(row.cells[name_column]),
        aliases=[alias for alias in aliases if alias not in shared],
        shared=[alias.rstrip(SHARED_MARK + " ") for alias in shared],
        gender=_choice(row, "gender", _GENDERS, "female, male or unknown"),
        narrator=_choice(row, "narrator", _ANSWERS, "yes or no"),
    )


def _choice(row: Row, column: str, choices: Mapping[str, T], wanted: str) -> T | None:
    if column not in row.cells:
        return None
    cell = row.cells[column]
    if cell.lower() not in choices:
        raise LitkitError(f"Line {row.line} has the {column} {cell!r}. Write {wanted}.")
    return choices[cell.lower()]


def _tidy(name: str) -> str:
    return " ".join(_DEFUSED.sub("", unicodedata.normalize("NFC", name)).split())


def _checked(entries: Iterable[Entry]) -> list[Entry]:
    """The entries, if each has a name and no alias is given to two characters."""
    checked = list(entries)
    owners: dict[str, Entry] = {}
    for entry in checked:
        if not name_key(entry.name):
            raise LitkitError(f"Line {entry.line} has no name for its character. Give it one.")
        is_shared = name_key(entry.name) in map(name_key, entry.shared)
        for alias in [*entry.aliases, *([] if is_shared else [entry.name])]:
            _refuse_rival(alias, owners.setdefault(bare_key(alias), entry), entry)
    for entry in checked:
        for alias in entry.shared:
            _refuse_rival(alias, owners.get(bare_key(alias), entry), entry)
    return checked


def _refuse_rival(alias: str, owner: Entry, entry: Entry) -> None:
    if name_key(owner.name) != name_key(entry.name):
        raise LitkitError(
            f"Line {entry.line} gives {alias!r} to {entry.name}, but line {owner.line} gives it "
            f"to {owner.name}. Take it from one of them, or write {alias + SHARED_MARK!r} among "
            "the aliases of both to let the context decide."
        )
