"""What the commands on words share: a book, a selection, a word filter and a way to print."""

from dataclasses import dataclass, replace
from enum import StrEnum
from typing import TYPE_CHECKING, Annotated, Any

import typer

from .books import BookArgument, CastOption, ConfigOption, open_book
from .printing import Format, FormatOption, print_table, progress_console
from .selecting import (
    AboutOption,
    ByOption,
    ChapterOption,
    Grouping,
    ModeOption,
    SpeakerOption,
    selected,
    unneeded,
)

if TYPE_CHECKING:
    import pandas as pd

    from ..analysis.selection import Selection
    from ..analysis.terms import WordFilter

ROWS_SHOWN = 20
_SENTIMENT = ["litkit_vader", "litkit_textblob", "litkit_transformer"]


# Not a class, where "lower" would hide the method of str.
Form = StrEnum("Form", ["text", "lower", "lemma", "stem"])


def _option(help: str, *names: str) -> Any:
    return typer.Option(
        *names, help=help, case_sensitive=False, show_default=False, rich_help_panel="Word filter"
    )


@dataclass
class Filter:
    """The fields of a WordFilter. One that is left out keeps the command's default."""

    form: Annotated[Form | None, _option("What a term is.")] = None
    pos: Annotated[str | None, _option("Only these parts of speech: ADJ,ADV.")] = None
    stop_words: Annotated[str | None, _option("More words to drop: say,go.")] = None
    min_length: Annotated[int | None, _option("Drop shorter words.")] = None
    keep_function_words: Annotated[
        bool | None, _option("Keep the, of, was.", "--function-words/--no-function-words")
    ] = None
    keep_punctuation: Annotated[
        bool | None, _option("Keep marks.", "--punctuation/--no-punctuation")
    ] = None
    keep_negations: Annotated[bool | None, _option("Keep not, never.", "--negations")] = None
    keep_names: Annotated[bool | None, _option("Keep proper nouns.", "--names/--no-names")] = None

    def over(self, default: "WordFilter") -> "WordFilter":
        given = {name: value for name, value in vars(self).items() if value is not None}
        for name in given.keys() & {"pos", "stop_words"}:
            given[name] = given[name].replace(",", " ").replace(";", " ").split()
        return replace(default, **given)


@dataclass
class Book:
    """A book, and the part of it to analyse."""

    book: BookArgument
    chapter: ChapterOption = None
    speaker: SpeakerOption = None
    mode: ModeOption = None
    about: AboutOption = None
    config: ConfigOption = "default"
    cast: CastOption = None

    def open(self, words: "WordFilter", by: Grouping | None = None) -> "Selection":
        """The selection, from only the components that it, the filter and the grouping need."""
        spare = unneeded(self.speaker, self.mode, self.about, by)
        if "litkit_characters" in spare and not words.needs:
            spare += ["litkit_tagger", "litkit_model", "litkit_lemmatizer"]
        doc = open_book(self.book, self.config, self.cast, exclude=spare + _SENTIMENT)
        return selected(doc, self.chapter, self.speaker, self.mode, self.about)


@dataclass
class Output:
    """How to group and print a table."""

    by: ByOption = None
    top: Annotated[
        int | None,
        typer.Option(min=1, help=f"Rows for each group: {ROWS_SHOWN} in a table, all in a file."),
    ] = None
    format: FormatOption = Format.table

    def print(self, table: "pd.DataFrame") -> None:
        top = self.top or (ROWS_SHOWN if self.format is Format.table else len(table))
        shown = (table.groupby(self.by.value) if self.by else table).head(top)
        print_table(shown, self.format)
        if table.empty:
            progress_console.print("Nothing was found.")
        elif len(shown) < len(table) and not self.top:
            progress_console.print(f"{len(shown):,} of {len(table):,} rows. --top shows more.")
