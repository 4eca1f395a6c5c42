"""Mean sentiment, with its uncertainty."""

import numpy as np
import pandas as pd

from ..grouping import By, Groups, grouped
from ..selection import Text
from .scored import books, scored
from .smoothing import margin


def mean_sentiment(text: Text, *, by: By = None, scorer: str | None = None) -> pd.DataFrame:
    """The mean scores of a text, or of each "chapter", "speaker", "mode" or "book".

    `low` and `high` bound the mean `compound` at 95%. `share_negative` and `share_positive` are the
    shares of sentences with those labels.
    """
    groups = grouped(books(text), by)
    return summary(groups, scored(groups, scorer), [])


def summary(groups: Groups, rows: pd.DataFrame, keys: list[str]) -> pd.DataFrame:
    """The means of scored rows for each group and value of `keys`, the most sentences first."""
    others = [name for name in rows.select_dtypes("float") if name != "compound"]
    shares = {f"share_{label}": rows.label == label for label in ("negative", "positive")}
    each = rows.assign(**shares).groupby(["group", *keys])
    count, mean = each.size(), each.compound.mean()
    reach = margin(each.compound.sem().to_numpy(), count.to_numpy() - 1)
    bounds = {"low": np.maximum(mean - reach, -1), "high": np.minimum(mean + reach, 1)}
    table = pd.DataFrame({"sentences": count, "compound": mean, **bounds})
    table = table.join(each[[*shares, *others]].mean()).reset_index()
    table = table.sort_values(["group", "sentences"], ascending=[True, False], ignore_index=True)
    return groups.label(table.pop("group").to_numpy(), dict(table.items()))
