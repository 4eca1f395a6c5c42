"""Groups by terms, as a sparse matrix. It can be built from stored counts, with no Doc at hand."""

from __future__ import annotations

from dataclasses import dataclass, replace
from numbers import Integral
from typing import TYPE_CHECKING, Any

import numpy as np
import pandas as pd

from ...annotations.layer import Ints
from ...errors import LitkitError
from ..grouping import By, Groups
from ..options import at_least, one_of, one_or_many
from ..selection import Text
from ..tables.columns import strings
from ..terms import WordFilter
from .counting import ranked
from .ngrams import distinct_runs
from .stream import CONTENT_WORDS, Stream

if TYPE_CHECKING:
    from scipy.sparse import csr_array

WEIGHTINGS = ("count", "binary", "tfidf")


@dataclass(frozen=True, eq=False)
class TermMatrix:
    """A row of `values` for each row of `groups`, and a column for each of `terms`."""

    values: csr_array
    groups: pd.DataFrame
    terms: list[str]  # in alphabetical order
    weighting: str = "count"

    @classmethod
    def from_counts(cls, counts: pd.DataFrame, by: By = "book") -> TermMatrix:
        """From a table with the columns term, count and those of `by`. Repeated rows add up."""
        names = one_or_many(by or ())
        if missing := [name for name in (*names, "term", "count") if name not in counts]:
            raise LitkitError(f"The table of counts has no column {', '.join(missing)}.")
        if counts["term"].isna().any():
            raise LitkitError(
                "Some terms are null. Read a CSV with keep_default_na=False, "
                'or pandas takes words such as "null" for gaps.'
            )
        row, groups = np.zeros(len(counts), np.int64), pd.DataFrame(index=range(1))
        if names:
            grouping = counts.groupby(names, sort=False, dropna=False, observed=True)
            row, groups = grouping.ngroup().to_numpy(), counts[names].drop_duplicates()
        column, terms = pd.factorize(strings(counts["term"]), sort=True)
        return cls.from_cells(row, column, counts["count"].to_numpy(), groups, terms.tolist())

    @classmethod
    def from_cells(
        cls, row: Ints, column: Ints, count: Ints, groups: pd.DataFrame, terms: list[str]
    ) -> TermMatrix:
        """From the row, column and count of each cell. Repeated cells add up."""
        from scipy.sparse import csr_array

        cells = (count.astype(np.int64), (row.astype(np.int32), column.astype(np.int32)))
        values = csr_array(cells, shape=(len(groups), len(terms)))
        values.eliminate_zeros()
        return cls(values, groups.reset_index(drop=True), terms)

    @property
    def spread(self) -> Ints:
        """How many groups have each term."""
        return np.bincount(self.values.indices, minlength=len(self.terms))

    def limited(
        self,
        *,
        min_count: int = 1,
        min_df: float = 1,
        max_df: float = 1.0,
        max_terms: int | None = None,
    ) -> TermMatrix:
        """Without rare and common terms. A limit on groups is a number (int) or a share (float)."""
        count, spread = self.values.sum(axis=0), self.spread
        keep = count >= at_least(1, min_count=min_count)
        keep &= spread >= self.rows_in(min_df, "min_df")
        keep &= spread <= self.rows_in(max_df, "max_df")
        top = None if max_terms is None else at_least(1, max_terms=max_terms)
        columns = np.sort(ranked(np.zeros(len(count), np.int64), count, top, keep))
        terms = [self.terms[column] for column in columns.tolist()]
        return replace(self, values=self.values[:, columns], terms=terms)

    def weighted(self, weighting: str) -> TermMatrix:
        """Counts as they are, as 0 or 1 ("binary"), or as scikit-learn's TF-IDF ("tfidf")."""
        weighting, values = one_of(weighting, WEIGHTINGS, "weighting"), self.values
        if weighting == "binary":
            values = values.sign()
        elif weighting == "tfidf" and values.nnz:
            # Written out, since importing its TfidfTransformer takes most of a second.
            row, column, count = self.cells()
            weights = count * (np.log((len(self.groups) + 1) / (self.spread + 1)) + 1)[column]
            weights /= np.sqrt(np.bincount(row, weights**2))[row]
            values = type(values)((weights, column, values.indptr), values.shape, copy=True)
        return replace(self, values=values, weighting=weighting)

    def cells(self) -> tuple[Ints, Ints, Any]:
        """The row, column and value of each cell that is not zero, in order."""
        self.values.sort_indices()
        row = np.repeat(np.arange(len(self.groups)), np.diff(self.values.indptr))
        return row, self.values.indices, self.values.data

    def table(self, row: Ints, column: Ints, values: dict[str, Any]) -> pd.DataFrame:
        """A tidy table of some cells: the group, the term and `values`."""
        terms = strings(self.terms).take(column)
        return Groups(self.groups, []).label(row, {"term": terms, **values})

    def to_frame(self) -> pd.DataFrame:
        """The whole matrix as a dense DataFrame, indexed by group."""
        frame = pd.DataFrame(self.values.toarray(), columns=strings(self.terms))
        return (
            frame.set_index([own for _, own in self.groups.items()]) if self.groups.size else frame
        )

    def rows_in(self, limit: float, name: str) -> float:
        """A limit on groups, given as a number or as a share, as a number."""
        if isinstance(limit, Integral):
            return at_least(0, **{name: limit})
        if not isinstance(limit, float) or not 0 <= limit <= 1:
            raise LitkitError(f"{name} must be a whole number or a share up to 1.0, not {limit!r}.")
        return limit * len(self.groups)


def term_matrix(
    text: Text | TermMatrix,
    n: int | tuple[int, int] = 1,
    *,
    by: By = "chapter",
    words: WordFilter = CONTENT_WORDS,
    bridge: bool = False,
    weighting: str = "count",
    min_count: int = 1,
    min_df: float = 1,
    max_df: float = 1.0,
    max_terms: int | None = None,
) -> TermMatrix:
    """A bag of words or of n-grams for each group. `n` is a length, or the least and the greatest.

    The limits are those of `TermMatrix.limited`, and the weightings those of `TermMatrix.weighted`.
    """
    counts = counts_of(text, n, by, words, bridge)
    counts = counts.limited(min_count=min_count, min_df=min_df, max_df=max_df, max_terms=max_terms)
    return counts.weighted(weighting)


def counts_of(
    text: Text | TermMatrix,
    n: int | tuple[int, int],
    by: By,
    words: WordFilter,
    bridge: bool = False,
) -> TermMatrix:
    """The counts of a text, or counts that were made before."""
    if isinstance(text, TermMatrix):
        if text.weighting != "count":
            raise LitkitError(f"This needs a matrix of counts, not of {text.weighting} weights.")
        return text
    stream = Stream.read(text, by, words)
    least, greatest = (n[0], n[-1]) if isinstance(n, tuple | list | range) and n else (n, n)
    least = at_least(1, n=least)
    phrases, cells = [], []
    for length in range(least, at_least(least, n=greatest) + 1):
        window, group, count = distinct_runs(stream, stream.windows(length, bridge=bridge))
        phrases += stream.phrases(window)
        cells.append((group, count))
        if not len(count):
            break
    row, count = np.concatenate(cells, axis=1)
    column, terms = pd.factorize(strings(phrases), sort=True)
    return TermMatrix.from_cells(row, column, count, stream.groups.keys, terms.tolist())
