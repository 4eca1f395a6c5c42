"""The books that folders, globs, lists and `pg:` ids stand for."""

import glob
import os
import re
import warnings
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from itertools import takewhile
from pathlib import Path

from ..errors import LitkitError, LitkitWarning
from ..storage.escaping import printable
from ..storage.folder import MANIFEST
from ..text.decoding import decode
from ..text.reading import MAX_BYTES, gutenberg_id
from .layout import INDEX, MARKER, REPORTS, STALE

SUFFIXES = (".txt", ".text", ".md", ".html", ".htm", ".xhtml", ".epub")
_LIST_SUFFIXES = (".csv", ".tsv", ".list", ".lst")
_LIST_HEAD_BYTES = 4096
_ENTRY = re.compile(rf"(?i)pg:\s*\d+|\d+|.+(?:{'|'.join(map(re.escape, SUFFIXES))}|/\*?)")
_NOT_BOOKS = ("readme", "license", "licence")
_WILDCARD = re.compile(r"[*?[]")
_REPORT = "report.html"
_NAMED = 3


@dataclass(frozen=True)
class Source:
    location: str  # "pg:1400", or an absolute path without links: what makes it this book
    path: Path | None = None  # as the user reaches it; None for a download

    @property
    def folder(self) -> str | None:
        return None if self.path is None else printable(self.path.parent.name)


def find_sources(inputs: Iterable[str | Path], out: Path) -> list[Source]:
    """Each book once. A search does not enter `out`, and what litkit wrote is never a book."""
    search = _Search(out.resolve())
    found = {source.location: source for one in inputs for source in search.expand(one, Path())}
    if skipped := search.skipped:
        names = ", ".join(file.name for file in skipped[:_NAMED]) + ", …" * (len(skipped) > _NAMED)
        message = f"Skipped {len(skipped):,} of the files, as no text, HTML or EPUB books: {names}"
        warnings.warn(printable(message), LitkitWarning, stacklevel=3)
    if not found:
        raise LitkitError(f"There are no books to analyse. A book ends in {', '.join(SUFFIXES)}.")
    return list(found.values())


class _Search:
    def __init__(self, out: Path) -> None:
        self.out = out
        self.skipped: list[Path] = []
        self._visited: set[Path] = set()  # links and lists may lead in a circle

    def expand(self, given: str | Path, base: Path) -> Iterator[Source]:
        if (number := gutenberg_id(given)) is not None:
            yield Source(f"pg:{number}")
            return
        path = base / Path(given).expanduser()
        if path.is_dir():
            yield from self._folder(path)
        elif _is_list(path):
            yield from self._list(path)
        elif path.exists():
            yield from [] if _is_result(path) else [_file(path)]
        elif _WILDCARD.search(str(given)):
            yield from self._glob(given, base)
        elif path.suffix.lower() in SUFFIXES:
            yield _file(path)  # it fails by itself, and the others go on
        else:
            hint = f"Write pg:{given} for a Gutenberg book." if str(given).isdigit() else ""
            raise LitkitError(f"There is no folder or file {path}. {hint or 'Check the path.'}")

    def _folder(self, folder: Path) -> Iterator[Source]:
        if self._first_visit(folder):
            for path in sorted(folder.iterdir()):
                yield from self._found(path)

    def _glob(self, pattern: str | Path, base: Path) -> Iterator[Source]:
        matches = glob.glob(str(Path(pattern).expanduser()), root_dir=base, recursive=True)  # noqa: PTH207
        if not matches:
            raise LitkitError(f"No file matches {pattern}. Check the pattern.")
        fixed = takewhile(lambda part: not _WILDCARD.search(part), Path(pattern).expanduser().parts)
        starts_inside = base.joinpath(*fixed).resolve().is_relative_to(self.out)
        for path in sorted(base / match for match in matches):
            if starts_inside or not path.resolve().is_relative_to(self.out):
                yield from self._found(path)

    def _list(self, file: Path) -> Iterator[Source]:
        if not self._first_visit(file):
            return
        with file.open("rb") as stream:
            entries = _entries(decode(stream.read(MAX_BYTES)))
        for line, entry in entries.items():
            try:
                yield from self.expand(entry, file.parent)
            except (LitkitError, OSError) as error:
                raise LitkitError(
                    f"{file}, line {line}: {error} A list has one path or pg: id on each line."
                ) from None

    def _found(self, path: Path) -> Iterator[Source]:
        """What the user did not name is a book only if its name says so."""
        if path.name.startswith(".") or _is_result(path):
            return
        if path.is_dir():
            yield from [] if path.resolve() == self.out else self._folder(path)
        elif _looks_like_book(path):
            yield _file(path)
        else:
            self.skipped.append(path)

    def _first_visit(self, path: Path) -> bool:
        first = path.resolve() not in self._visited
        self._visited.add(path.resolve())
        return first


def _file(path: Path) -> Source:
    return Source(os.path.realpath(path), Path(os.path.abspath(path)))  # noqa: PTH100


def _is_result(path: Path) -> bool:
    """Whether litkit wrote this, in a corpus folder or in that of one book."""
    if path.suffix == ".parquet" or (path.name == _REPORT and path.with_name(MANIFEST).exists()):
        return True
    return any(
        part.name in (INDEX, MARKER, REPORTS, STALE) and part.with_name(MARKER).exists()
        for part in (path, *path.parents[:2])
    )


def _looks_like_book(file: Path) -> bool:
    named_so = file.suffix.lower() in SUFFIXES and file.stem.lower() not in _NOT_BOOKS
    return named_so and not _is_list(file)


def _is_list(file: Path) -> bool:
    """Whether the start of a file mostly names books, as no book's does."""
    if not (os.access(file, os.R_OK) and file.is_file() and file.stat().st_size):
        return False
    if file.suffix.lower() in _LIST_SUFFIXES:
        return True
    if file.suffix.lower() not in ("", ".txt"):
        return False
    with file.open("rb") as stream:
        entries = _entries(decode(stream.read(_LIST_HEAD_BYTES))).values()
    named = [e for e in entries if _ENTRY.fullmatch(e) or os.path.isdir(file.parent / e)]  # noqa: PTH112
    return sum(map(len, named)) > sum(map(len, entries)) / 2


def _entries(text: str) -> dict[int, str]:
    """What a list names, by line."""
    lines = enumerate((line.strip(" \t\xa0,;").strip('"') for line in text.split("\n")), 1)
    return {number: line for number, line in lines if line and not line.startswith("#")}
