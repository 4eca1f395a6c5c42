"""What a corpus folder holds, in SQLite: it commits whole, and its lock dies with its process."""

import json
import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from dataclasses import asdict, dataclass
from pathlib import Path

from ..errors import LitkitError

Files = dict[str, list[str]]  # each file, with the digests under which it is litkit's own

_SETUP = """
    PRAGMA locking_mode = EXCLUSIVE;
    PRAGMA journal_mode = WAL;
    PRAGMA synchronous = NORMAL;
    BEGIN EXCLUSIVE;
    CREATE TABLE IF NOT EXISTS owners (name TEXT PRIMARY KEY, entry TEXT, files TEXT);
    COMMIT;
"""


@dataclass(frozen=True)
class Entry:
    """A book, and what its results were made from."""

    name: str
    source: str
    folder: str | None
    digest: str | None  # of the source
    settings: str  # the pipeline's fingerprint
    status: str | None = None  # None while its files are being changed


class Ledger:
    """The files of each owner: a book, or the index page, which has no entry."""

    def __init__(self, database: sqlite3.Connection) -> None:
        self._database = database

    def entries(self) -> dict[str, Entry]:
        rows = self._database.execute("SELECT name, entry FROM owners WHERE entry IS NOT NULL")
        return {name: Entry(**json.loads(entry)) for name, entry in sorted(rows)}

    def files(self, owner: str) -> Files:
        row = self._database.execute("SELECT files FROM owners WHERE name = ?", [owner]).fetchone()
        return json.loads(row[0]) if row else {}

    def write(self, owner: str, entry: Entry | None, files: Files) -> None:
        row = owner, entry and json.dumps(asdict(entry)), json.dumps(files)
        self._database.execute("REPLACE INTO owners VALUES (?, ?, ?)", row)


@contextmanager
def open_ledger(file: Path, corpus: Path) -> Iterator[Ledger]:
    """The ledger, which no other run can open meanwhile."""
    try:
        with closing(sqlite3.connect(file, timeout=1, isolation_level=None)) as database:
            database.executescript(_SETUP)
            yield Ledger(database)
    except sqlite3.DatabaseError as error:
        if error.sqlite_errorname.startswith("SQLITE_BUSY"):
            raise LitkitError(f"Another run is writing to {corpus}. Wait for it to end.") from error
        if isinstance(error, sqlite3.OperationalError):
            raise unwritable(corpus, error) from error
        raise LitkitError(f"{file} is damaged. Choose another output folder.") from error


def unwritable(corpus: Path, cause: object) -> LitkitError:
    return LitkitError(f"Cannot write to {corpus}: {cause}. Mend that, and run again to resume.")
