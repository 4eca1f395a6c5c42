"""Find what transcribers put into the running text: pictures, footnotes and licence notices."""

from collections.abc import Iterator

from . import patterns
from .removal import Removal

_REASONS = {"page": "page number", "note": "transcriber's note"}


def find_markup(text: str, *, from_gutenberg: bool) -> Iterator[Removal]:
    """The markup, in no order. `[1]` is a footnote's anchor only where that is the convention."""
    for block in patterns.LICENCE_BLOCK.finditer(text):
        yield Removal(*block.span(), "licence")
    has_footnotes = False
    for match in patterns.BRACKETED.finditer(text):
        kind, (start, end) = str(match.lastgroup), match.span()
        reason = _REASONS.get(kind, kind)
        has_footnotes |= kind == "footnote"
        # Where the heading is part of a drawing, the caption is the only place that has it.
        heading = kind == "illustration" and patterns.HEADING_IN_CAPTION.search(text, start, end)
        if heading:
            yield Removal(start, heading.start(), reason)
            start = heading.end(1)
        yield Removal(start, end, reason)
    if from_gutenberg or has_footnotes:
        for pattern in patterns.FOOTNOTE_ANCHORS:
            yield from (Removal(*anchor.span(), "footnote") for anchor in pattern.finditer(text))
