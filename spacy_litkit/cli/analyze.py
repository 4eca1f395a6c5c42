"""Commands over a whole book: analyze, table, network and sample."""

from __future__ import annotations

import sys
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

import spacy_litkit as litkit

from .books import BookArgument, CastOption, ConfigOption, open_book
from .printing import Format, FormatOption, new_file, plain, print_table, progress_console
from .selecting import ChapterOption, selected

if TYPE_CHECKING:
    from spacy.tokens import Doc

app = typer.Typer()
_LEADING_CHARACTERS = 12


@app.command()
def analyze(
    book: BookArgument,
    out: Annotated[Path, typer.Option(help="The folder for the results.")] = Path("out"),
    config: ConfigOption = "default",
    cast: CastOption = None,
    chapter_pattern: Annotated[
        str | None, typer.Option(help="A regular expression for the lines that open chapters.")
    ] = None,
    chapter_length: Annotated[
        int | None, typer.Option(help="Cut chapters of this many words instead.")
    ] = None,
    report: Annotated[bool, typer.Option(help="Write report.html, to open in a browser.")] = True,
) -> None:
    """Analyse a book, and write its report, tables, network, cast file and Doc."""
    if out.exists():  # before the analysis, so that a refusal does not wait for it
        from ..results import output_folder

        output_folder(out, report=report)
    chapters = {"pattern": chapter_pattern, "length": chapter_length}
    doc = open_book(book, config, cast, chapters=chapters)
    with progress_console.status("Writing the results") as status:
        files = litkit.save_results(
            doc, out, report=report, name=_name(book), progress=status.update
        )
    lines = [*_summary(doc), f"Wrote {len(files)} files to {out}"]
    if report:
        lines.append(f"Open {out / 'report.html'} in a browser to explore them")
    print(*map(plain, lines), sep="\n")


@app.command()
def table(
    book: BookArgument,
    name: Annotated[str, typer.Argument(help="chapters, characters, quotes, removed, ...")],
    config: ConfigOption = "default",
    cast: CastOption = None,
    format: FormatOption = Format.table,
) -> None:
    """Print one of a book's tables."""
    print_table(litkit.table(open_book(book, config, cast), name.lower()), format)


@app.command()
def network(
    book: BookArgument,
    unit: Annotated[
        str | None, typer.Option(help="sentence, paragraph, window or conversation.")
    ] = None,
    window: Annotated[int | None, typer.Option(help="The window's length in tokens.")] = None,
    min_weight: Annotated[int, typer.Option(help="Leave out lighter edges.")] = 1,
    chapter: ChapterOption = None,
    save: Annotated[Path | None, new_file("A new .graphml or .gexf file.")] = None,
    config: ConfigOption = "default",
    cast: CastOption = None,
    format: FormatOption = Format.table,
) -> None:
    """Print each character's centrality and community."""
    part = selected(open_book(book, config, cast), chapter)
    graph = litkit.network(part, unit=unit and unit.lower(), window=window, min_weight=min_weight)
    if save:
        litkit.save_network(graph, save)
    print_table(litkit.centrality(graph), format)


@app.command()
def sample() -> None:
    """Print the bundled short story, to try the other commands on."""
    sys.stdout.write(litkit.sample())


def _name(book: str) -> str | None:
    """Standard input has no name, and every saved Doc has the same."""
    return None if book == "-" or Path(book).name == "book.spacy" else Path(book).stem


def _summary(doc: Doc) -> list[str]:
    facts = litkit.overview(doc)
    lines = [" by ".join(filter(None, (facts.title, facts.author)))]
    counts = {
        "chapter": facts.chapters,
        "sentence": facts.sentences,
        "word": facts.words,
        "character": facts.characters,
        "quote": facts.quotes,
    }
    lines.append(
        ", ".join(f"{n:,} {noun}{'s' * (n != 1)}" for noun, n in counts.items() if n is not None)
    )
    if facts.characters:
        cast = litkit.table(doc, "characters").head(_LEADING_CHARACTERS)
        lines.append("Most mentioned: " + ", ".join(cast.character))
    if facts.sentiment is not None:
        lines.append(f"Mean sentiment: {facts.sentiment:+.3f}, on a scale from -1 to +1")
    return list(filter(None, lines))
