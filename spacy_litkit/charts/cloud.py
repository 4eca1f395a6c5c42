"""A word cloud."""

import numpy as np
import pandas as pd

from ..analysis.options import at_least
from .chart import Chart
from .parts import data, layer, name, number, once_each, pickable, require
from .placing import framed, place, text_width
from .theme import BLUE, INK, MUTED, ORANGE

_SMALLEST, _LARGEST = 13, 84  # font sizes
_NARROWEST, _FULL_WIDTH = 200, 1000
_ONCE = 30  # the largest size for a word that occurs once
_AREA = 260_000  # that the words may cover, in square pixels
_LINE_HEIGHT = 1.02
_GAP = 0.3  # in ems
_INKS = [INK, BLUE, ORANGE, MUTED]  # only to tell neighbours apart


def word_cloud(frequencies: pd.DataFrame, *, top: int = 80, width: int = _FULL_WIDTH) -> Chart:
    """The `top` terms of `frequencies` or `ngrams`. A letter's area grows with the count.

    The cloud is at most `width` pixels wide. A narrow one has smaller type, and grows taller.
    """
    at_least(1, top=top)
    at_least(_NARROWEST, width=width)
    require(frequencies, "term", "count", source="litkit.frequencies")
    once_each(frequencies.term)
    words = frequencies[frequencies["count"].between(0, np.inf, "neither")]
    words = words.nlargest(top, "count")[["term", "count"]]
    counts = words["count"].to_numpy(float)
    widths = np.array([text_width(str(term)) for term in words.term]) + _GAP
    scale = min(_LARGEST**2 / counts.max(initial=1), _AREA / max(widths @ counts, 1), _ONCE**2)
    size = np.maximum(np.sqrt(scale * counts * min(width / _FULL_WIDTH, 1)), _SMALLEST)
    boxes = np.column_stack([widths * size, _LINE_HEIGHT * size])
    centres, frame = framed(place(np.zeros_like(boxes), boxes, width), boxes)
    words = words.assign(
        x=centres[:, 0], y=centres[:, 1], size=size, ink=np.resize(_INKS, len(size))
    )
    text = layer(
        {"type": "text", "baseline": "middle"},
        x=number("x", scale=None),
        y=number("y", scale=None),
        size=number("size", scale=None),
        color=name("ink", scale=None),
        text=name("term"),
        tooltip=[name("term", "Term"), number("count", "Count", format=",")],
    )
    return Chart.of(
        "A cloud of the commonest words", data=data(words), **frame, layer=[pickable(text)]
    )
