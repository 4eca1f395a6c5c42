"""Weigh the kinds of evidence, and settle on the headings of chapters and of parts."""

from collections.abc import Sequence
from dataclasses import replace
from statistics import median, median_low

from . import vocabulary
from .blocks import WIDE_GAP, Block, is_title
from .contents import Contents
from .given import marked_run
from .headings import Heading, numbered, titled
from .matter import back_sections, closes_book, is_matter
from .parts import find_parts, undivided_parts
from .runs import (
    ENOUGH_COVERAGE,
    FEWEST_IN_PART,
    Run,
    chapter_run,
    coverage,
    in_order,
    rows_of,
    runs_by_kind,
    sizes,
)
from .titles import title_run

_LONGEST_NAME = 100
_LONGEST_SUMMARY = 500  # characters in a title that is written as a sentence
_USUAL_SUMMARY = 350
_CAPITALS = 16  # characters; a chapter's first word may be in capitals too
_SUMMARISED_CHAPTER = 4000  # characters; shorter chapters may well open with a short paragraph
_HABIT = 10  # chapters that it takes to show one
_ALMOST_ALL = 0.9
_FEWEST_TITLES_IN_PART = 3
_NOTES_SHARE = 0.35  # of a chapter's length


def choose_headings(blocks: Sequence[Block], contents: Contents) -> tuple[Run, Run]:
    """The headings of the chapters, and those of the parts."""
    chapters, parts = marked_run(blocks)
    if not chapters:
        size = blocks[-1].end
        candidates = [heading for block in blocks if (heading := numbered(block))]
        runs = runs_by_kind(candidates, size)
        chapters = _without_notes(chapter_run(runs, candidates, size), blocks)
        chapters = _or_titles(with_titles_below(chapters, blocks), runs, blocks, contents)
        if not chapters:
            return [], []
        parts = find_parts(chapters, runs, blocks)
    chapters = in_order(chapters, _named(chapters, parts, blocks, contents))
    undivided = undivided_parts(parts, chapters, blocks)
    taken = rows_of(undivided)
    return in_order(chapters, undivided), [part for part in parts if part.block.row not in taken]


def with_titles_below(run: Run, blocks: Sequence[Block]) -> Run:
    """Give each heading the paragraph below as its title, if that is the book's habit."""
    taken = rows_of(run)
    untitled = [heading for heading in run if not heading.title]
    below = {h.start: block for h in untitled if (block := _short_block_below(h, blocks, taken))}
    texts = [block.text for block in below.values()]
    titles = sum(_is_plain_title(text) for text in texts)
    is_long = len(run) >= _HABIT and median(sizes(run, blocks[-1].end)) > _SUMMARISED_CHAPTER
    if 2 * titles > len(untitled):
        below = {
            start: block
            for start, block in below.items()
            if not block.is_prose or (is_long and len(block.text) <= _LONGEST_NAME)
        }
    elif not is_long or sum(map(_is_summary, texts)) < _ALMOST_ALL * len(untitled):
        return run
    return [
        replace(h, end=below[h.start].end, title=below[h.start].text) if h.start in below else h
        for h in run
    ]


def _short_block_below(heading: Heading, blocks: Sequence[Block], taken: set[int]) -> Block | None:
    """The next paragraph, if it may be a title: short, no section's number, and with text below."""
    row = heading.block.row + 1
    if heading.end < heading.block.end or row + 1 >= len(blocks) or taken & {row, row + 1}:
        return None
    if len(blocks[row].text) > _LONGEST_SUMMARY:
        return None
    number = numbered(blocks[row])
    return None if number and number.is_bare and not number.title else blocks[row]


def _is_summary(text: str) -> bool:
    """A motto would be in quotation marks, or would end with the name of its author."""
    last_word = text.rpartition(" ")[2]
    is_signed = (
        last_word.isupper() or "—" in last_word or text[: -len(last_word)].endswith((". ", "— "))
    )
    return text[0].isupper() and not is_signed and len(text) <= _USUAL_SUMMARY


def _is_plain_title(text: str) -> bool:
    is_speech = text[0] in "\"'" and text[-2:-1] in (".", "!", "?")
    is_short = len(text) < _LONGEST_NAME
    return not is_speech and (
        is_title(text) or (is_short and (text[-1].isalnum() or text[:_CAPITALS].isupper()))
    )


def _or_titles(run: Run, runs: dict[str, Run], blocks: Sequence[Block], contents: Contents) -> Run:
    """The titles instead of the numbered run, where that is on another level than chapters."""
    if not run or coverage(run, blocks[-1].end) < ENOUGH_COVERAGE:
        return title_run(blocks, contents) or run
    first = run[0]
    if first.kind in (*vocabulary.CHAPTER_WORDS, "act") or (first.is_bare and first.title):
        return run
    titles = title_run(blocks, contents)
    if not titles:
        return run
    as_prominent = _gap(titles) >= min(_gap(run), WIDE_GAP) or contents.lists(titles[0].block)
    if not first.is_bare:
        is_finer = len(titles) >= _FEWEST_TITLES_IN_PART * len(run)
        return titles if is_finer and as_prominent else run
    starts_again = sum(heading.number == 1 for heading in run) > 1
    has_parts = not runs.keys().isdisjoint(vocabulary.PART_WORDS)
    are_sections = (starts_again and not has_parts) or _gap(titles) > _gap(run) + 1
    # Titles with a few numbered sections each are stories; with many, they are parts.
    return titles if are_sections and len(run) < FEWEST_IN_PART * len(titles) else run


def _gap(run: Run) -> int:
    return median_low(heading.block.gap for heading in run)


def _without_notes(run: Run, blocks: Sequence[Block]) -> Run:
    """Drop a last count of short sections under a heading such as "Notes": they annotate chapters."""
    restart = max(
        (
            row
            for row in range(1, len(run))
            if run[row].number < run[row - 1].number and run[row].number > 0
        ),
        default=0,
    )
    if not restart:
        return run
    between = blocks[run[restart - 1].rows[1] + 1 : run[restart].block.row]
    lengths = sizes(run, blocks[-1].end)
    is_short = median(lengths[restart:]) < _NOTES_SHARE * median(lengths[:restart])
    return run[:restart] if is_short and back_sections(between, blocks[-1].end) else run


def _named(chapters: Run, parts: Run, blocks: Sequence[Block], contents: Contents) -> Run:
    """Prologues and epilogues, and the listed stories that follow the numbered chapters."""
    taken = rows_of(chapters + parts)
    gap = _gap(chapters)
    first, last = chapters[0].block, chapters[-1].block
    named, has_ended = [], False
    for block in blocks[:-1]:
        if len(block.text) > _LONGEST_NAME or block.row in contents.rows:
            continue
        if not taken.isdisjoint((block.row - 1, block.row, block.row + 1)):
            continue
        as_prominent = block.gap >= gap - 1 and block.level <= first.level
        if (first.row < block.row < last.row and not as_prominent) or (
            block.row and gap and not block.gap
        ):
            continue
        has_ended |= block.row > last.row and closes_book(block, [])
        listed = block.row > last.row and as_prominent and not has_ended and contents.lists(block)
        by_name = vocabulary.STORY.match(block.text)
        if (by_name or (listed and not is_matter(block))) and is_title(block.text):
            named.append(titled(block))
            taken.add(block.row)
    return named
