"""The `sentiment` command."""

from __future__ import annotations

from enum import StrEnum
from functools import partial
from typing import TYPE_CHECKING, Annotated, Any

import typer

import spacy_litkit as litkit

from ..errors import LitkitError
from .books import BookArgument, CastOption, ConfigOption, open_book
from .printing import Format, FormatOption, print_table, progress_console
from .selecting import AboutOption, ByOption, ChapterOption, ModeOption, SpeakerOption, selected

if TYPE_CHECKING:
    from spacy.tokens import Doc

app = typer.Typer()


class Show(StrEnum):
    means = "means"
    sentences = "sentences"
    extremes = "extremes"
    arc = "arc"
    characters = "characters"
    pairs = "pairs"
    addressed = "addressed"
    comparison = "comparison"


class Method(StrEnum):
    vader = "vader"
    textblob = "textblob"
    transformer = "transformer"


_scoring = partial(typer.Option, rich_help_panel="Scoring")


@app.command()
def sentiment(
    book: BookArgument,
    show: Annotated[
        Show, typer.Option(case_sensitive=False, metavar="TABLE", help=f"{', '.join(Show)}.")
    ] = Show.means,
    top: Annotated[int, typer.Option(min=1, help="How many extremes of each kind.")] = 5,
    window: Annotated[
        float | None, typer.Option(help="The share of the text behind each point of an arc.")
    ] = None,
    scorer: Annotated[
        Method | None, _scoring(case_sensitive=False, help="Use this scorer, or compare with it.")
    ] = None,
    mend: Annotated[bool | None, _scoring(help="Mend VADER's faults, as is usual.")] = None,
    threshold: Annotated[float | None, _scoring(help="The weakest score with a label.")] = None,
    model: Annotated[str | None, _scoring(help="The transformer's name or folder.")] = None,
    chapter: ChapterOption = None,
    speaker: SpeakerOption = None,
    mode: ModeOption = None,
    about: AboutOption = None,
    by: ByOption = None,
    config: ConfigOption = "default",
    cast: CastOption = None,
    format: FormatOption = Format.table,
) -> None:
    """Sentiment on average, by sentence, as an arc, or around characters. Try --by chapter."""
    scorer = scorer or (Method.transformer if model else None)
    if mend is not None and scorer not in (None, Method.vader):
        raise LitkitError("--mend and --no-mend apply only to --scorer vader.")
    if model and scorer is not Method.transformer:
        raise LitkitError("--model applies only to --scorer transformer.")
    if by and show is Show.comparison:
        raise LitkitError("A comparison takes no --by. Narrow it with --chapter or --speaker.")
    doc = open_book(book, config, cast)
    text = selected(doc, chapter, speaker, mode, about)
    name = _score(doc, scorer, _given(mend=mend, threshold=threshold, model=model))
    if show is Show.comparison:
        return print_table(litkit.compare_arcs(text, **_given(window=window)), format)
    analyses: dict[Show, Any] = {
        Show.means: litkit.mean_sentiment,
        Show.sentences: litkit.sentence_sentiment,
        Show.extremes: partial(litkit.extreme_sentences, n=top),
        Show.arc: partial(litkit.arc, **_given(window=window)),
        Show.characters: litkit.character_sentiment,
        Show.pairs: litkit.pair_sentiment,
        Show.addressed: partial(litkit.pair_sentiment, relation="speech"),
    }
    table = analyses[show](text, by=by, scorer=name)
    if format is Format.table and not table.empty:  # a terminal has no room for every measure
        table = table.drop(columns=["end", "neg", "neu", "pos", "polarity"], errors="ignore")
        table = table.rename(columns=lambda column: column.removeprefix("share_"))
    return print_table(table, format)


def _given(**options: Any) -> dict[str, Any]:
    return {name: value for name, value in options.items() if value is not None}


def _score(doc: Doc, method: Method | None, settings: dict[str, Any]) -> str | None:
    """Score the Doc unless it has the scores asked for, and give the name of their scorer."""
    import spacy

    from ..annotations.sentiment import Sentiment

    sentiment = Sentiment.get(doc)
    if sentiment is not None and not settings and (method is None or method in sentiment.scorers):
        return method and method.value
    name = (method or Method.vader).value
    with progress_console.status("Scoring"):
        spacy.blank("en").add_pipe(f"litkit_{name}", config=settings)(doc)
    return name
