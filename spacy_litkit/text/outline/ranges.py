"""An outline, as ranges of characters."""

import re
from typing import NamedTuple

import numpy as np

from ..cleaning import CleanText

_MARKS = re.compile(r"(?:#+ +)?[_*]*\Z")
_LONGEST_MARK = 12


class Chapter(NamedTuple):
    start: int
    body_start: int
    end: int
    heading: str | None = None
    title: str | None = None
    part: str | None = None


class Section(NamedTuple):
    """A stretch outside the chapters."""

    start: int
    end: int
    kind: str  # "front", "back", "part", or "story" where it belongs to the story all the same
    title: str | None = None


class Outline(NamedTuple):
    chapters: list[Chapter]
    sections: list[Section]

    def story(self) -> list[tuple[int, int]]:
        """The ranges that are neither headings nor matter."""
        loose = [
            (section.start, section.end) for section in self.sections if section.kind == "story"
        ]
        return sorted([(chapter.body_start, chapter.end) for chapter in self.chapters] + loose)


def with_boilerplate(outline: Outline, book: CleanText, raw: str) -> Outline:
    """The outline of a clean text laid over its source, whose header and footer become matter."""
    if not book.text:
        return Outline([], [Section(0, len(raw), "front")] if book.removed else [])
    if not len(book.offsets.edits):
        return outline
    bounds = {0, len(book.text)}
    bounds.update(*(c[:3] for c in outline.chapters), *(s[:2] for s in outline.sections))
    starts = book.offsets.starts(np.array([*bounds])).tolist()
    moved = {bound: _before_marks(raw, start) for bound, start in zip(bounds, starts, strict=True)}
    last = book.offsets.ends(np.array([len(book.text)]))[0]
    head = moved[0] = moved[0] if book.removed and book.removed[0].start < moved[0] else 0
    foot = moved[len(book.text)] = next(
        (r.start for r in book.removed if r.start >= last), len(raw)
    )
    chapters = [
        chapter._replace(
            start=moved[chapter.start], body_start=moved[chapter.body_start], end=moved[chapter.end]
        )
        for chapter in outline.chapters
    ]
    sections = [s._replace(start=moved[s.start], end=moved[s.end]) for s in outline.sections]
    header = [Section(0, head, "front")] if head else []
    footer = [Section(foot, len(raw), "back")] if foot < len(raw) else []
    return Outline(chapters, header + sections + footer)


def _before_marks(raw: str, offset: int) -> int:
    """Move back over the marks of a heading or of emphasis, which belong to what follows."""
    above = raw[max(offset - _LONGEST_MARK, 0) : offset]
    marks = _MARKS.search(above)
    return offset - len(marks[0]) if marks else offset
