"""Charts of classifiers and of authorship."""

from collections.abc import Iterable

import numpy as np
import pandas as pd

from ..errors import LitkitError
from .chart import Chart
from .parts import BAR, GRID, ROW, WIDTH, data, layer, name, number, require
from .theme import BLUE, INK, ORANGE

_PANELS = 3  # in a row
_CELL = 64


def top_features(features: pd.DataFrame) -> Chart:
    """A panel of bars for each class, from a classifier's `top_features`."""
    require(features, "label", "term", "weight", source="Classifier.top_features")
    bars = layer(
        BAR,
        x=number("weight", "Weight", axis={"tickCount": 4}),
        y=name("term"),
        color=name("label", legend=None),
        facet=name("label", columns=_PANELS),
    )
    return Chart.of(
        "The terms that speak most for each class",
        data=data(features.astype({"label": str})),
        width=200,
        height={"step": ROW},
        resolve={"scale": {"y": "independent"}},
        **bars,
    )


def confusion(matrix: pd.DataFrame) -> Chart:
    """An evaluation's `confusion`. A cell is shaded by its share of the true label's texts."""
    require(matrix, source="Evaluation.confusion")
    if list(matrix.index) != list(matrix.columns):
        raise LitkitError("This chart takes the square table of Evaluation.confusion.")
    counts, labels = matrix.to_numpy(), list(map(str, matrix.index))
    cells = {
        "label": np.repeat(labels, len(labels)),
        "predicted": np.tile(labels, len(labels)),
        "count": counts.ravel(),
        "share": (counts / np.maximum(counts.sum(axis=1, keepdims=True), 1)).ravel(),
    }
    shade = number("share", scale={"domain": [0, 1], "range": ["#f4f6f8", BLUE]}, legend=None)
    ink = {"condition": {"test": "datum.share > 0.75", "value": "white"}, "value": INK}
    slant = 0 if max(map(len, labels), default=0) < 10 else -40
    return Chart.of(
        "True labels against predicted ones",
        data=data(pd.DataFrame(cells)),
        width={"step": _CELL},
        height={"step": _CELL},
        encoding={
            "x": name("predicted", "Predicted", axis={"labelAngle": slant}),
            "y": name("label", "True"),
        },
        layer=[
            layer({"type": "rect", "stroke": "white", "strokeWidth": 2}, color=shade),
            layer({"type": "text", "fontSize": 14}, text=number("count", format=","), color=ink),
        ],
    )


def cost_curve(curve: pd.DataFrame) -> Chart:
    """The total cost at each threshold, from `Costs.curve`, with the least marked."""
    require(curve, "threshold", "cost", source="Costs.curve")
    least = curve.nsmallest(1, "cost")
    notes = [f"Least cost: {row.cost:,.6g} at {row.threshold:.2f}" for row in least.itertuples()]
    mark = layer({"type": "circle", "size": 90, "color": ORANGE, "opacity": 1})
    note = layer({"type": "text", "dy": 18, "color": ORANGE, "fontSize": 12}, text=name("note"))
    return Chart.of(
        "Total cost at each threshold",
        data=data(curve[["threshold", "cost"]]),
        width=WIDTH,
        height=280,
        encoding={
            "x": number("threshold", "Threshold", scale={"domain": [0, 1]}, axis={"tickCount": 5}),
            "y": number("cost", "Total cost", axis=GRID),
        },
        layer=[
            layer({"type": "line", "strokeJoin": "round"}),
            {"data": data(least.assign(note=notes)), "layer": [mark, note]},
        ],
    )


def dendrogram(merges: pd.DataFrame, labels: Iterable[object]) -> Chart:
    """The tree of `linkage`. `labels` name the texts: the index of the table of `delta`."""
    from scipy.cluster import hierarchy

    columns = ["left", "right", "distance", "size"]
    require(merges, *columns, source="litkit.classify.linkage")
    names = list(map(str, labels))
    if len(names) != len(merges) + 1:
        raise LitkitError(f"The tree joins {len(merges) + 1} texts, but has {len(names)} labels.")
    tree = hierarchy.dendrogram(merges[columns].to_numpy(float), labels=names, no_plot=True)
    # SciPy stands its leaves at 5, 15, 25 and so on, and gives each merge as a path of 4 points.
    y, x = np.array(tree["icoord"]) * ROW / 10, np.array(tree["dcoord"])
    ends = {"distance": x[:, :-1], "x2": x[:, 1:], "y": y[:, :-1], "y2": y[:, 1:]}
    lines = pd.DataFrame({key: values.ravel() for key, values in ends.items()})
    leaves = pd.DataFrame({"label": tree["ivl"], "y": (np.arange(len(names)) + 0.5) * ROW})
    branches = layer(
        {"type": "rule", "color": BLUE, "strokeWidth": 1.4, "strokeCap": "square"},
        x=number("distance", "Distance", axis={"tickCount": 6}),
        x2={"field": "x2"},
        y2={"field": "y2"},
    )
    text = {"type": "text", "align": "right", "x": -6, "color": INK, "fontSize": 12}
    return Chart.of(
        "Texts clustered by the distance between them",
        width=420,
        height=ROW * len(names),
        encoding={"y": number("y", scale=None)},
        layer=[
            branches | {"data": data(lines)},
            layer(text, text=name("label")) | {"data": data(leaves)},
        ],
    )
