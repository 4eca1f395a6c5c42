"""Commands over many books: corpus and compare."""

from __future__ import annotations

import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from enum import StrEnum
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer

import spacy_litkit as litkit

from .books import ConfigOption
from .printing import Format, FormatOption, plain, print_table, progress_console

if TYPE_CHECKING:
    from ..corpus import Progress

app = typer.Typer()
_INTERRUPTED = 130
_LOG_SECONDS = 10  # between lines of progress, where there is no terminal for a bar


class Show(StrEnum):
    figures = "figures"
    counts = "counts"
    tfidf = "tfidf"
    keyness = "keyness"
    topics = "topics"
    topic_shares = "topic-shares"
    delta = "delta"
    arcs = "arcs"


@app.command()
def corpus(
    books: Annotated[
        list[str], typer.Argument(help="Folders, files, globs, pg:IDs, or files that list those.")
    ],
    out: Annotated[Path, typer.Option(help="The folder for the results.")],
    config: ConfigOption = "default",
    jobs: Annotated[
        int | None, typer.Option("--jobs", "-j", min=1, help="Processes; by default, one a core.")
    ] = None,
    scheduler: Annotated[
        str | None, typer.Option(metavar="ADDRESS", help="Run on this Dask cluster instead.")
    ] = None,
    reports: Annotated[bool, typer.Option("--reports", help="Write each book's report.")] = False,
    prune: Annotated[
        bool, typer.Option("--prune", help="Delete the results of books not given now.")
    ] = False,
) -> None:
    """Analyse many books into Parquet tables. Run it again to resume or to add books."""
    options: dict[str, Any] = {"jobs": jobs, "scheduler": scheduler, "reports": reports}
    try:
        with _progress_shown() as show:
            done = litkit.corpus.run(
                books, out, config=config, prune=prune, on_progress=show, **options
            )
    except KeyboardInterrupt:
        progress_console.print("Interrupted. Run the same command to resume.")
        raise typer.Exit(_INTERRUPTED) from None
    print(*map(plain, _summary(done, out, pruned=prune)), sep="\n")
    raise typer.Exit(1 if done.failed else 0)


@app.command()
def compare(
    folder: Annotated[Path, typer.Argument(metavar="DIR", help="The --out of `litkit corpus`.")],
    show: Annotated[Show, typer.Option(case_sensitive=False, help="What to print.")] = Show.figures,
    by: Annotated[
        str, typer.Option(help="book, author, folder, another column of books, or all.")
    ] = "book",
    n: Annotated[int, typer.Option(help="Words in a phrase: for counts, tfidf, keyness.")] = 1,
    top: Annotated[int, typer.Option(help="Terms for each group or topic.")] = 10,
    count: Annotated[int, typer.Option(help="How many topics to find.")] = 10,
    names: Annotated[bool, typer.Option(help="Count proper names too.")] = True,
    format: FormatOption = Format.table,
) -> None:
    """Compare the books of a corpus, or groups of them. Try --by author."""
    across, group = litkit.corpus, None if by.lower() == "all" else by.lower()
    counting: dict[str, Any] = {"top": top, "words": litkit.WordFilter(keep_names=names)}
    tables = {
        Show.figures: lambda: across.compare(folder, by=group),
        Show.counts: lambda: across.counts(folder, n, by=group, **counting),
        Show.tfidf: lambda: across.distinctive_words(folder, n, by=group, **counting),
        Show.keyness: lambda: across.keyness(folder, n, by=group, **counting),
        Show.topics: lambda: across.topics(folder, count, by=group, top=top).terms,
        Show.topic_shares: lambda: across.topics(folder, count, by=group).shares,
        Show.delta: lambda: across.delta(folder, by=group).reset_index(),
        Show.arcs: lambda: across.arcs(folder, by=group),
    }
    with progress_console.status("Comparing"):
        table = tables[show]()
    print_table(table, format)


@contextmanager
def _progress_shown() -> Iterator[Callable[[Progress], None]]:
    from rich import progress

    columns = (
        progress.BarColumn(),
        progress.MofNCompleteColumn(),
        "books",
        progress.TimeElapsedColumn(),
    )
    logged = float("-inf")

    def show(done: Progress) -> None:
        nonlocal logged
        bar.update(task, completed=done.finished, total=done.total)
        if bar.disable and time.monotonic() > logged + _LOG_SECONDS:
            logged = time.monotonic()
            progress_console.print(f"{done.finished:,} of {done.total:,} books")

    hidden = not progress_console.is_terminal
    with progress.Progress(
        *columns, console=progress_console, transient=True, disable=hidden, refresh_per_second=2
    ) as bar:
        task = bar.add_task("", total=None)
        yield show


def _summary(done: Progress, out: Path, *, pruned: bool) -> Iterator[str]:
    yield (
        f"{len(done.analysed):,} analysed, {len(done.unchanged):,} unchanged, "
        f"{len(done.failed):,} failed"
    )
    for name, cause in sorted(done.failed.items()):
        yield f"  {name}: {cause}"
    if done.absent:
        fate = "deleted" if pruned else "kept; --prune deletes their results"
        yield f"{len(done.absent):,} from earlier runs and not given now: {fate}"
    yield f"The tables are in {out}. Open {out / 'index.html'}"
