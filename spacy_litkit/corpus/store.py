"""Changes to a corpus folder, made so that a kill at any moment does no harm.

Files are written as drafts and come in by renaming. A book's row in `books` goes first and comes
last, so it vouches for the others. The ledger knows a file before it arrives, and a file is
replaced or deleted only if it has the digest that the ledger gives it.
"""

import json
import shutil
import uuid
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, replace
from pathlib import Path

from ..errors import LitkitError
from ..storage.files import digest
from . import layout
from .layout import BOOKS, INDEX, MARKER, PRIVATE, STALE, Status, report_file, table_file
from .ledger import Entry, Ledger, open_ledger, unwritable

_LEDGER = f"{PRIVATE}/ledger.sqlite"
_INDEX_OWNER = ""  # no book has this name


class UsersFileError(LitkitError):
    """A file that litkit may not replace is in the way."""


@dataclass(frozen=True)
class Draft:
    """A finished file, not yet in its place."""

    path: Path
    digest: str

    @classmethod
    def of(cls, path: Path) -> "Draft":
        return cls(path, digest(path))


Drafts = dict[str, Draft]  # by their places in the corpus folder


def draft_path(scratch: Path, suffix: str = "") -> Path:
    """A new name each time, since a cluster may run one task twice."""
    return scratch / f"{uuid.uuid4().hex}{suffix}"


class Store:
    def __init__(self, path: Path, ledger: Ledger, scratch: Path) -> None:
        self.path = path
        self.scratch = scratch
        self.entries = ledger.entries()
        self._ledger = ledger

    def has_results(self, name: str, *, report: bool) -> bool:
        """Whether all of a book's files are there."""
        files = self._ledger.files(name)
        wanted = [file for file in files if file != report_file(name)]
        wanted += [report_file(name)] * report
        return all(file in files and (self.path / file).is_file() for file in wanted)

    def put(self, entry: Entry, drafts: Drafts) -> None:
        """Give a book these results, in place of all that it had."""
        self._change(entry.name, replace(entry, status=Status.done), drafts, keep=())

    def withdraw(self, entry: Entry, status: Status, error: str) -> None:
        """Set a book's results aside, and say why in its row."""
        from .rows import write_row  # here, since it imports pandas

        entry, row = replace(entry, status=status), table_file(BOOKS, entry.name)
        own = self._own(entry.name)
        aside = [file for file in own if file.startswith(f"{STALE}/")]
        drafts = {f"{STALE}/{file}": own[file] for file in own.keys() - {row, *aside}}
        drafts[row] = write_row(entry, {"error": error}, self.scratch)
        self._change(entry.name, entry, drafts, keep=aside)

    def relocate(self, entry: Entry) -> None:
        """Record where an analysed book lies now."""
        from .rows import read_row, write_row

        entry, row = replace(entry, status=Status.done), table_file(BOOKS, entry.name)
        draft = write_row(entry, read_row(self.path / row), self.scratch)
        self._change(entry.name, entry, {row: draft}, keep=self._ledger.files(entry.name))

    def remove(self, name: str) -> None:
        self._change(name, None, {}, keep=())

    def put_index(self, draft: Draft) -> None:
        self._change(_INDEX_OWNER, None, {INDEX: draft}, keep=())

    def settle(self) -> None:
        """Take out of the tables any book whose change was cut short."""
        for entry in self._ledger.entries().values():
            if entry.status is None:
                self.withdraw(entry, Status.stale, "A run was interrupted while storing it.")

    def _own(self, owner: str) -> Drafts:
        """An owner's files that are there, and as litkit wrote them."""
        files = self._ledger.files(owner)
        there = {f: Draft.of(self.path / f) for f in files if (self.path / f).is_file()}
        return {file: found for file, found in there.items() if found.digest in files[file]}

    def _change(
        self, owner: str, entry: Entry | None, drafts: Drafts, *, keep: Iterable[str]
    ) -> None:
        known, own, row = self._ledger.files(owner), self._own(owner), table_file(BOOKS, owner)
        for file in drafts:
            if file not in own and (self.path / file).exists():
                raise UsersFileError(f"{file} was edited, or litkit did not write it. Move it.")
            (self.path / file).parent.mkdir(parents=True, exist_ok=True)
        kept = {file: known[file] for file in keep if file not in drafts}
        moving = {draft.path for draft in drafts.values()}
        going = [file for file in own if file not in kept and own[file].path not in moving]

        both = known | {file: [*known.get(file, ()), new.digest] for file, new in drafts.items()}
        changing = entry or self.entries.get(owner)
        self._ledger.write(owner, changing and replace(changing, status=None), both)
        for file in sorted(going, key=lambda file: file != row):
            (self.path / file).unlink()
        for file in sorted(drafts, key=lambda file: file == row):
            drafts[file].path.replace(self.path / file)
        self._ledger.write(owner, entry, kept | {f: [new.digest] for f, new in drafts.items()})
        if entry:
            self.entries[owner] = entry
        else:
            self.entries.pop(owner, None)


@contextmanager
def open_store(path: Path, tables: Iterable[str]) -> Iterator[Store]:
    """A corpus folder, new or not, held against other runs."""
    if path.exists() and not path.is_dir():
        raise LitkitError(f"{path} is a file. The output needs a folder.")
    if (path / MARKER).exists():
        layout.check_format(path)
        if not (path / _LEDGER).exists():
            raise LitkitError(f"{path} has lost its {_LEDGER}. Choose another output folder.")
    else:
        layout.check_free(path, tables)
    try:
        (path / PRIVATE).mkdir(parents=True, exist_ok=True)
        with (
            open_ledger(path / _LEDGER, path) as ledger,
            _scratch(path / PRIVATE / "drafts") as scratch,
        ):
            _mark(path, scratch)
            store = Store(path, ledger, scratch)
            store.settle()
            try:
                yield store
            except KeyboardInterrupt:
                store.settle()
                raise
    except OSError as error:
        raise unwritable(path, error.strerror or error) from error


@contextmanager
def _scratch(drafts: Path) -> Iterator[Path]:
    """A killed run's workers may still be writing, so each run has a folder of its own."""
    shutil.rmtree(drafts, ignore_errors=True)
    scratch = draft_path(drafts.resolve())
    scratch.mkdir(parents=True)
    try:
        yield scratch
    finally:
        shutil.rmtree(drafts, ignore_errors=True)


def _mark(path: Path, scratch: Path) -> None:
    if not (path / MARKER).exists():
        (scratch / MARKER).write_text(json.dumps({"format": layout.FORMAT}) + "\n", "utf-8")
        (scratch / MARKER).replace(path / MARKER)
