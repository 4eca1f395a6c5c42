"""The social network."""

from textwrap import shorten

import networkx as nx
import numpy as np
import pandas as pd

from ..analysis.network import centrality
from ..errors import LitkitError
from .chart import Chart, Spec
from .graph_layout import positions
from .parts import data, layer, name, number, pickable, require
from .placing import framed, place, text_width
from .theme import CATEGORIES, GREY, INK, MUTED

CAST = 100
_SMALL_CAST = 25
_SMALLEST, _LARGEST = 3, 22  # radii
_FONT_SIZES = 11, 15
_LONGEST_LABEL = 28
_GAP = 5
_HEAVIEST = 60  # this many ties are always drawn, and besides them each character's best
_BEST = 1
_ENDS = ["source", "target"]


def network(
    graph: nx.Graph,
    *,
    top: int = CAST,
    measures: pd.DataFrame | None = None,
    by_chapter: pd.DataFrame | None = None,
) -> Chart:
    """The `top` characters of `network`, sized by strength and coloured by community.

    `measures` is the graph's `centrality`, if it is at hand. `by_chapter` splits the graph's edges
    into rows of source, target, chapter and weight; the chart's parameters `first` and `last` then
    choose the chapters. The parameter `focus` names a character whose ties stand out.
    """
    if not isinstance(graph, nx.Graph):
        raise LitkitError("This chart takes a graph. Give it that of litkit.network.")
    measures = centrality(graph) if measures is None else measures
    require(measures, "character", "strength", "community", source="litkit.centrality")
    if by_chapter is None:
        edges = graph.edges(data="weight", default=1)
        by_chapter = pd.DataFrame(list(edges), columns=[*_ENDS, "weight"]).assign(chapter=0)
    require(by_chapter, *_ENDS, "chapter", "weight", source="the meetings in each chapter")
    people, frame = _people(graph, drawn(graph, measures, top), by_chapter)
    last = int(by_chapter.chapter.to_numpy().max(initial=0))
    values = {"first": 0, "last": last, "focus": ""}
    return Chart.of(
        "The network of characters",
        **frame,
        datasets={"people": data(people)["values"]},
        params=[{"name": key, "value": value} for key, value in values.items()],
        data=data(by_chapter),
        transform=[
            {"filter": "datum.chapter >= first && datum.chapter <= last"},
            {"aggregate": [{"op": "sum", "field": "weight", "as": "weight"}], "groupby": _ENDS},
        ],
        layer=[_ties(), _characters()],
    )


def drawn(graph: nx.Graph, measures: pd.DataFrame, top: int = CAST) -> pd.DataFrame:
    """Who is drawn, strongest first. Those mentioned once only fill up a small cast."""
    tied = measures[measures.strength > 0].sort_values("strength", ascending=False, kind="stable")
    once = tied.character.map(dict(graph.nodes(data="mentions"))) == 1
    spare = _SMALL_CAST - (~once).sum()
    return tied[~once | (once.cumsum() <= spare)].head(top)


def _people(
    graph: nx.Graph, measures: pd.DataFrame, ties: pd.DataFrame
) -> tuple[pd.DataFrame, dict[str, int]]:
    """Each has a box of its own, for its label and for the largest that its circle gets."""
    names = measures.character.tolist()
    each = ties.melt(["chapter", "weight"], _ENDS).groupby(["value", "chapter"]).weight.sum()
    peak = (each / each.groupby("chapter").transform("max")).groupby("value").max().reindex(names)
    share = (measures.strength / measures.strength.max()).to_numpy(float)
    room = _SMALLEST + (_LARGEST - _SMALLEST) * np.sqrt(np.fmax(peak.to_numpy(float), share))
    font = np.interp(np.sqrt(share), (0, 0.6), _FONT_SIZES).round()
    labels = [shorten(str(person), _LONGEST_LABEL, placeholder="…") for person in names]
    widths = np.array([text_width(label) for label in labels]) * font
    boxes = np.column_stack([np.maximum(widths, 2 * room), 2 * room + font]) + _GAP

    shown = nx.Graph()
    shown.add_nodes_from(names)
    shown.add_edges_from(edge for edge in graph.edges(names, data=True) if edge[1] in shown)
    wanted = positions(shown, dict(zip(names, measures.community, strict=True)))
    centres, frame = framed(place(wanted, boxes), boxes)
    palette = dict(enumerate(CATEGORIES, 1))
    people = {
        "character": names,
        "label": labels,
        "x": centres[:, 0],
        "y": centres[:, 1] - font / 2,
        "room": room,
        "font": font,
        "community": measures.community.to_numpy(),
        "colour": [palette.get(community, GREY) for community in measures.community],
    }
    return pd.DataFrame(people), frame


