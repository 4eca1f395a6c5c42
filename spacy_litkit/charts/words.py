"""Charts of words: how often, where, and in which topics."""

from collections.abc import Iterable

import numpy as np
import pandas as pd

from ..analysis.words.topics import Topics
from ..errors import LitkitError
from .chart import Chart, Spec
from .parts import (
    BAR,
    GRID,
    ROW,
    WIDTH,
    data,
    layer,
    name,
    number,
    once_each,
    pickable,
    position,
    require,
)
from .theme import BLUE, RULE

_BAR_WIDTH = 360
_CURVE_POINTS = 300
_TICKS = 400  # occurrences that are closer than this share of a book are drawn as one
_TOPIC_TERMS = 5
_STAGES = {
    "tokens": "All tokens",
    "punctuation": "Less punctuation",
    "case": "In lower case",
    "length": "Less short words",
    "stop words": "Less stop words",
    "part of speech": "By part of speech",
    "lemma": "As lemmas",
    "stem": "As stems",
}


def bars(
    table: pd.DataFrame,
    label: str = "term",
    value: str = "count",
    *,
    top: int = 20,
    format: str | None = None,
) -> Chart:
    """A bar for each of a table's first rows. `format` is d3's, such as ".0%"."""
    require(table, label, value, source="litkit.frequencies, or name the columns")
    rows = table.head(top)
    once_each(rows[label])
    format = format or (",d" if pd.api.types.is_integer_dtype(rows[value]) else ".2f")
    title = value.replace("_", " ").capitalize()
    figure = number("value", title, format=format)
    past_zero = {"expr": "5 + max(scale('x', 0) - scale('x', datum.value), 0)"}
    bar = layer(BAR, tooltip=[name("label", label.capitalize()), figure])
    text = layer({"type": "text", "align": "left", "dx": past_zero, "aria": False}, text=figure)
    return Chart.of(
        f"{title} by {label}",
        data=data(pd.DataFrame({"label": rows[label], "value": rows[value]})),
        width=_BAR_WIDTH,
        height={"step": ROW},
        encoding={"y": name("label"), "x": _length("value", title)},
        layer=[pickable(bar), text],
    )


def _length(field: str, title: str) -> Spec:
    """Bars have their figures at their ends, so their axis is only a title."""
    axis = {"labels": False, "ticks": False, "domain": False, "titleAnchor": "start"}
    return number(field, title, axis=axis, scale={"nice": False})


def funnel(stages: pd.DataFrame) -> Chart:
    """The tokens, and the distinct terms, that are left after each stage of `funnel`."""
    require(stages, "stage", "tokens", "types", source="litkit.funnel")
    once_each(stages.stage)
    figures = [f"{row.tokens:,} ({row.types:,} distinct)" for row in stages.itertuples()]
    rows = stages.assign(stage=stages.stage.replace(_STAGES), figures=figures)
    rows["step"] = range(len(rows))
    tooltip = [name("stage", "Stage"), number("tokens", "Tokens", format=",")]
    return Chart.of(
        "Tokens left after each stage of the word filter",
        data=data(rows),
        width=_BAR_WIDTH,
        height={"step": ROW * 1.5},
        encoding={"y": name("stage"), "x": _length("tokens", "Tokens")},
        layer=[
            pickable(layer(BAR, tooltip=tooltip)),
            layer({"type": "text", "align": "left", "dx": 5}, text=name("figures")),
        ],
    )


def cumulative(frequencies: pd.DataFrame) -> Chart:
    """The share of a text that its commonest terms make up, from all rows of `frequencies`."""
    require(frequencies, "term", "count", "rank", "cumulative", source="litkit.frequencies")
    once_each(frequencies["rank"])
    ranks = np.rint(np.geomspace(1, max(len(frequencies), 1), _CURVE_POINTS))
    rows = frequencies[frequencies["rank"].isin(ranks)][["term", "count", "rank", "cumulative"]]
    decades = [10**power for power in range(len(str(len(frequencies))))]
    x_axis = {"values": decades, "format": ",d"}
    y_axis = GRID | {"format": "%"}
    tooltip = [
        name("term", "Term"),
        number("rank", "Rank", format=","),
        number("count", "Count", format=","),
        number("cumulative", "Share so far", format=".1%"),
    ]
    return Chart.of(
        "The share of the text that its commonest terms make up",
        data=data(rows),
        width=WIDTH,
        height=260,
        encoding={
            "x": number(
                "rank", "Commonest terms", scale={"type": "log", "nice": False}, axis=x_axis
            ),
            "y": number("cumulative", "Share of the text", scale={"domain": [0, 1]}, axis=y_axis),
        },
        layer=[
            layer({"type": "line", "aria": False}),
            pickable(layer({"type": "circle", "size": 300, "opacity": 0}, tooltip=tooltip)),
        ],
    )


def dispersion(occurrences: pd.DataFrame, *, order: Iterable[str] = ()) -> Chart:
    """A tick for each row of `dispersion`. Terms come in `order`, or by first appearance."""
    require(occurrences, "term", "position", "chapter", source="litkit.dispersion")
    terms = list(dict.fromkeys([*order, *occurrences.term.unique()]))
    rows = occurrences[["term", "position", "chapter"]]
    rows = rows.assign(position=(rows.position * _TICKS).round() / _TICKS)
    rows = rows.drop_duplicates(["term", "position"])
    rows = rows.iloc[np.argsort(pd.Index(terms).get_indexer(rows.term), kind="stable")]
    ticks = layer(
        {"type": "tick", "thickness": 1.6, "size": ROW - 7, "opacity": 0.85},
        x=position(),
        y=name("term", axis={"grid": True, "gridColor": RULE, "gridOpacity": 0.6}),
        tooltip=[name("term", "Name"), number("chapter", "Chapter")],
    )
    return Chart.of(
        "Where each occurs in the text",
        data=data(rows),
        width=WIDTH,
        height={"step": ROW},
        layer=[pickable(ticks)],
    )


def topics(found: Topics) -> Chart:
    """Each topic's share of each group. A topic is named by its first terms."""
    if not isinstance(found, Topics):
        raise LitkitError("This chart takes both tables of litkit.topics, as it returns them.")
    leading = found.terms.groupby("topic").head(_TOPIC_TERMS).groupby("topic").term.agg(", ".join)
    shares = found.shares
    keys = shares.drop(columns=["topic", "share"])
    rows = pd.DataFrame(
        {
            "group": [", ".join(map(str, key)) for key in keys.to_numpy(object)],
            "topic": [f"{topic}. {leading.get(topic, '')}" for topic in shares.topic],
            "share": shares.share,
        }
    )
    title = " and ".join(keys.columns).capitalize() or None
    numbered = list(keys.columns) == ["chapter"]
    cells = layer(
        "rect",
        x=name(
            "group",
            title,
            axis={"labelAngle": 0 if numbered else -45, "labelOverlap": True, "labelSeparation": 6},
        ),
        y=name("topic", axis={"labelLimit": 320}),
        color=number(
            "share",
            "Share",
            scale={"range": ["#ffffff", BLUE], "zero": True, "interpolate": "lab"},
            legend={"format": "%"},
        ),
        tooltip=[
            name("topic", "Topic"),
            name("group", title),
            number("share", "Share", format=".0%"),
        ],
    )
    return Chart.of(
        "Each topic's share of each part",
        data=data(rows),
        width=WIDTH,
        height={"step": 26},
        **cells,
    )
