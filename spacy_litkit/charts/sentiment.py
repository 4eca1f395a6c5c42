"""Charts of sentiment."""

from collections.abc import Mapping

import numpy as np
import pandas as pd

from ..errors import LitkitError
from .chart import Chart, Spec
from .parts import (
    GRID,
    ONCE,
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
from .theme import BLUE, DASHES, GREY, INK, MUTED, ORANGE, RULE

_HEIGHT = 280
_BINS = 21  # odd, so that the many scores of 0 have a bar in the middle
_LABEL_GAP = 26  # between the numbers of chapters, on average
_LABEL_WIDTH = 19
_LEGEND_ENTRY = 290  # the widest that a name gets, with its line
_CELL = 0.04  # the side of a cell in which sentences are counted together


def arc(curve: pd.DataFrame, sentences: pd.DataFrame | None = None) -> Chart:
    """The line and the band of `arc`. The `sentences` that were smoothed give chapter marks."""
    curve = _banded(curve)
    tooltip = [number("compound", "Sentiment", format="+.2f")]
    tooltip += [number("chapter", "Chapter")] if "chapter" in curve else []
    points = {"type": "circle", "size": 260, "opacity": 0, "color": INK}
    return Chart.of(
        "Sentiment through the text, with its 95% band",
        data=data(curve),
        width=WIDTH,
        height=_HEIGHT,
        layer=[
            *([] if sentences is None else _chapter_marks(sentences)),
            *_curves({"value": BLUE}),
            pickable(layer(points, x=position(), y=_score("compound"), tooltip=tooltip)),
        ],
    )


def arcs(curves: Mapping[str, pd.DataFrame] | pd.DataFrame) -> Chart:
    """Arcs compared: tables of `arc` by name, or one table of several books' arcs."""
    if isinstance(curves, pd.DataFrame) and "book" in curves:
        curves = {str(book): own for book, own in curves.groupby("book", sort=False)}
    if not isinstance(curves, Mapping) or not curves:
        raise LitkitError('Give the arcs by name, as in {"VADER": litkit.arc(doc), ...}.')
    rows = pd.concat([_banded(curve).assign(arc=str(key)) for key, curve in curves.items()])
    legend = {"symbolType": "stroke", "symbolSize": 700, "symbolOpacity": 1, "labelLimit": 240}
    legend["columns"] = {"expr": f"max(1, floor(width / {_LEGEND_ENTRY}))"}
    points = data(rows[["arc", "position", "compound", "low", "high"]])
    # Colour and dash share a legend only if their domains are spelt out.
    names = list(dict.fromkeys(point["arc"] for point in points["values"]))
    each = name("arc", legend=legend, scale={"domain": names})
    return Chart.of(
        "Sentiment arcs compared",
        data=points,
        width=WIDTH,
        height=_HEIGHT,
        layer=_curves(each, strokeDash=each | {"scale": {"domain": names, "range": DASHES}}),
    )


def histogram(sentences: pd.DataFrame) -> Chart:
    """How many sentences have each `compound` score."""
    require(sentences, "compound", source="litkit.sentence_sentiment")
    counts, edges = np.histogram(_story(sentences).compound.dropna(), _BINS, (-1, 1))
    colours = np.repeat([ORANGE, GREY, BLUE], [_BINS // 2, 1, _BINS // 2])
    rows = pd.DataFrame({"low": edges[:-1], "high": edges[1:], "count": counts, "colour": colours})
    grid = GRID | {"labelExpr": "datum.value % 1 ? '' : format(datum.value, ',d')"}
    bars = layer(
        {"type": "bar", "binSpacing": 1},
        x=number("low", "Sentiment", bin="binned", axis={"values": [-1, -0.5, 0, 0.5, 1]}),
        x2={"field": "high"},
        y=number("count", "Sentences", axis=grid),
        color=name("colour", scale=None),
        tooltip=[
            number("low", "From", format="+.2f"),
            number("high", "To", format="+.2f"),
            number("count", "Sentences", format=","),
        ],
    )
    return Chart.of(
        "Sentences by sentiment", data=data(rows), width=WIDTH, height=220, layer=[pickable(bars)]
    )


def polarity(sentences: pd.DataFrame) -> Chart:
    """TextBlob's polarity against its subjectivity. Sentences that score alike share a circle."""
    source = 'litkit.sentence_sentiment(doc, scorer="textblob")'
    require(sentences, "compound", "subjectivity", source=source)
    cells = (_story(sentences)[["compound", "subjectivity"]] / _CELL).round() * _CELL
    roomy, ticks = {"padding": 12, "nice": False}, {"tickCount": 4}
    circles = layer(
        {"type": "circle", "opacity": 0.6},
        x=number("compound", "Polarity", scale={"domain": [-1, 1], **roomy}, axis=ticks),
        y=number("subjectivity", "Subjectivity", scale={"domain": [0, 1], **roomy}, axis=ticks),
        size=number("count", "Sentences", scale={"type": "sqrt", "range": [4, 500]}),
    )
    return Chart.of(
        "Polarity against subjectivity",
        data=data(cells.value_counts().reset_index()),
        width=WIDTH,
        height=340,
        **circles,
    )


def _story(sentences: pd.DataFrame) -> pd.DataFrame:
    """The sentences table also has headings and front matter, which statistics leave out."""
    return sentences[sentences.in_body] if "in_body" in sentences else sentences


def _score(field: str) -> Spec:
    return number(field, "Sentiment", axis={"format": ".2~f", "tickCount": 5, "domain": False})


def _curves(colour: Spec, **stroke: Spec) -> list[Spec]:
    band = {"type": "area", "opacity": 0.16, "aria": False}
    zero = layer({"type": "rule", "color": MUTED, "aria": False}, y={"datum": 0})
    line = {"type": "line", "strokeWidth": 2.2}
    return [
        layer(band, x=position(), y=_score("low"), y2={"field": "high"}, color=colour),
        zero | {"data": ONCE},
        layer(line, x=position(), y=_score("compound"), color=colour, **stroke),
    ]


def _banded(curve: pd.DataFrame) -> pd.DataFrame:
    """An arc's table, checked. One of a sentence or two has no band, and is drawn without."""
    require(curve, "position", "compound", "low", "high", source="litkit.arc")
    once_each(curve.position)
    return curve.fillna({"low": curve.compound, "high": curve.compound})


def _chapter_marks(sentences: pd.DataFrame) -> list[Spec]:
    """A rule where each chapter opens, and its number if there is room at the chart's width."""
    require(sentences, "chapter", source="litkit.sentence_sentiment")
    chapters = _story(sentences).chapter.reset_index(drop=True)
    firsts = chapters.dropna().drop_duplicates()
    if len(firsts) < 2:
        return []
    rows = pd.DataFrame({"chapter": firsts, "position": firsts.index / (len(chapters) - 1)})
    every = f"ceil({_LABEL_GAP * len(rows)} / width)"
    room = "(datum.next - datum.position) * width"
    numbered = [
        {"filter": f"(datum.chapter - 1) % {every} == 0"},
        {"window": [{"op": "lead", "field": "position", "as": "next"}]},
        {"filter": f"datum.next == null || {room} > {_LABEL_WIDTH}"},
    ]
    label = {"type": "text", "align": "left", "baseline": "bottom", "y": -4, "aria": False}
    rules = layer({"type": "rule", "color": RULE, "opacity": 0.7, "aria": False}, x=position())
    numbers = layer(label, x=position(), text=number("chapter")) | {"transform": numbered}
    title = layer(label | {"text": "Chapter", "x": 0, "y": -19}) | {"data": ONCE}
    return [{"data": data(rows), "layer": [rules, numbers, title]}]
