"""Find Project Gutenberg's headers, footers and credits.

A marker says where the book starts or ends, but not how far the boilerplate on its other side
goes: a file may hold several books. So a header or footer reaches only as far as its wording does.
"""

from bisect import bisect_left, bisect_right
from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple

from . import patterns
from .removal import Removal

_LONGEST_SILENCE = 3000  # characters that a licence goes without one of its words
_TAIL = 500  # characters of a header or footer that may lie beyond the last such word
_OPENING = 4000  # characters after a header, or a credit, in which to look for credits
_LONGEST_CREDIT = 700
_LONGEST_IMPRINT = 400  # characters; a longer paragraph is the book, past its title page
_LONGEST_ASIDE = 1000  # characters between two paragraphs about the file that belong with them


class Marker(NamedTuple):
    start: int
    end: int
    opens: bool  # whether the book follows it


def find_wrapping(text: str, breaks: Sequence[int], start: int) -> list[Removal]:
    """The headers, footers and credits from `start` on. `breaks` are where paragraphs start."""
    markers = _markers(text)
    bounds = [0, *breaks, len(text)]
    found = []
    if not (markers and markers[0].opens) and patterns.BANNER.search(text[start : start + _TAIL]):
        limit = markers[0].start if markers else len(text)
        found += [r._replace(reason="header") for r in _credits(text, bounds, start, limit)]
        found += _closing_credits(text, bounds, start, limit)
    edges = [Marker(start, start, False), *markers, Marker(len(text), len(text), True)]
    for before, marker, after in zip(edges, markers, edges[2:], strict=False):
        if marker.opens:
            found.append(Removal(_header_start(text, bounds, before, marker), marker.end, "header"))
            found += _credits(text, bounds, marker.end, after.start)
            if not after.opens or after is edges[-1]:
                found += _closing_credits(text, bounds, marker.end, after.start)
        else:
            found.append(Removal(marker.start, _footer_end(text, bounds, marker, after), "footer"))
    return _joined(text, found)


def lacks_end_marker(text: str, removals: Sequence[Removal]) -> bool:
    """Whether a header of the kind that always has a footer has none."""
    return not any(removal.reason == "footer" for removal in removals) and any(
        reason == "header" and "START OF" in text[start:end] for start, end, reason in removals
    )


def _markers(text: str) -> list[Marker]:
    starred = [(*m.span(), m["opens"]) for m in patterns.STARRED_MARKER.finditer(text)]
    # The line end put in front lets the first line match, and shifts each match onto its line.
    lines = patterns.LINE_MARKER.finditer("\n" + text)
    plain = [(m.start(), m.end() - 1, m["opens"]) for m in lines]
    markers = sorted(Marker(start, end, bool(opens)) for start, end, opens in starred + plain)
    # For some years the small print, which ends like a header, stood in the footer.
    if len(markers) > 1 and not markers[-2].opens:
        start, end, _ = markers[-1]
        if len(text) - end < _LONGEST_ASIDE and "START" not in text[start:end]:
            markers[-1] = Marker(start, end, False)
    return markers


def _header_start(text: str, bounds: list[int], before: Marker, marker: Marker) -> int:
    start = marker.start
    for word in reversed(list(patterns.LICENCE_WORD.finditer(text, before.end, marker.start))):
        if start - word.end() > _LONGEST_SILENCE:
            break
        start = word.start()
    if not before.opens and start - before.end < _TAIL:
        return before.end
    paragraph = bounds[bisect_right(bounds, start) - 1]
    return max(paragraph, before.end) if start - paragraph < _LONGEST_SILENCE else start


def _footer_end(text: str, bounds: list[int], marker: Marker, after: Marker) -> int:
    end = marker.end
    while word := patterns.LICENCE_WORD.search(text, end, min(end + _LONGEST_SILENCE, after.start)):
        end = word.end()
    if after.start - end < (_TAIL if after.opens else _LONGEST_ASIDE):
        return max(end, after.start)
    paragraph_end = min(bounds[bisect_left(bounds, end)], after.start)
    return max(end, paragraph_end) if paragraph_end - end < _LONGEST_SILENCE else end


def _credits(text: str, bounds: list[int], start: int, limit: int) -> Iterator[Removal]:
    """The paragraphs near `start` that speak of the file, not of the book."""
    last_end, in_essay, in_note, in_book = start, False, False, False
    for begin, end in _paragraphs(bounds, start, limit):
        paragraph = text[begin:end].strip()
        if not paragraph:
            continue
        too_far = begin - last_end > _OPENING or len(paragraph) > _LONGEST_SILENCE
        if too_far or patterns.FIRST_HEADING.match(paragraph):
            return
        continues_note = in_note and patterns.NOTE_WORD.search(paragraph)
        in_note = bool(continues_note or patterns.NOTE_HEADING.match(paragraph))
        about_file = bool(patterns.ABOUT_THE_FILE.search(paragraph))
        may_be_credit = not in_book and len(paragraph) < _LONGEST_CREDIT
        if about_file or in_note or (may_be_credit and patterns.CREDIT.search(paragraph)):
            bridged = about_file and in_essay and begin - last_end < _LONGEST_ASIDE
            yield Removal(last_end if bridged else begin, end, "credit")
            last_end, in_essay = end, about_file or (in_essay and begin == last_end)
        else:
            in_book |= len(paragraph) > _LONGEST_IMPRINT


def _closing_credits(text: str, bounds: list[int], start: int, limit: int) -> Iterator[Removal]:
    """The last paragraphs before `limit`, as long as they speak of the file."""
    for begin, end in reversed([*_paragraphs(bounds, start, limit)]):
        paragraph = text[begin:end].strip()
        if len(paragraph) > _LONGEST_CREDIT:
            return
        if patterns.ABOUT_THE_FILE.search(paragraph):
            yield Removal(begin, end, "credit")
        elif paragraph:
            return


def _paragraphs(bounds: list[int], start: int, end: int) -> Iterator[tuple[int, int]]:
    inner = bounds[bisect_right(bounds, start) : bisect_left(bounds, end)]
    return pairwise([start, *inner, end])


def _joined(text: str, removals: list[Removal]) -> list[Removal]:
    """Neighbours with one reason as one removal."""
    joined: list[Removal] = []
    for removal in sorted(removals):
        last = joined[-1] if joined else None
        if last and last.reason == removal.reason and not text[last.end : removal.start].strip():
            joined[-1] = last._replace(end=max(last.end, removal.end))
        else:
            joined.append(removal)
    return joined
