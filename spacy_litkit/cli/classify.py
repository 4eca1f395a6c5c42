"""`litkit classify` and `litkit authorship`."""

from __future__ import annotations

import json
import re
from dataclasses import replace
from pathlib import Path
from textwrap import shorten
from typing import TYPE_CHECKING, Annotated, Any

import typer

from .. import classify
from ..errors import LitkitError
from .authorship import authorship
from .printing import Format, FormatOption, plain, print_table, progress_console

if TYPE_CHECKING:
    import pandas as pd
    from sklearn.pipeline import Pipeline

    from ..classify import Costs, Evaluation

app = typer.Typer()
commands = typer.Typer(help="Train, evaluate and run text classifiers.", no_args_is_help=True)
app.add_typer(commands, name="classify")
app.command()(authorship)

_DATA_HELP = "A CSV, TSV or JSON Lines file, or a folder with a subfolder for each label."
_MODELS = "nb-logistic, tfidf-logistic or tfidf-nb."
_NGRAM_RANGE = re.compile(r"(?:(\d{1,3})\s*[-–,]\s*)?(\d{1,3})")
_TERMS_SHOWN = 10
_OPENING = 50  # characters of a text that a terminal shows


def _option(panel: str, help: str) -> Any:
    return typer.Option(help=help, rich_help_panel=panel)


Data = Annotated[Path, typer.Argument(metavar="DATA", help=_DATA_HELP)]
TextColumn = Annotated[str, _option("Data", "The column of texts.")]
LabelColumn = Annotated[str, _option("Data", "The column of labels.")]
GroupColumn = Annotated[
    str | None, _option("Data", "Texts that share a value here stay in one fold.")
]
Model = Annotated[str, _option("Model", _MODELS)]
Ngrams = Annotated[str, _option("Model", "The sizes of n-grams: 2 means 1-2.")]
Form = Annotated[str, _option("Model", "Terms as text, lower, lemma or stem.")]
MinDf = Annotated[int, _option("Model", "Drop n-grams that fewer texts hold.")]
MaxFeatures = Annotated[int | None, _option("Model", "Keep only this many, the commonest.")]
Folds = Annotated[int, _option("Folds", "How many folds.")]
Seed = Annotated[
    int, typer.Option(help="Shuffles the folds.", min=0, max=2**32 - 1, rich_help_panel="Folds")
]
Positive = Annotated[
    str | None, _option("Threshold", "Find the threshold of least cost for this label.")
]
MissCost = Annotated[float, _option("Threshold", "The cost of missing that label.")]
FalseAlarmCost = Annotated[float, _option("Threshold", "The cost of giving it wrongly.")]


@commands.command()
def train(
    data: Data,
    out: Annotated[Path, typer.Option(help="The model file to write, such as model.npz.")],
    text_column: TextColumn = "text",
    label_column: LabelColumn = "label",
    group_column: GroupColumn = None,
    model: Model = "nb-logistic",
    ngrams: Ngrams = "1-2",
    form: Form = "lower",
    min_df: MinDf = 1,
    max_features: MaxFeatures = None,
    positive: Positive = None,
    miss_cost: MissCost = 1.0,
    false_alarm_cost: FalseAlarmCost = 1.0,
    folds: Folds = 5,
    seed: Seed = 42,
    format: FormatOption = Format.table,
) -> None:
    """Learn from labelled texts, save the model, and list each label's strongest terms."""
    if out.is_dir() or (out.exists() and out.suffix.lower() != ".npz"):
        raise LitkitError(f"{out} exists and is not an .npz file. Give --out another path.")
    texts, labels, groups = _examples(data, text_column, label_column, group_column)
    pipeline = _pipeline(model, ngrams, form, min_df, max_features)
    costs = _costs(positive, miss_cost, false_alarm_cost)
    with progress_console.status("Training"):
        classifier = classify.train(
            texts, labels, pipeline, costs=costs, folds=folds, groups=groups, seed=seed
        )
    classify.save(classifier, out)
    print_table(classifier.top_features(_TERMS_SHOWN), format)
    threshold = "" if costs is None else f", with the threshold {classifier.threshold:.3f}"
    typer.echo(f"Learned from {len(texts):,} texts and saved {out}{threshold}.", err=True)


@commands.command()
def evaluate(
    data: Data,
    text_column: TextColumn = "text",
    label_column: LabelColumn = "label",
    group_column: GroupColumn = None,
    model: Model = "nb-logistic",
    ngrams: Ngrams = "1-2",
    form: Form = "lower",
    min_df: MinDf = 1,
    max_features: MaxFeatures = None,
    positive: Positive = None,
    miss_cost: MissCost = 1.0,
    false_alarm_cost: FalseAlarmCost = 1.0,
    folds: Folds = 5,
    test_size: Annotated[
        float | None, _option("Folds", "Hold out this share once, in place of folds.")
    ] = None,
    seed: Seed = 42,
    format: FormatOption = Format.table,
) -> None:
    """Score a model on texts that it did not learn from."""
    texts, labels, groups = _examples(data, text_column, label_column, group_column)
    pipeline = _pipeline(model, ngrams, form, min_df, max_features)
    costs = _costs(positive, miss_cost, false_alarm_cost)
    with progress_console.status("Evaluating"):
        evaluation = classify.evaluate(
            texts, labels, pipeline, folds=folds, test_size=test_size, groups=groups, seed=seed
        )
    _print_evaluation(evaluation, costs.best(evaluation) if costs else {}, format)


