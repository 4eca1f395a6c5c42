"""The tables of a corpus folder, and its books in groups."""

import warnings
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Any, TypeAlias

import pandas as pd
import pyarrow as pa

from ...classify.labels import listed
from ...errors import LitkitError, LitkitWarning
from ..datasets import DATASETS
from ..layout import BOOKS, Status, check_format, table_file, table_files
from ..parquet import read_table

Folder: TypeAlias = str | Path
Names: TypeAlias = str | Iterable[str] | None
By: TypeAlias = "str | Mapping[str, Any] | pd.Series[Any] | None"


def books(corpus: Folder) -> pd.DataFrame:
    """A row for each book, in order of name: its status, metadata and headline figures."""
    check_format(Path(corpus))
    files = table_files(Path(corpus), BOOKS)
    if not files:
        raise LitkitError(f"{corpus} has no books yet. Run `litkit corpus` again.")
    rows = pa.concat_tables(map(read_table, files)).to_pandas()
    return rows.sort_values("book", ignore_index=True)


def table(
    corpus: Folder, name: str, *, books: Names = None, columns: Iterable[str] | None = None
) -> pd.DataFrame:
    """One table of all the analysed books, or of those named, with `book` as its first column."""
    shelf = Shelf.of(corpus, "book", books)
    wanted = None if columns is None else list(dict.fromkeys(["book", *columns]))
    return pd.concat([shelf.read(name, b, wanted) for b in shelf.rows.book], ignore_index=True)


@dataclass(frozen=True)
class Shelf:
    """Some analysed books of a corpus, each in one group."""

    path: Path
    rows: pd.DataFrame  # of the `books` table
    column: str | None  # what the groups are called in a result; None if there is only one
    groups: dict[Any, list[str]]

    @classmethod
    def of(cls, corpus: Folder, by: By, names: Names) -> "Shelf":
        rows = books(corpus)
        if isinstance(by, Mapping | pd.Series):
            _check_names(by.keys(), rows.book)
        rows = _analysed(rows, names)
        labels = _labels(rows, by)
        column = by if isinstance(by, str) or by is None else "group"
        if labels.isna().all():
            raise LitkitError(f"No book has any {column}. Group by folder, or by a mapping.")
        if labels.isna().any():
            lacking = listed(rows.book[labels.isna()])
            _warn(f"Left out for having no {column}: {lacking}. Grouping by folder takes them all.")
        groups = rows.book.groupby(labels, sort=True).agg(list).to_dict()
        return cls(Path(corpus), rows[labels.notna()], column, groups)

    def read(self, name: str, book: str, columns: list[str] | None = None) -> pd.DataFrame:
        if name not in (BOOKS, *DATASETS):
            raise LitkitError(f"There is no table {name!r}, only {', '.join(DATASETS)}.")
        file = self.path / table_file(name, book)
        if not file.exists() and not table_files(self.path, name):
            raise LitkitError(f"{self.path} has no {name}. Use a config with their components.")
        return read_table(file, columns).to_pandas()

    def keys(self) -> pd.DataFrame:
        """A row for each group, with its label."""
        return pd.DataFrame({self.column: list(self.groups)} if self.column else {}, self._index)

    def stacked(self, tables: Iterable[pd.DataFrame]) -> pd.DataFrame:
        """Each group's table, one below the other, after the groups' labels."""
        rows = pd.concat(tables, keys=self._index).droplevel(1)
        keys = self.keys().take(rows.index).reset_index(drop=True)
        return keys.join(rows.reset_index(drop=True).drop(columns=list(keys), errors="ignore"))

    @property
    def _index(self) -> range:
        return range(len(self.groups))


def _analysed(rows: pd.DataFrame, names: Names) -> pd.DataFrame:
    if names is not None:
        names = [names] if isinstance(names, str) else list(names)
        _check_names(names, rows.book)
        rows = rows[rows.book.isin(names)]
    done = rows.status == Status.done
    if not done.any():
        raise LitkitError("None of the books is analysed. See the status and error of each.")
    if not done.all():
        _warn(f"Left out as failed or stale: {listed(rows.book[~done])}.")
    return rows[done]


def _labels(rows: pd.DataFrame, by: By) -> pd.Series:
    """Each book's group, or null."""
    if by is None:
        return pd.Series("all", rows.index)
    if isinstance(by, Mapping | pd.Series):
        return rows.book.map(dict(by))
    columns = list(rows.select_dtypes(["str", "number"]))
    if by not in columns:
        raise LitkitError(
            f"by takes a mapping from books to groups, or one of {', '.join(columns)}; not {by!r}."
        )
    return rows[by]


def _check_names(names: Iterable[Any], known: pd.Series) -> None:
    if unknown := sorted(set(map(str, names)) - set(known)):
        raise LitkitError(f"There is no book {listed(unknown)}. The books are {listed(known)}.")


def _warn(message: str) -> None:
    warnings.warn(message, LitkitWarning, stacklevel=5)
