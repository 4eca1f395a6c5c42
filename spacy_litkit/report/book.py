"""The report on one book."""

from pathlib import Path
from typing import Any

from spacy.tokens import Doc

from ..analysis.selection import select
from ..analysis.tables import table
from ..analysis.terms import WordFilter
from ..annotations.meetings import Meetings
from ..inference.cast.meetings import find_meetings
from ..storage.escaping import printable
from ..storage.files import write_whole
from . import sections
from .contents import contents
from .offsets import PageOffsets
from .sections import Book, if_annotated
from .shell import render

_SECTIONS = {
    "overview": sections.overview_section,
    "cast": sections.cast_section,
    "network": sections.network_section,
    "arc": sections.arc_section,
    "words": sections.words_section,
}


def save_report(doc: Doc, path: str | Path, *, name: str | None = None) -> None:
    """Write one HTML file in which to explore an analysed book. It holds the book's whole text.

    `name`, such as that of the book's file, heads the page if the book gives no title.
    """
    book = _gather(doc)
    context: dict[str, Any] = {view: if_annotated(build, book) for view, build in _SECTIONS.items()}
    context["contents"] = contents(doc, book.offsets, book.words, book.sentences, book.meetings)
    page = render("report.html", book_name=printable(name or "Untitled text"), **context)
    write_whole(Path(path), page.encode())


def _gather(doc: Doc) -> Book:
    sentences, meetings = if_annotated(table, doc, "sentences"), Meetings.get(doc)
    if meetings is not None:
        meetings = find_meetings(doc, meetings.unit, meetings.window, select(doc).mask)
    return Book(
        doc,
        PageOffsets(doc),
        WordFilter(form="lemma" if doc.has_annotation("LEMMA") else "lower"),
        None if sentences is None else sentences[sentences.in_body],
        meetings,
    )
