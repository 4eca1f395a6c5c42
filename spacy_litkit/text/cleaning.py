"""Raw text to clean text.

The work is done on a copy of the same length, in which whatever must go is overwritten by `VOID`.
One last pass closes the gaps, so a single map leads back to the source.
"""

import re
from collections.abc import Iterable, Iterator
from heapq import merge
from typing import NamedTuple
from unicodedata import is_normalized, normalize

import numpy as np

from .boilerplate import Removal, disjoint, find_markup, find_wrapping, lacks_end_marker
from .metadata import is_english, leading_fields, metadata_block_end, read_metadata
from .offsets import Edit, Ints, OffsetMap, apply_edits
from .paragraphs import Lines
from .typography import DASH, PARAGRAPH_BREAK, VOID, even_line_ends, even_marks, join_hyphenated

_MARKED_HEADING = re.compile(r"\n(#{1,6}) +(?=\S)(.*)")
# An ellipsis, a run of dashes, or any gap but one plain space. One leading class keeps it quick.
_GAP = re.compile(r"[\t\0\n…—](?:(?<=…)|(?<=—)(?:\0*+—)+|(?<!—)[ \t\0\n]*)")
_ACCENTED = re.compile(r"\w[\u0300-\u036f]+")
_ALREADY_CLEAN = re.compile(r"(?:[A-Za-z0-9,.;:!?'\"()]++[ -]?)++(?<! )")


class CleanText(NamedTuple):
    """One space between words, a blank line between paragraphs, and no other white space."""

    text: str
    offsets: OffsetMap
    # A row for each line of the source: its offset in `text`, the blank lines above it, and its
    # level as a Markdown heading, or 0.
    lines: Ints
    removed: list[Removal]
    metadata: dict[str, str]
    cautions: list[str]


def clean(raw: str, *, strip_boilerplate: bool = True) -> CleanText:
    """The book's own text, unwrapped and with even typography."""
    if _ALREADY_CLEAN.fullmatch(raw):
        no_edits = OffsetMap(np.zeros((0, 4), np.int64))
        return CleanText(raw, no_edits, np.zeros((1, 3), np.int64), [], {}, [])
    source = even_line_ends(raw).replace("\ufeff", " ", raw.startswith("\ufeff"))
    lines = Lines.of(source)
    headings = list(_MARKED_HEADING.finditer("\n" + source))
    breaks = _breaks(lines, headings)

    block = Removal(0, metadata_block_end(source), "metadata")
    wrapping = find_wrapping(source, breaks, block.end)
    header = "\n".join(source[r.start : r.end] for r in [block, *wrapping] if r.reason != "footer")
    removed = [block]
    if strip_boilerplate:
        removed += [*wrapping, *find_markup(source, from_gutenberg=bool(wrapping))]
    removed = disjoint(removed)

    marks = [Removal(match.start(), match.start(2) - 1, "") for match in headings]
    draft = even_marks(_voided(source, disjoint(removed + marks)))
    text, offsets = apply_edits(*_closing_edits(draft, breaks))
    metadata = read_metadata(header or leading_fields(source))
    layout = _layout(lines, headings, draft, offsets, len(text))
    return CleanText(
        text, offsets, layout, removed, metadata, [*_cautions(source, text, removed, metadata)]
    )


def _breaks(lines: Lines, headings: list[re.Match[str]]) -> list[int]:
    """Where paragraphs start. A Markdown heading is always one of its own."""
    breaks = lines.paragraph_breaks()
    if headings:
        rows = np.searchsorted(lines.start, [match.start() for match in headings])
        rows = np.union1d(rows, rows + 1)
        breaks = np.union1d(breaks, lines.start[rows[(rows > 0) & (rows < len(lines.start))]])
    return breaks.tolist()


def _voided(text: str, removals: Iterable[Removal]) -> str:
    return apply_edits(text, ((start, end, VOID * (end - start)) for start, end, _ in removals))[0]


def _closing_edits(draft: str, breaks: list[int]) -> tuple[str, Iterator[Edit]]:
    """The draft with line ends only at paragraph breaks, and the edits that close its gaps."""
    paragraphs = (
        draft[start : end - 1]
        for start, end in zip([0, *breaks], [*breaks, len(draft) + 1], strict=True)
    )
    flat = "\n".join(join_hyphenated(paragraph).replace("\n", " ") for paragraph in paragraphs)
    # `_GAP` passes over a single space, which must not stay at either end.
    flat = flat.strip(" ").rjust(len(flat.rstrip(" ")), VOID).ljust(len(flat), VOID)
    # A space that opens a wider gap becomes a tab, so that `_GAP` need not stop at every word.
    for follower in f" {VOID}\n":
        flat = flat.replace(f" {follower}", f"\t{follower}")

    def closed(gap: str, start: int, end: int) -> str:
        if gap == "…":
            return "..."
        if gap[0] == DASH:
            return DASH
        if start == 0 or end == len(flat):
            return ""
        if "\n" in gap:
            # A picture set in the middle of a sentence does not end the paragraph.
            interrupts = gap.count("\n") > 1 and flat[end].islower()
            return " " if interrupts else PARAGRAPH_BREAK
        return " " if gap.strip(VOID) else ""

    gaps = ((*m.span(), closed(m[0], *m.span())) for m in _GAP.finditer(flat))
    return flat, gaps if is_normalized("NFC", flat) else merge(gaps, _composed(flat))


def _composed(text: str) -> Iterator[Edit]:
    """One character for a letter and its accent, which some systems save as two."""
    return ((*match.span(), normalize("NFC", match[0])) for match in _ACCENTED.finditer(text))


def _layout(
    lines: Lines, headings: list[re.Match[str]], draft: str, offsets: OffsetMap, size: int
) -> Ints:
    level = np.zeros_like(lines.start)
    for match in headings:
        if draft[match.start(2) - 1 : match.end() - 1].strip(VOID + " "):
            level[np.searchsorted(lines.start, match.start())] = len(match[1])
    rows = np.column_stack([offsets.forward(lines.start), lines.gap, level])
    rows = rows[rows[:, 0] < size]
    # Lines that were removed fall on the next that was kept, which takes the widest gap.
    firsts = np.flatnonzero(np.diff(rows[:, 0], prepend=-1))
    return np.maximum.reduceat(rows, firsts) if len(rows) else rows


def _cautions(
    source: str, text: str, removed: list[Removal], metadata: dict[str, str]
) -> Iterator[str]:
    language = metadata.get("language", "English")
    if not is_english(language):
        yield (
            f"This book gives its language as {language}. The pipeline is made for English, "
            "so its results will be unreliable."
        )
    if removed and not text:
        yield "This text holds nothing but boilerplate. The table 'removed' lists it."
    elif lacks_end_marker(source, removed):
        yield (
            "This book has Project Gutenberg's start marker but no end marker, so the file may "
            "be cut short. All the text after the header was kept."
        )
