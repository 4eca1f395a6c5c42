"""What the classifiers' commands share: labelled texts, a recipe, folds and a threshold."""

import re
from dataclasses import dataclass, replace
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer

from .. import classify
from ..errors import LitkitError

if TYPE_CHECKING:
    from sklearn.pipeline import Pipeline

MODELS = "nb-logistic, tfidf-logistic or tfidf-nb."
_DATA_HELP = "A CSV, TSV or JSON Lines file, or a folder with a subfolder for each label."
_NGRAM_RANGE = re.compile(r"(?:(\d{1,3})\s*[-–,]\s*)?(\d{1,3})")


def option(panel: str, help: str, **limits: Any) -> Any:
    return typer.Option(help=help, rich_help_panel=panel, **limits)


TextColumn = Annotated[str, option("Data", "The column of texts.")]


@dataclass
class Examples:
    data: Annotated[Path, typer.Argument(metavar="DATA", help=_DATA_HELP)]
    text_column: TextColumn = "text"
    label_column: Annotated[str, option("Data", "The column of labels.")] = "label"
    group_column: Annotated[
        str | None, option("Data", "Texts that share a value here stay in one fold.")
    ] = None

    def read(self) -> dict[str, Any]:
        """The arguments `texts`, `labels` and `groups`."""
        table = classify.read_examples(
            self.data, text=self.text_column, label=self.label_column, group=self.group_column
        )
        return {"texts": table["text"], "labels": table["label"], "groups": table.get("group")}


@dataclass
class Recipe:
    model: Annotated[str, option("Model", MODELS)] = "nb-logistic"
    ngrams: Annotated[str, option("Model", "The sizes of n-grams: 2 means 1-2.")] = "1-2"
    form: Annotated[str, option("Model", "Terms as text, lower, lemma or stem.")] = "lower"
    min_df: Annotated[int, option("Model", "Drop n-grams that fewer texts hold.")] = 1
    max_features: Annotated[int | None, option("Model", "Keep this many, the commonest.")] = None

    def pipeline(self) -> "Pipeline":
        words = replace(classify.recipe(self.model)["terms"].words, form=self.form.lower())
        limit = {} if self.max_features is None else {"max_features": self.max_features}
        sizes = ngram_range(self.ngrams)
        return classify.recipe(
            self.model, words=words, ngram_range=sizes, min_df=self.min_df, **limit
        )


@dataclass
class Folds:
    folds: Annotated[int, option("Folds", "How many folds.")] = 5
    seed: Annotated[int, option("Folds", "Shuffles the folds.", min=0, max=2**32 - 1)] = 42


@dataclass
class Threshold:
    positive: Annotated[
        str | None, option("Threshold", "Find the threshold of least cost for this label.")
    ] = None
    miss_cost: Annotated[float, option("Threshold", "The cost of missing that label.")] = 1.0
    false_alarm_cost: Annotated[float, option("Threshold", "The cost of giving it wrongly.")] = 1.0

    def costs(self) -> "classify.Costs | None":
        miss, false_alarm = self.miss_cost, self.false_alarm_cost
        if self.positive is not None:
            return classify.Costs(self.positive, miss=miss, false_alarm=false_alarm)
        if miss != false_alarm:
            raise LitkitError("Costs need --positive, the label that they are about.")
        return None


def ngram_range(sizes: str) -> tuple[int, int]:
    match = _NGRAM_RANGE.fullmatch(sizes.strip())
    if match is None:
        raise LitkitError(f"--ngrams takes sizes such as 2 or 1-3, not {sizes!r}.")
    return int(match[1] or 1), int(match[2])
