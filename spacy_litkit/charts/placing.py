"""Room for labels, so that none covers another.

Vega's own label and word-cloud layouts need a browser's canvas, and so cannot make a saved chart.
"""

from unicodedata import east_asian_width

import numpy as np

from ..annotations.layer import Floats

# Widths in ems, rounded up from those of the theme's font.
_LETTERS = {" .,:;'!ijlftI": 0.28, "r-()": 0.34, "cksvxyzJ": 0.5, "w": 0.73, "mM": 0.84, "W—@": 1.0}
_WIDTHS = {letter: width for letters, width in _LETTERS.items() for letter in letters}
_LOWER, _UPPER, _WIDE = 0.56, 0.74, 1.0

_GOLDEN_ANGLE = np.pi * (3 - np.sqrt(5))
_SPACING = 3.0  # the spots that are tried lie about twice this far apart
_BATCH = 512
_FLATTENING = np.array([1.45, 0.7])  # labels are wide, and so are pages


def text_width(text: str) -> float:
    """About how many ems a line takes."""
    return sum(_WIDTHS.get(letter) or _guess(letter) for letter in text)


def place(wanted: Floats, sizes: Floats, width: float = np.inf) -> Floats:
    """The centre of each box in turn: the free spot that is nearest to the one it wants.

    Boxes keep within `width`, around x = 0, unless they are wider themselves.
    """
    centres = np.empty((len(sizes), 2))
    for box in range(len(sizes)):
        clearance = (sizes[:box] + sizes[box]) / 2
        leeway = max((width - sizes[box, 0]) / 2, _SPACING)
        centres[box] = _free_spot(wanted[box], centres[:box], clearance, leeway)
    return centres


def framed(centres: Floats, sizes: Floats) -> tuple[Floats, dict[str, int]]:
    """The centres measured from the top left of all the boxes, and the size that holds them."""
    if not len(centres):
        return centres, {"width": 1, "height": 1}
    centres = centres - (centres - sizes / 2).min(axis=0)
    width, height = np.ceil((centres + sizes / 2).max(axis=0)).astype(int).tolist()
    return centres, {"width": width, "height": height}


def _free_spot(wanted: Floats, taken: Floats, clearance: Floats, leeway: float) -> Floats:
    """Walk out along a sunflower spiral, which covers the plane evenly."""
    steps = np.arange(_BATCH)
    while True:
        turns = _SPACING * np.sqrt(steps) * np.exp(1j * _GOLDEN_ANGLE * steps)
        spots = wanted + np.column_stack([turns.real, turns.imag]) * _FLATTENING
        across, down = (np.abs(spots[:, [i]] - taken[:, i]) < clearance[:, i] for i in (0, 1))
        free = ~((across & down).any(axis=1) | (np.abs(spots[:, 0]) > leeway))
        if free.any():
            return spots[free.argmax()]
        steps += _BATCH


def _guess(letter: str) -> float:
    if east_asian_width(letter) in "WF":
        return _WIDE
    return _UPPER if letter.isupper() else _LOWER
