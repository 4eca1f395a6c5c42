"""`litkit authorship`."""

from pathlib import Path
from typing import Annotated, Any

import typer

from .. import charts, classify
from ..errors import LitkitError
from ..storage.escaping import printable
from .printing import Format, FormatOption, new_file, print_table, progress_console


def authorship(
    books: Annotated[
        list[str], typer.Argument(metavar="BOOK...", help="Text, HTML or EPUB files, or folders.")
    ],
    known: Annotated[
        Path | None, typer.Option(help="A folder with a subfolder of texts for each candidate.")
    ] = None,
    unit: Annotated[str, typer.Option(help="book, chapter, or a number of words.")] = "book",
    measure: Annotated[str, typer.Option(help="cosine or burrows.")] = "cosine",
    top: Annotated[int, typer.Option(help="How many of the commonest words to compare.")] = 200,
    culling: Annotated[
        float, typer.Option(help="Use only words that this share of the texts have.")
    ] = 0.0,
    dendrogram: Annotated[Path | None, new_file("Draw the tree in a new PNG, SVG or PDF.")] = None,
    format: FormatOption = Format.table,
) -> None:
    """Delta distances between texts or, with --known, the likeliest author of each."""
    if known and dendrogram:
        raise LitkitError("A dendrogram is of the distances between all texts, so omit --known.")
    texts = _read_books(books)
    options: dict[str, Any] = {
        "unit": int(unit) if unit.isdecimal() else unit.lower(),
        "measure": measure.lower(),
        "top": top,
        "culling": culling,
    }
    with progress_console.status("Counting"):
        if known is None:
            distances = classify.delta(texts, **options)
            if dendrogram:
                charts.dendrogram(classify.linkage(distances), distances.index).save(dendrogram)
            table = distances.reset_index(allow_duplicates=True)
        else:
            table = classify.attribute(_read_candidates(known), texts, **options)
    print_table(table, format)


def _read_books(books: list[str]) -> dict[str, str]:
    """Each text by the stem of its file's name, or by its path where stems are not distinct."""
    from ..classify.examples import files_in
    from ..text.reading import read

    found = [files_in(Path(book)) if Path(book).is_dir() else [book] for book in books]
    if [] in found:
        raise LitkitError(f"The folder {books[found.index([])]} has no files.")
    sources = list(dict.fromkeys(str(source) for sources in found for source in sources))
    stems = [Path(source).stem for source in sources]
    names = stems if len(set(stems)) == len(stems) else sources
    return {printable(name): read(source) for name, source in zip(names, sources, strict=True)}


def _read_candidates(folder: Path) -> dict[str, dict[str, str]]:
    if not folder.is_dir():
        raise LitkitError(f"--known takes a folder with a subfolder for each author, not {folder}.")
    candidates: dict[str, dict[str, str]] = {}
    for source, text, author in classify.read_examples(folder).itertuples(index=False):
        candidates.setdefault(author, {})[source] = text
    return candidates
