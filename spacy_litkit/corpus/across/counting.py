"""A stored book's terms and n-grams, under any word filter."""

from collections.abc import Iterable, Iterator
from typing import TypeAlias

import numpy as np
import pandas as pd
from spacy.tokens import Doc
from spacy.vocab import Vocab

from ...analysis.selection import Selection
from ...analysis.terms import WordFilter
from ...analysis.words.matrix import TermMatrix
from ...analysis.words.ngrams import ngrams
from ..datasets import COUNTED
from .stored import Shelf

Counts: TypeAlias = pd.DataFrame | dict[str, np.ndarray]  # with "term" and "count"


def group_counts(shelf: Shelf, n: int, words: WordFilter) -> Iterator[pd.DataFrame]:
    """For each group in turn, the columns term and count."""
    for names in shelf.groups.values():
        total = _book_counts(shelf, names[0], n, words)
        for name in names[1:]:
            both = pd.concat([total, _book_counts(shelf, name, n, words)])
            total = both.groupby("term", sort=False, as_index=False)["count"].sum()
        yield total


def to_matrix(tables: Iterable[Counts], groups: pd.DataFrame | None = None) -> TermMatrix:
    """A row for each table of counts. A term's string is held only once."""
    ids: dict[str, int] = {}
    columns, counts = [], []
    for table in tables:
        found = [ids.setdefault(term, len(ids)) for term in table["term"].tolist()]
        columns.append(np.array(found, np.int32))
        counts.append(np.asarray(table["count"]))
    rank, terms = pd.factorize(pd.array(list(ids), "str"), sort=True)
    row = np.repeat(np.arange(len(columns)), list(map(len, columns)))
    column, count = rank[np.concatenate(columns)], np.concatenate(counts)
    groups = pd.DataFrame(index=range(len(columns))) if groups is None else groups
    return TermMatrix.from_cells(row, column, count, groups, terms.tolist())


def story(shelf: Shelf, book: str) -> Selection:
    """A book's story in a Doc with its tokens, lemmas, tags and sentences: what filters read."""
    tokens = shelf.read("tokens", book, ["text", "lemma", "pos", "sentence", "in_body"])
    vocab = Vocab()  # a new one for each book, since it never forgets a word
    doc = Doc(vocab, words=tokens.text.tolist(), spaces=[False] * len(tokens))
    columns = {name: _hashes(tokens[name.lower()], vocab) for name in ("LEMMA", "POS")}
    if tokens.sentence.notna().all():
        opens = np.diff(tokens.sentence.to_numpy(np.int64), prepend=0) > 0
        columns["SENT_START"] = np.where(opens, 1, -1).astype(np.uint64)
    doc.from_array(list(columns), np.column_stack(list(columns.values())))  # type: ignore[arg-type]
    return Selection(doc, np.array([0]), np.array([len(doc)])).where(tokens.in_body.to_numpy())


def _hashes(strings: pd.Series, vocab: Vocab) -> np.ndarray:
    ids, distinct = pd.factorize(strings.fillna(""))
    return np.array(list(map(vocab.strings.add, distinct.tolist())), np.uint64)[ids]


def _book_counts(shelf: Shelf, book: str, n: int, words: WordFilter) -> pd.DataFrame:
    if n == 1 and words in COUNTED:
        return shelf.read(COUNTED[words], book, ["term", "count"])
    return ngrams(story(shelf, book), n, words=words)
