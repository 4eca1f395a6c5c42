"""The threshold of least cost."""

from dataclasses import KW_ONLY, dataclass
from typing import Any

import numpy as np
import pandas as pd
from sklearn.metrics import roc_curve

from ..errors import LitkitError
from .evaluation import Evaluation
from .labels import class_index

_NEVER = np.nextafter(1, 2)  # a threshold that no probability reaches


@dataclass(frozen=True)
class Costs:
    """What it costs to miss a text of the class `positive`, and to flag a text of another."""

    positive: Any
    _: KW_ONLY
    miss: float = 1.0
    false_alarm: float = 1.0

    def __post_init__(self) -> None:
        if not (0 < self.miss < np.inf and 0 < self.false_alarm < np.inf):
            raise LitkitError(
                f"The costs must be numbers above 0, not {self.miss} and {self.false_alarm}."
            )

    def curve(self, evaluation: Evaluation) -> pd.DataFrame:
        """The held-out misses, false alarms and total cost at each threshold where they turn."""
        column = class_index(evaluation.classes, self.positive)
        wanted, probabilities = evaluation.truth == column, evaluation.probabilities[:, column]
        if np.isnan(probabilities).any():
            raise LitkitError("This model gives no probabilities, so it has no threshold to set.")
        if wanted.all() or not wanted.any():
            raise LitkitError(
                f"The held-out texts must include {self.positive!r} and another class. "
                "Cross-validate instead of splitting once."
            )
        alarm_rate, hit_rate, thresholds = (axis[::-1] for axis in roc_curve(wanted, probabilities))
        misses = np.rint((1 - hit_rate) * wanted.sum()).astype(np.int64)
        false_alarms = np.rint(alarm_rate * (~wanted).sum()).astype(np.int64)
        return pd.DataFrame(
            {
                "threshold": np.minimum(thresholds, _NEVER),
                "misses": misses,
                "false_alarms": false_alarms,
                "cost": misses * float(self.miss) + false_alarms * float(self.false_alarm),
            }
        )

    def best(self, evaluation: Evaluation) -> dict[str, float]:
        """The row of the curve that costs least."""
        curve = self.curve(evaluation)
        (row,) = curve.loc[[curve["cost"].idxmin()]].to_dict("records")
        # The curve's threshold is the very probability of a held-out text. Any value down to the
        # next one costs the same, and the middle of the gap leaves room for new texts.
        probabilities = evaluation.probabilities[:, class_index(evaluation.classes, self.positive)]
        below = probabilities[probabilities < row["threshold"]].max(initial=0)
        middle = max((row["threshold"] + below) / 2, np.nextafter(below, 2))
        return {**row, "threshold": float(min(middle, row["threshold"]))}

    def threshold(self, evaluation: Evaluation) -> float:
        """The probability from which a text should be given the class `positive`."""
        return self.best(evaluation)["threshold"]
