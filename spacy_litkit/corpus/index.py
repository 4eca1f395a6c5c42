"""The index page, which compares the books of a corpus and links to their reports."""

import warnings
from contextlib import suppress
from functools import partial
from pathlib import Path
from textwrap import shorten
from typing import Any

import pandas as pd

from .. import charts
from ..charts.chart import Chart
from ..charts.parts import WIDTH, data, layer, name, number
from ..classify.authorship import linkage
from ..errors import LitkitError, LitkitWarning
from ..report.shell import render
from .across.figures import arcs
from .across.stored import books
from .across.words import delta
from .layout import Status
from .store import Draft, draft_path

# A page stays readable and quick by showing only the longest books.
MAX_LISTED = 2000
MAX_CLUSTERED = 100
MAX_OVERLAID = 4
_SPARK_STEP = 2  # of an arc's points
_SPARK_HEIGHT = 20  # above neutral, within the view box of the template
_LONGEST_LABEL = 60


def write_index(corpus: Path, scratch: Path) -> Draft:
    with warnings.catch_warnings(action="ignore", category=LitkitWarning):
        page = render("index.html", package=__package__, **_contents(corpus))
    path = draft_path(scratch)
    path.write_text(page, "utf-8", errors="replace")
    return Draft.of(path)


def _contents(corpus: Path) -> dict[str, Any]:
    rows = books(corpus)
    done = rows[rows.status == Status.done]
    done = done.assign(label=_labels(done))
    listed = done.nlargest(MAX_LISTED, "words")
    labels = listed.set_index("book").label
    curves = _curves(corpus, listed.book)
    overlaid = {labels[book]: curves[book] for book in list(curves)[:MAX_OVERLAID]}
    return {
        "analysed": len(done),
        "totals": {
            "authors": done.author.nunique(),
            **done[["words", "chapters", "characters", "quotes"]].sum(),
        },
        "books": listed.sort_values("label", key=lambda own: own.str.lower()).to_dict("records"),
        "others": rows[rows.status != Status.done].to_dict("records"),
        "sparks": _sparks(curves),
        "scatter": _scatter(listed),
        "arcs": charts.arcs(overlaid) if len(overlaid) > 1 else None,
        "overlaid": len(overlaid),
        "tree": _tree(corpus, labels[:MAX_CLUSTERED]),
        "clustered": len(labels[:MAX_CLUSTERED]),
    }


def _labels(rows: pd.DataFrame) -> pd.Series:
    """Each book's title, or its name where the title is missing or shared."""
    short = partial(shorten, width=_LONGEST_LABEL, placeholder="…")
    titles = rows.title.map(short, na_action="ignore").astype("str")
    return titles.mask(titles.isna() | titles.duplicated(keep=False), rows.book)


def _curves(corpus: Path, names: pd.Series) -> dict[str, pd.DataFrame]:
    with suppress(LitkitError):  # no book is analysed, or the pipeline has no scorer
        curves = dict(iter(arcs(corpus, books=names).groupby("book")))
        return {book: curves[book] for book in names if book in curves}
    return {}


def _sparks(curves: dict[str, pd.DataFrame]) -> dict[str, str]:
    """The points of each arc for a small line, all on one scale."""
    if not curves:
        return {}
    # One lyrical poem must not flatten all the novels.
    reach = pd.Series([own.compound.abs().max() for own in curves.values()]).quantile(0.9) or 1
    return {
        book: " ".join(
            f"{100 * x:.0f},{-_SPARK_HEIGHT * y / reach:.1f}"
            for x, y in own[["position", "compound"]].to_numpy()[::_SPARK_STEP]
        )
        for book, own in curves.items()
    }


def _scatter(rows: pd.DataFrame) -> Chart | None:
    rows = rows[["label", "words", "speech_share", "sentiment"]].dropna()
    if len(rows) < 2:
        return None
    room = {"zero": False, "padding": 16, "nice": False}
    circles = layer(
        {"type": "circle", "opacity": 0.6, "stroke": "white"},
        x=number("speech_share", "Dialogue", scale=room, axis={"format": "%", "tickCount": 6}),
        y=number("sentiment", "Sentiment", scale=room, axis={"format": ".2~f", "tickCount": 5}),
        size=number("words", "Words", scale={"range": [70, 600]}, legend=None),
        tooltip=[
            name("label", "Book"),
            number("words", "Words", format=","),
            number("speech_share", "Dialogue", format=".0%"),
            number("sentiment", "Sentiment", format="+.2f"),
        ],
    )
    description = "The books by their share of dialogue and their mean sentiment"
    return Chart.of(description, data=data(rows), width=WIDTH, height=300, **circles)


def _tree(corpus: Path, labels: pd.Series) -> Chart | None:
    with suppress(LitkitError):  # too few books, or copies of one
        distances = delta(corpus, books=labels.index)
        return charts.dendrogram(linkage(distances), labels[distances.index])
    return None