@commands.command()
def compare(
    data: Data,
    text_column: TextColumn = "text",
    label_column: LabelColumn = "label",
    group_column: GroupColumn = None,
    model: Annotated[list[str] | None, _option("Model", f"{_MODELS} Repeat it for more.")] = None,
    ngrams: Annotated[
        list[str] | None, _option("Model", "Such as 1-2. Repeat it for more.")
    ] = None,
    transformer: Annotated[
        str | None, _option("Model", "Also score this pretrained sentiment model.")
    ] = None,
    positive: Annotated[str | None, _option("Model", "The favourable label, for it.")] = None,
    folds: Folds = 5,
    seed: Seed = 42,
    format: FormatOption = Format.table,
) -> None:
    """Score models and n-gram ranges on the same folds."""
    texts, labels, groups = _examples(data, text_column, label_column, group_column)
    options: dict[str, Any] = {"transformer": transformer, "positive": positive}
    if model:
        options["models"] = model
    if ngrams:
        options["ngram_ranges"] = list(map(_ngram_range, ngrams))
    with progress_console.status("Comparing"):
        table = classify.compare(texts, labels, folds=folds, groups=groups, seed=seed, **options)
    print_table(table, format)


@commands.command()
def predict(
    model: Annotated[Path, typer.Argument(metavar="MODEL", help="A file that train wrote.")],
    data: Annotated[
        Path | None,
        typer.Argument(metavar="[DATA]", help="A CSV, TSV or JSON Lines file, or a folder."),
    ] = None,
    text: Annotated[
        list[str] | None,
        typer.Option(help="A text to label, in place of DATA. Repeat it for more."),
    ] = None,
    text_column: TextColumn = "text",
    explain: Annotated[
        int, typer.Option(min=0, help="List this many of the terms that drove each label.")
    ] = 0,
    format: FormatOption = Format.table,
) -> None:
    """Label texts, with the probability of each class."""
    import pandas as pd

    if (data is None) == (not text):
        raise LitkitError("Give either DATA or --text.")
    classifier = classify.load(model)
    if data is None:
        table = pd.DataFrame({"text": text})
        if not all(table["text"].str.strip()):
            raise LitkitError("--text is empty.")
    else:
        table = classify.read_examples(data, text=text_column, label=None)
    texts = table.pop("text")
    table = table.join(classifier.predict(texts))
    if explain:
        explained = (classifier.explain(one, top=explain) for one in texts)
        table["terms"] = [
            [f"{row.term} ({row.contribution:+.2f})" for row in terms.itertuples()]
            for terms in explained
        ]
    table["text"] = texts.map(_opening) if format is Format.table else texts
    print_table(table, format)


def _examples(
    data: Path, text: str, label: str, group: str | None
) -> tuple[pd.Series, pd.Series, pd.Series | None]:
    table = classify.read_examples(data, text=text, label=label, group=group)
    return table["text"], table["label"], table.get("group")


def _pipeline(model: str, ngrams: str, form: str, min_df: int, most: int | None) -> Pipeline:
    words = replace(classify.recipe(model)["terms"].words, form=form.lower())
    limit = {} if most is None else {"max_features": most}
    ngram_range = _ngram_range(ngrams)
    return classify.recipe(model, words=words, ngram_range=ngram_range, min_df=min_df, **limit)


def _ngram_range(option: str) -> tuple[int, int]:
    match = _NGRAM_RANGE.fullmatch(option.strip())
    if match is None:
        raise LitkitError(f"--ngrams takes sizes such as 2 or 1-3, not {option!r}.")
    return int(match[1] or 1), int(match[2])


def _costs(positive: str | None, miss: float, false_alarm: float) -> Costs | None:
    if positive is not None:
        return classify.Costs(positive, miss=miss, false_alarm=false_alarm)
    if miss != false_alarm:
        raise LitkitError("Costs need --positive, the label that they are about.")
    return None


def _opening(text: str) -> str:
    return shorten(text[: 2 * _OPENING], _OPENING, placeholder="…")


def _print_evaluation(evaluation: Evaluation, least_cost: dict[str, float], format: Format) -> None:
    summary = {**evaluation.summary(), **least_cost}
    if format is Format.csv:
        print_table(evaluation.by_class.assign(**summary), format)
    elif format is Format.json:
        details = {
            "texts": len(evaluation.rows),
            "labels": evaluation.classes,
            "by_class": evaluation.by_class.to_dict("records"),
            "confusion": evaluation.confusion.to_numpy().tolist(),
            "folds": evaluation.folds.to_dict("records"),
        }
        print(json.dumps(summary | details, ensure_ascii=False))
    else:
        folds = len(evaluation.folds)
        spread = f" ± {evaluation.macro_f1_std:.3f} over {folds} folds" if folds > 1 else ""
        print(f"Macro F1 {evaluation.macro_f1:.3f}{spread}, accuracy {evaluation.accuracy:.3f}\n")
        print_table(evaluation.by_class)
        print()
        print_table(evaluation.confusion.add_prefix("predicted ").reset_index())
        if least_cost:
            print("\nLeast cost:", ", ".join(f"{k} {plain(v)}" for k, v in least_cost.items()))
