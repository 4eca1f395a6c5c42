"""Authorship by Delta: the distance between texts' z-scores for the commonest words."""

from collections.abc import Mapping
from typing import Any

import numpy as np
import pandas as pd
from scipy.cluster import hierarchy
from scipy.spatial.distance import cdist, squareform

from ..analysis.terms import WordFilter
from ..annotations.layer import Floats
from ..errors import LitkitError
from .labels import label_column, listed
from .samples import EVERY_WORD, Books, Unit, word_counts

MEASURES = ("cosine", "burrows")
LINKAGES = ("ward", "average", "complete", "single")
TOP_WORDS = 200
_NO_SPREAD = 1e-12


def delta(
    texts: Books | pd.DataFrame,
    *,
    measure: str = "cosine",
    top: int = TOP_WORDS,
    culling: float = 0.0,
    unit: Unit = "book",
    words: WordFilter = EVERY_WORD,
) -> pd.DataFrame:
    """The distance between each two groups, as a square table.

    `texts`, `unit` and `words` are as in `word_counts`; or `texts` is a table of `group`, `term`
    and `count`. The `top` commonest terms are compared, among those that at least the share
    `culling` of the groups have. `measure` is "cosine" or "burrows".
    """
    counts = _counts(texts, unit, words)
    shares = _shares(counts, _commonest(counts, top, culling))
    if len(shares) < 3:
        raise LitkitError(
            f"Delta needs at least 3 texts to standardise by, not {len(shares)}. "
            "Add books, or compare chapters or samples."
        )
    scores = _z_scores(shares, shares.mean(), shares.std())
    distances = _distances(scores, scores, measure)
    np.fill_diagonal(distances, 0)
    return pd.DataFrame(distances, shares.index.rename("group"), shares.index.rename(None))


def attribute(
    known: Mapping[Any, Books | pd.DataFrame],
    disputed: Books | pd.DataFrame,
    *,
    measure: str = "cosine",
    top: int = TOP_WORDS,
    culling: float = 0.0,
    unit: Unit = "book",
    words: WordFilter = EVERY_WORD,
) -> pd.DataFrame:
    """The nearest `author` of each disputed group, and its distance `delta_<author>` from each.

    `known` gives each candidate's texts. They alone choose the words and set the z-scores, and an
    author's profile is the mean of their groups. `margin` is the lead over the next author. The
    other arguments are as in `delta`.
    """
    if len(known) < 2:
        raise LitkitError(f"Attribution needs at least 2 candidate authors, not {len(known)}.")
    by_author = []
    for author, texts in known.items():
        try:
            by_author.append(_counts(texts, unit, words))
        except LitkitError as error:
            raise LitkitError(f"{author}: {error}") from None
    apart = (
        own.assign(group=f"{i} " + own["group"].astype(str)) for i, own in enumerate(by_author)
    )
    terms = _commonest(pd.concat(apart), top, culling)
    own_shares = [_shares(own, terms) for own in by_author]
    profiles = pd.DataFrame([own.mean() for own in own_shares])
    shares = _shares(_counts(disputed, unit, words), terms)
    # The centre lies between the authors. Among the texts, it would sit on the most prolific one,
    # whose profile would then have no direction for a cosine to match.
    scale = profiles.mean(), pd.concat(own_shares).std()
    distances = _distances(_z_scores(shares, *scale), _z_scores(profiles, *scale), measure)
    nearest, second = np.sort(distances, axis=1)[:, :2].T
    return pd.DataFrame(
        {
            "group": shares.index,
            "author": label_column(list(known), distances.argmin(axis=1)),
            "margin": second - nearest,
            **{f"delta_{name}": own for name, own in zip(known, distances.T, strict=True)},
        }
    )


def linkage(distances: pd.DataFrame, *, method: str = "ward") -> pd.DataFrame:
    """The merges of a dendrogram, from a table of `delta`, in SciPy's form.

    Of n groups, `left` and `right` below n are rows of `distances`, and n + i is merge i.
    """
    if method not in LINKAGES:
        raise LitkitError(f"method must be one of {', '.join(LINKAGES)}, not {method!r}.")
    if list(distances.index) != list(distances.columns):
        raise LitkitError("A linkage needs the square table that delta returns.")
    condensed = squareform(distances.to_numpy(), checks=False)
    merges = hierarchy.linkage(condensed, method)
    table = pd.DataFrame(merges, columns=["left", "right", "distance", "size"])
    return table.astype({"left": int, "right": int, "size": int})


def _counts(texts: Books | pd.DataFrame, unit: Unit, words: WordFilter) -> pd.DataFrame:
    if not isinstance(texts, pd.DataFrame):
        return word_counts(texts, unit=unit, words=words)
    if missing := [name for name in ("group", "term", "count") if name not in texts]:
        raise LitkitError(f"The table of counts has no column {listed(missing)}.")
    if texts.empty or texts[["group", "term"]].isna().any(axis=None):
        raise LitkitError("The table of counts is empty, or a row lacks its group or its term.")
    if not (texts["count"] >= 0).all():
        raise LitkitError("Every count must be a number, 0 or more.")
    return texts


def _commonest(counts: pd.DataFrame, top: int, culling: float) -> pd.Index:
    if top < 1 or not 0 <= culling <= 1:
        raise LitkitError(f"top must be at least 1 and culling from 0 to 1, not {top}, {culling}.")
    totals = counts.groupby("term")["count"].sum()
    if culling:
        holders = counts[counts["count"] > 0].groupby("term")["group"].nunique()
        spread = holders.reindex(totals.index) / counts["group"].nunique()
        totals = totals[spread >= culling]
    if totals.empty:
        raise LitkitError("No word is in that many texts. Lower culling.")
    return totals.sort_values(ascending=False, kind="stable").index[:top]


def _shares(counts: pd.DataFrame, terms: pd.Index) -> pd.DataFrame:
    """Each term's share of all the words of each group. Only `terms` are ever held densely."""
    rows, groups = pd.factorize(counts["group"])
    columns, values = terms.get_indexer(counts["term"]), counts["count"].to_numpy(float)
    sizes, wanted = np.bincount(rows, values), columns >= 0
    if not sizes.all():
        raise LitkitError(f"There are no words in {listed(groups[sizes == 0])}.")
    cells = rows[wanted] * len(terms) + columns[wanted]
    matrix = np.bincount(cells, values[wanted], len(groups) * len(terms)).reshape(len(groups), -1)
    return pd.DataFrame(matrix / sizes[:, None], pd.Index(list(groups), tupleize_cols=False))


def _z_scores(shares: pd.DataFrame, centre: pd.Series, spread: pd.Series) -> Floats:
    if not (varies := spread > _NO_SPREAD).any():
        raise LitkitError("The texts use their commonest words alike. Are they copies of one text?")
    return ((shares - centre) / spread).loc[:, varies].to_numpy()


def _distances(these: Floats, those: Floats, measure: str) -> Floats:
    if measure == "burrows":
        return cdist(these, those, "cityblock") / these.shape[1]
    if measure == "cosine":
        # A text at the very mean has no direction, and so resembles none.
        return np.nan_to_num(cdist(these, those, "cosine"), nan=1.0)
    raise LitkitError(f"measure must be one of {', '.join(MEASURES)}, not {measure!r}.")
