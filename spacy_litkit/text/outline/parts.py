"""Find the headings above the chapters: parts, books, volumes and acts."""

from bisect import bisect_left
from collections.abc import Sequence
from dataclasses import replace
from itertools import pairwise

from .blocks import Block, is_title
from .headings import Heading, titled
from .matter import is_matter
from .runs import Run, in_order, rows_of
from .vocabulary import PART_WORDS

_PART_PAGE = 2500  # characters of title, motto and argument between a part and its first chapter


def find_parts(chapters: Run, runs: dict[str, Run], blocks: Sequence[Block]) -> Run:
    """Numbered runs whose headings stand just above chapters, or titles that head a fresh count."""
    taken = rows_of(chapters)
    spare = [
        [heading for heading in run if heading.block.row not in taken] for run in runs.values()
    ]
    parts = in_order(*(_as_parts(run, chapters) for run in spare if run))
    taken |= rows_of(parts)
    if parts:
        return [_with_title_below(part, blocks, taken) for part in parts]
    above = [blocks[h.block.row - 1] for h in chapters if h.number == 1 and h.block.row]
    named = all(_is_name(block) and block.row not in taken for block in above)
    return [titled(block) for block in above] if named and len(above) > 1 else []


def undivided_parts(parts: Run, chapters: Run, blocks: Sequence[Block]) -> Run:
    """The parts that hold text and no chapters. Each is a chapter itself."""
    starts = {part.start for part in parts}
    undivided = []
    for heading, following in pairwise([*in_order(parts, chapters), None]):
        if heading is None or heading.start not in starts:
            continue
        if following is None:
            is_chapter = prose_below(heading, blocks, blocks[-1].end) > 0
        else:
            has_chapters = following.kind and following.start not in starts
            is_chapter = (
                not has_chapters and prose_below(heading, blocks, following.start) > _PART_PAGE
            )
        if is_chapter:
            undivided.append(heading)
    return undivided


def prose_below(heading: Heading, blocks: Sequence[Block], stop: int) -> int:
    """The characters of prose between a heading and the offset `stop`."""
    end = bisect_left(blocks, stop, key=lambda block: block.start)
    return sum(len(block.text) for block in blocks[heading.rows[1] + 1 : end] if block.is_prose)


def _as_parts(run: Run, chapters: Run) -> Run:
    # Before the first chapter, all but the last are entries of a contents list.
    early = [heading for heading in run if heading.start < chapters[0].start]
    later = run[len(early) :]
    if early and (not later or early[-1].number < later[0].number or early[-1].number == 1):
        later.insert(0, early[-1])
    led = [chapter for heading in later if (chapter := _chapter_below(heading, chapters))]
    if run[0].kind in PART_WORDS:
        is_entry = len(later) == 1 and later[0] in early and later[0].number != 1
        return later if 2 * len(led) >= len(later) and not is_entry else []
    fresh = sum(chapter.number == 1 for chapter in led)
    opens_each = bool(early) and len(led) == len(later) < len(chapters) / 2
    return later if (fresh > 1 and 4 * fresh >= len(later)) or (opens_each and len(led) > 1) else []


def _chapter_below(heading: Heading, chapters: Run) -> Heading | None:
    row = bisect_left(chapters, heading.start, key=lambda chapter: chapter.start)
    is_near = row < len(chapters) and chapters[row].start - heading.end < _PART_PAGE
    return chapters[row] if is_near else None


def _with_title_below(part: Heading, blocks: Sequence[Block], taken: set[int]) -> Heading:
    row = part.block.row + 1
    if part.title or row in taken or row == len(blocks) or not _is_name(blocks[row]):
        return part
    return replace(part, end=blocks[row].end, title=blocks[row].text)


def _is_name(block: Block) -> bool:
    text = block.text
    is_sentence = text.endswith(".") and not text.isupper()
    return is_title(text) and not (is_sentence or is_matter(block))
