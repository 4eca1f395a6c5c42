"""A smooth curve through a run of scores, with its uncertainty.

The method is LOESS: at each point, a line fitted to the nearest scores, weighted by nearness. A
moving average pads or sags at the ends, and a Fourier filter bends the end towards the start. A
line follows a trend to the last sentence, and the band widens there instead.
"""

from math import ceil

import numpy as np
import pandas as pd
from numpy.typing import ArrayLike
from scipy.special import stdtrit

from ...annotations.layer import Floats
from ...errors import LitkitError

POINTS = 101
WINDOW = 0.15
CONFIDENCE = 0.95
_MIN_NEIGHBOURS = 10
_LINE_PARAMETERS = 2
_MAX_AUTOCORRELATION = 0.9


def smooth(scores: ArrayLike, *, points: int = POINTS, window: float = WINDOW) -> pd.DataFrame:
    """`position` from 0 to 1, the smoothed `compound`, and its 95% band from `low` to `high`.

    Each point rests on the nearest `window` of the scores, as a share of them all.
    """
    if points < 2:
        raise LitkitError(f"An arc needs 2 points or more, not {points}.")
    if not 0 < window <= 1:
        raise LitkitError(f"window is a share of the text, above 0 and at most 1, not {window}.")
    values = np.asarray(scores, np.float64)
    if not np.isfinite(values).all():
        raise LitkitError("Some scores are missing. Drop those rows before smoothing.")
    if not len(values):
        return pd.DataFrame(columns=["position", "compound", "low", "high"], dtype=np.float64)

    position = np.arange(points) / (points - 1)
    size = min(max(ceil(window * len(values)), _MIN_NEIGHBOURS), len(values))
    fits = np.array([_fit(values, at, size) for at in position * (len(values) - 1)])
    level, leverage, freedom, variance, covariance = fits.T
    reach = margin(np.sqrt(leverage * _noise(variance.mean(), covariance.mean())), freedom)
    curve = np.clip(level, values.min(), values.max())
    limit = max(np.abs(values).max(), 1)
    low, high = np.clip([curve - reach, curve + reach], -limit, limit)
    return pd.DataFrame({"position": position, "compound": curve, "low": low, "high": high})


def margin(standard_error: Floats, freedom: ArrayLike) -> Floats:
    """Half the width of a confidence interval, by Student's t. Null with no degree of freedom."""
    return standard_error * stdtrit(freedom, (1 + CONFIDENCE) / 2)


def _fit(values: Floats, at: float, size: int) -> tuple[float, ...]:
    """The local line's level; its variance for unit noise; the degrees of freedom left; and the
    variance and neighbour-to-neighbour covariance of the scores about it."""
    first = int(np.clip(round(at - (size - 1) / 2), 0, len(values) - size))
    near, offset = values[first : first + size], np.arange(first, first + size) - at
    if size <= _LINE_PARAMETERS:
        return np.interp(0, offset, near), np.nan, 0, np.nan, np.nan
    weight = (1 - (np.abs(offset) / (np.abs(offset).max() + 1)) ** 3) ** 3
    weight /= weight.sum()
    centre = weight @ offset
    tilt = weight * (offset - centre) / (weight @ (offset - centre) ** 2)
    share = weight - centre * tilt  # of each score in the line's level at `at`
    level = share @ near
    residual = near - level - (tilt @ near) * offset
    count = 1 / (weight @ weight)
    freedom = max(count - _LINE_PARAMETERS, 1)
    variance = weight @ residual**2
    covariance = weight[1:] @ (residual[1:] * residual[:-1])
    return level, share @ share, freedom, variance * count / freedom, covariance


def _noise(variance: float, covariance: float) -> float:
    """The variance, widened because a sentence tends to feel like the one before it."""
    likeness = np.clip(covariance / variance, 0, _MAX_AUTOCORRELATION) if variance > 0 else 0
    return variance * (1 + likeness) / (1 - likeness)
