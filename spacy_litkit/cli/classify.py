"""`litkit classify` and `litkit authorship`."""

import json
from pathlib import Path
from textwrap import shorten
from typing import TYPE_CHECKING, Annotated

import typer

from .. import classify
from ..errors import LitkitError
from .authorship import authorship
from .bundles import with_shared_options
from .learning import MODELS, Examples, Folds, Recipe, TextColumn, Threshold, ngram_range, option
from .printing import Format, FormatOption, plain, print_table, progress_console

if TYPE_CHECKING:
    from ..classify import Evaluation

app = typer.Typer()
commands = typer.Typer(help="Train, evaluate and run text classifiers.", no_args_is_help=True)
app.add_typer(commands, name="classify")
app.command()(authorship)

_TERMS_SHOWN = 10
_OPENING = 50  # characters of a text that a terminal shows


@commands.command()
@with_shared_options
def train(
    examples: Examples,
    out: Annotated[Path, typer.Option(help="The model file to write, such as model.npz.")],
    recipe: Recipe,
    threshold: Threshold,
    folds: Folds,
    format: FormatOption = Format.table,
) -> None:
    """Learn from labelled texts, save the model, and list each label's strongest terms."""
    _check_replaceable(out)
    data, pipeline, costs = examples.read(), recipe.pipeline(), threshold.costs()
    with progress_console.status("Training"):
        classifier = classify.train(**data, model=pipeline, costs=costs, **vars(folds))
    classify.save(classifier, out)
    print_table(classifier.top_features(_TERMS_SHOWN), format)
    chosen = "" if costs is None else f", with the threshold {classifier.threshold:.3f}"
    message = f"Learned from {len(data['texts']):,} texts and saved {out}{chosen}."
    typer.echo(plain(message), err=True)


@commands.command()
@with_shared_options
def evaluate(
    examples: Examples,
    recipe: Recipe,
    threshold: Threshold,
    folds: Folds,
    test_size: Annotated[
        float | None, option("Folds", "Hold out this share once, in place of folds.")
    ] = None,
    format: FormatOption = Format.table,
) -> None:
    """Score a model on texts that it did not learn from."""
    data, pipeline, costs = examples.read(), recipe.pipeline(), threshold.costs()
    with progress_console.status("Evaluating"):
        evaluation = classify.evaluate(**data, model=pipeline, test_size=test_size, **vars(folds))
    _print_evaluation(evaluation, costs.best(evaluation) if costs else {}, format)


@commands.command()
@with_shared_options
def compare(
    examples: Examples,
    folds: Folds,
    model: Annotated[list[str] | None, option("Model", f"{MODELS} Repeat it for more.")] = None,
    ngrams: Annotated[list[str] | None, option("Model", "Such as 1-2. Repeat it for more.")] = None,
    transformer: Annotated[
        str | None, option("Model", "Also score this pretrained sentiment model.")
    ] = None,
    positive: Annotated[str | None, option("Model", "The favourable label, for it.")] = None,
    format: FormatOption = Format.table,
) -> None:
    """Score models and n-gram ranges on the same folds."""
    options = examples.read() | vars(folds)
    if model:
        options["models"] = model
    if ngrams:
        options["ngram_ranges"] = list(map(ngram_range, ngrams))
    with progress_console.status("Comparing"):
        table = classify.compare(**options, transformer=transformer, positive=positive)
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
        table = pd.DataFrame(
            {"text": [one.encode(errors="replace").decode() for one in text or ()]}
        )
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


def _check_replaceable(out: Path) -> None:
    """An earlier model may be replaced, and nothing else."""
    try:
        if out.exists():
            classify.load(out)
    except LitkitError:
        raise LitkitError(f"{out} exists and is not a model. Give --out another path.") from None


def _opening(text: str) -> str:
    return shorten(text[: 2 * _OPENING], _OPENING, placeholder="…")


def _print_evaluation(
    evaluation: "Evaluation", least_cost: dict[str, float], format: Format
) -> None:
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