def _lookup(key: str, fields: list[str], suffix: str = "") -> list[Spec]:
    """Join rows to the people who are drawn, and drop the others."""
    source = {"data": {"name": "people"}, "key": "character", "fields": fields}
    return [
        {"lookup": key, "from": source, "as": [field + suffix for field in fields]},
        {"filter": f"isValid(datum.x{suffix})"},
    ]


def _ranking(field: str, *within: str) -> Spec:
    order = [{"field": "weight", "order": "descending"}]
    return {"window": [{"op": "row_number", "as": field}], "sort": order, "groupby": list(within)}


def _ties() -> Spec:
    focused = "(datum.source == focus || datum.target == focus)"
    kept = [*_ENDS, "x", "y", "x2", "y2"]
    thinning = [
        _ranking("overall"),
        {"fold": _ENDS, "as": ["end", "character"]},
        _ranking("own", "character"),
        {"filter": f"datum.overall <= {_HEAVIEST} || datum.own <= {_BEST} || {focused}"},
        {"aggregate": [{"op": "max", "field": "weight", "as": "weight"}], "groupby": kept},
        {"joinaggregate": [{"op": "max", "field": "weight", "as": "most"}]},
        {"calculate": "sqrt(datum.weight / datum.most)", "as": "share"},
    ]
    line = {
        "type": "rule",
        "color": MUTED,
        "aria": False,
        "strokeWidth": {"expr": "0.5 + 6 * datum.share"},
        "opacity": {"expr": f"!focus ? 0.2 + 0.45 * datum.share : {focused} ? 0.7 : 0.05"},
    }
    # A hairline is hard to hit, so a wide and unseen twin takes the pointer, heaviest on top.
    target = {"type": "rule", "color": INK, "strokeWidth": 8, "opacity": 0}
    tooltip = [name("source", "Between"), name("target", "And"), number("weight", "Passages")]
    return {
        "transform": [
            *_lookup("source", ["x", "y"]),
            *_lookup("target", ["x", "y"], "2"),
            *thinning,
        ],
        "encoding": _at() | {"x2": {"field": "x2"}, "y2": {"field": "y2"}},
        "layer": [
            layer(line),
            pickable(layer(target, tooltip=tooltip, order=number("weight")), "_ties"),
        ],
    }


def _characters() -> Spec:
    radius = f"{_SMALLEST} + {_LARGEST - _SMALLEST} * sqrt(datum.strength / datum.most)"
    sizing = [
        {"fold": _ENDS, "as": ["end", "character"]},
        {
            "aggregate": [{"op": "sum", "field": "weight", "as": "strength"}],
            "groupby": ["character"],
        },
        {"joinaggregate": [{"op": "max", "field": "strength", "as": "most"}]},
        *_lookup("character", ["x", "y", "label", "room", "font", "community", "colour"]),
        {"calculate": f"min(datum.room, {radius})", "as": "radius"},
    ]
    circle = {"type": "circle", "opacity": 1, "stroke": "white", "strokeWidth": 1.2}
    circle["size"] = {"expr": "4 * datum.radius * datum.radius"}
    tooltip = [
        name("character", "Character"),
        number("strength", "Meetings", format=","),
        number("community", "Community"),
    ]
    label = {
        "type": "text",
        "baseline": "top",
        "aria": False,
        "dy": {"expr": "datum.radius + 2"},
        "fontSize": {"expr": "datum.font"},
    }
    halo = {"stroke": "white", "strokeWidth": 3.5, "strokeJoin": "round", "opacity": 0.85}
    return {
        "transform": sizing,
        "encoding": _at(),
        "layer": [
            pickable(layer(circle, color=name("colour", scale=None), tooltip=tooltip), "_people"),
            layer(label | halo, text=name("label")),
            layer(label | {"color": INK}, text=name("label")),
        ],
    }


def _at() -> Spec:
    return {axis: number(axis, scale=None) for axis in "xy"}
