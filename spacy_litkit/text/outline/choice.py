"""Weigh the kinds of evidence, and settle on the headings of chapters and of parts."""

from collections.abc import Sequence
from itertools import pairwise
from statistics import median, median_low

from . import vocabulary
from .blocks import WIDE_GAP, Block, is_title
from .contents import Contents
from .diary import dated_run
from .given import marked_run
from .headings import numbered, titled
from .matter import back_sections, closes_book, is_matter
from .parts import find_parts, undivided_parts
from .ranges import Section
from .runs import (
    FEWEST_IN_PART,
    Run,
    chapter_run,
    covers_enough,
    divides_some,
    in_order,
    rows_of,
    runs_by_kind,
    sizes,
)
from .title_below import with_titles_below
from .titles import title_run

_LONGEST_NAME = 100
_MOTTO_PARAGRAPHS = 4
_FEWEST_TITLES_IN_PART = 3
_NOTES_SHARE = 0.35  # of a chapter's length


def choose_headings(blocks: Sequence[Block], contents: Contents) -> tuple[Run, Run]:
    """The headings of the chapters, and those of the parts."""
    chapters, parts = marked_run(blocks)
    if not chapters:
        size = blocks[-1].end
        candidates = [heading for block in blocks if (heading := numbered(block))]
        runs = runs_by_kind(candidates, size)
        chapters = _without_matter(chapter_run(runs, candidates, size), blocks)
        chapters = _or_titles(with_titles_below(chapters, blocks), runs, blocks, contents)
        if not chapters:
            return dated_run(blocks), []
        parts = find_parts(chapters, runs, blocks)
    chapters = in_order(chapters, _named(chapters, parts, blocks, contents))
    undivided = undivided_parts(parts, chapters, blocks)
    taken = rows_of(undivided)
    return in_order(chapters, undivided), [part for part in parts if part.block.row not in taken]


def _or_titles(run: Run, runs: dict[str, Run], blocks: Sequence[Block], contents: Contents) -> Run:
    """The titles instead of the numbered run, where that is on another level than chapters."""
    if not run or not covers_enough(run, blocks[-1].end):
        return title_run(blocks, contents) or run
    first = run[0]
    starts_again = sum(heading.number == 1 for heading in run) > 1
    is_explicit = first.kind in (*vocabulary.CHAPTER_WORDS, "act", "letter") or (
        first.is_bare and first.title
    )
    titles = title_run(blocks, contents) if starts_again or not is_explicit else []
    if titles and divides_some(run, titles, blocks[-1].end):
        return titles
    if is_explicit or not titles:
        return run
    as_prominent = _gap(titles) >= min(_gap(run), WIDE_GAP - 1) or contents.lists(titles[0].block)
    if not first.is_bare:
        is_finer = len(titles) >= _FEWEST_TITLES_IN_PART * len(run)
        return titles if is_finer and as_prominent else run
    has_parts = any(
        kind in vocabulary.PART_WORDS or (other[0].start < first.start and not other[0].is_bare)
        for kind, other in runs.items()
    )
    are_sections = (starts_again and not has_parts) or _gap(titles) > _gap(run) + 1
    # Many titles with a few numbered sections each are stories; a few with many are parts.
    are_few = len(run) / len(titles) < max(FEWEST_IN_PART, 0 if has_parts else len(titles))
    return titles if are_sections and are_few else run


def _gap(run: Run) -> int:
    return median_low(heading.block.gap for heading in run)


def _without_matter(run: Run, blocks: Sequence[Block]) -> Run:
    """Drop a first count that divides an introduction, and a last one in the back matter."""
    restarts = [row for row, (a, b) in enumerate(pairwise(run), 1) if 0 < b.number < a.number]
    if not restarts:
        return run
    above = blocks[max(run[0].block.row - 1, 0)]
    if run[0].is_bare and is_title(above.text) and vocabulary.FRONT.match(above.text):
        return run[restarts[0] :]
    restart, size = restarts[-1], blocks[-1].end
    between = blocks[run[restart - 1].rows[1] + 1 : run[restart].block.row]
    back = back_sections(between, size)
    if not back:
        return run
    lengths = sizes(run, size)
    is_short = median(lengths[restart:]) < _NOTES_SHARE * median(lengths[:restart])
    is_apart = run[restart].is_bare or run[restart].kind != run[restart - 1].kind
    in_appendix = len(restarts) == 1 and is_apart and _is_appendix(back[-1], between)
    return run[:restart] if is_short or in_appendix else run


def _is_appendix(section: Section, blocks: Sequence[Block]) -> bool:
    """Whether it is an appendix or notes, and no further part or story starts below them."""
    below = (block for block in blocks if block.start > section.start)
    return bool(vocabulary.APPENDIX.match(section.title or "")) and not any(
        block.gap >= WIDE_GAP or numbered(block) for block in below
    )


def _named(chapters: Run, parts: Run, blocks: Sequence[Block], contents: Contents) -> Run:
    """Prologues and epilogues, and the listed stories that follow the numbered chapters."""
    taken = rows_of(chapters + parts)
    gap, first, last = _gap(chapters), chapters[0].block, chapters[-1].block
    named, has_ended = [], False
    for block in blocks:
        if len(block.text) > _LONGEST_NAME or block.row in contents.rows:
            continue
        is_after = block.row > last.row
        has_ended |= is_after and closes_book(block, [])
        is_listed = is_after and not has_ended and contents.lists(block) and not is_matter(block)
        if not ((is_listed or vocabulary.STORY.match(block.text)) and is_title(block.text)):
            continue
        if is_listed or first.row < block.row < last.row:
            stands_out = block.gap >= gap - 1 and block.level <= first.level
        else:
            stands_out = block.gap >= min(gap, 1) or block.row == 0
        if stands_out and _heads_text(block, blocks, taken):
            named.append(titled(block))
            taken.add(block.row)
    return named


def _heads_text(block: Block, blocks: Sequence[Block], taken: set[int]) -> bool:
    """Whether it stands apart from other headings, with prose or verse soon below."""
    below = blocks[block.row + 1 : block.row + 1 + _MOTTO_PARAGRAPHS]
    has_text = any(other.is_prose or len(other.line_starts) > 1 for other in below)
    return has_text and taken.isdisjoint((block.row - 1, block.row, block.row + 1))
