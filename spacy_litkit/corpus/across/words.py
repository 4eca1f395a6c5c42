"""The words of books and of groups of books.

In each function, `by` is "book", another column of the `books` table such as "author" or "folder",
a mapping from books to groups, or None for all together. `books` narrows the corpus to some.
"""

import pandas as pd

from ...analysis.options import at_least
from ...analysis.terms import WordFilter
from ...analysis.words import distinctive
from ...analysis.words import keyness as key_words
from ...analysis.words.matrix import TermMatrix
from ...analysis.words.stream import ALL_WORDS, CONTENT_WORDS
from ...classify import authorship
from ...errors import LitkitError
from .counting import group_counts, to_matrix
from .stored import By, Folder, Names, Shelf


def counts(
    corpus: Folder,
    n: int = 1,
    *,
    by: By = None,
    books: Names = None,
    words: WordFilter = CONTENT_WORDS,
    min_count: int = 1,
    top: int | None = None,
) -> pd.DataFrame:
    """Each group's terms or n-grams, most frequent first: term, count, share."""
    at_least(1, min_count=min_count)
    rows = slice(None if top is None else at_least(1, top=top))

    def best(table: pd.DataFrame) -> pd.DataFrame:
        table = table.assign(share=table["count"] / table["count"].sum())
        table = table[table["count"] >= min_count]
        return table.sort_values(["count", "term"], ascending=[False, True])[rows]

    shelf = Shelf.of(corpus, by, books)
    return shelf.stacked(map(best, group_counts(shelf, n, words)))


def term_matrix(
    corpus: Folder,
    n: int = 1,
    *,
    by: By = "book",
    books: Names = None,
    words: WordFilter = CONTENT_WORDS,
) -> TermMatrix:
    """Counts by group and term, as a sparse matrix. `.weighted("tfidf")` gives TF-IDF."""
    shelf = Shelf.of(corpus, by, books)
    return to_matrix(group_counts(shelf, n, words), shelf.keys())


def distinctive_words(
    corpus: Folder,
    n: int = 1,
    *,
    by: By = "book",
    books: Names = None,
    words: WordFilter = CONTENT_WORDS,
    max_df: float = 0.9,
    min_count: int = 1,
    top: int | None = 10,
) -> pd.DataFrame:
    """Each group's terms of highest TF-IDF, as in `litkit.distinctive_words`."""
    counted = term_matrix(corpus, n, by=by, books=books, words=words)
    return distinctive.distinctive_words(counted, max_df=max_df, min_count=min_count, top=top)


def keyness(
    corpus: Folder,
    n: int = 1,
    *,
    by: By = "book",
    books: Names = None,
    words: WordFilter = CONTENT_WORDS,
    min_count: int = 3,
    top: int | None = 10,
) -> pd.DataFrame:
    """The terms that each group uses more than the others do, as in `litkit.keyness`."""
    counted = term_matrix(corpus, n, by=by, books=books, words=words)
    if len(counted.groups) < 2:
        raise LitkitError("Keyness needs 2 groups or more. Add books, or group them otherwise.")
    return key_words.keyness(counted, min_count=min_count, top=top)


def delta(
    corpus: Folder,
    *,
    by: By = "book",
    books: Names = None,
    words: WordFilter = ALL_WORDS,
    measure: str = "cosine",
    top: int = authorship.TOP_WORDS,
    culling: float = 0.0,
) -> pd.DataFrame:
    """The distance in style between each two groups, as in `litkit.classify.delta`."""
    shelf = Shelf.of(corpus, by, books)
    counted = to_matrix(group_counts(shelf, 1, words), shelf.keys())
    row, column, count = counted.cells()
    cells = {
        "group": pd.Categorical.from_codes(row, list(shelf.groups)),
        "term": pd.Categorical.from_codes(column, counted.terms),
        "count": count,
    }
    return authorship.delta(pd.DataFrame(cells), measure=measure, top=top, culling=culling)
