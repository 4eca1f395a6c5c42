"""The BOOK argument, and the options that shape its analysis."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

import spacy_litkit as litkit

from ..errors import LitkitError
from .printing import progress_console

if TYPE_CHECKING:
    from spacy.tokens import Doc

BookArgument = Annotated[
    str,
    typer.Argument(
        metavar="BOOK",
        help="A text, HTML or EPUB file, pg:ID, - for standard input, or a saved book.spacy.",
    ),
]
ConfigOption = Annotated[
    str, typer.Option(help="default, en_core_web_sm, or the path of a config file.")
]
CastOption = Annotated[Path | None, typer.Option(help="An edited cast file, or a list of names.")]


def open_book(
    book: str,
    config: str = "default",
    cast: Path | None = None,
    *,
    chapters: Mapping[str, object] | None = None,
    exclude: Iterable[str] = (),
) -> Doc:
    """A saved Doc as it is, or a book analysed now, without the components in `exclude`."""
    settings: dict[str, Mapping[str, object]] = {}
    if given := {key: value for key, value in (chapters or {}).items() if value is not None}:
        settings["litkit_chapters"] = given
    if cast:
        settings["litkit_characters"] = {"cast": cast}
    with progress_console.status("Analysing"):
        if book.lower().endswith(".spacy"):
            if settings or config != "default":
                raise LitkitError(f"{book} is already analysed. Give the book's text to change it.")
            return litkit.load_doc(book)
        text = litkit.read(book)  # first, so that a bad file is refused before spaCy is loaded
        return litkit.load(config, settings=settings, exclude=exclude)(text)
