"""Where things lie in a corpus folder. Its files are named by relative paths with slashes."""

import hashlib
import json
import re
from collections.abc import Iterable
from enum import StrEnum
from pathlib import Path

from ..errors import LitkitError

FORMAT = 1
MARKER = "litkit-corpus.json"
PRIVATE = ".litkit-corpus"  # the ledger, and the drafts of a run
INDEX = "index.html"
BOOKS = "books"
REPORTS = "reports"
STALE = "stale"  # results that no longer hold, set aside until new ones replace them
_LONGEST_SLUG = 48
_HASH_DIGITS = 10


class Status(StrEnum):
    done = "done"
    failed = "failed"
    stale = "stale"  # analysed with other settings, or interrupted while being stored


def table_file(table: str, book: str) -> str:
    return f"{table}/{_file_stem(book)}.parquet"


def table_files(folder: Path, table: str) -> list[Path]:
    """A dataset's files, without any that the user or the system has put among them."""
    return sorted((folder / table).glob(f"[0-9a-z]*-{'[0-9a-f]' * _HASH_DIGITS}.parquet"))


def report_file(book: str) -> str:
    return f"{REPORTS}/{_file_stem(book)}.html"


def check_format(folder: Path) -> None:
    """Refuse anything but a corpus folder that this version can read."""
    marker = folder / MARKER
    if not marker.is_file():
        raise LitkitError(f"{folder} is not a corpus folder. Give the --out of `litkit corpus`.")
    try:
        version = int(json.loads(marker.read_bytes())["format"])
    except (ValueError, KeyError, TypeError) as error:
        raise LitkitError(f"{marker} is damaged. Choose another output folder.") from error
    if version > FORMAT:
        raise LitkitError(f"A newer spacy_litkit wrote {folder}. Upgrade to use it.")


def check_free(folder: Path, tables: Iterable[str]) -> None:
    """Refuse a folder in which the user's files would be replaced, or mixed into a dataset."""
    for name in (*tables, BOOKS, REPORTS, STALE, INDEX):
        taken = folder / name
        if taken.exists() and (not taken.is_dir() or any(taken.iterdir())):
            raise LitkitError(
                f"{taken} is there already, and a corpus needs that name. "
                "Choose another output folder."
            )


def _file_stem(book: str) -> str:
    """A name that any file system holds and tells apart, and that Parquet readers do not skip."""
    slug = "-".join(re.findall("[a-z0-9]+", book.lower()))[:_LONGEST_SLUG] or "book"
    return f"{slug}-{hashlib.sha256(book.encode()).hexdigest()[:_HASH_DIGITS]}"
