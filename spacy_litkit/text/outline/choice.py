"""Weigh the kinds of evidence, and settle on the headings of chapters and of parts."""

from collections.abc import Sequence
from dataclasses import replace
from statistics import median, median_low

from . import vocabulary
from .blocks import Block, is_title
from .given import marked_run
from .headings import Heading, numbered, titled
from .parts import find_parts, undivided_parts
from .runs import FEWEST_IN_PART, Run, chapter_run, in_order, rows_of, runs_by_kind, sizes
from .titles import Contents, is_matter, title_run

_LONGEST_NAME = 100
_LONGEST_SUMMARY = 350  # characters in a title that is written as a sentence
_SUMMARISED_CHAPTER = 4000  # characters; shorter chapters may well open with a short paragraph
_HABIT = 5  # chapters that it takes to show one
_ALMOST_ALL = 0.9


def choose_headings(blocks: Sequence[Block], contents: Contents) -> tuple[Run, Run]:
    """The headings of the chapters, and those of the parts."""
    chapters, parts = marked_run(blocks)
    if not chapters:
        size = blocks[-1].end
        runs = runs_by_kind([heading for block in blocks if (heading := numbered(block))], size)
        chapters = with_titles_below(chapter_run(runs, size), blocks)
        if not chapters or _may_be_sections(chapters, runs):
            titles = title_run(blocks, contents)
            # Titles with a few numbered sections each are stories; with many, they are parts.
            chapters = titles if len(chapters) < FEWEST_IN_PART * len(titles) else chapters
        parts = find_parts(chapters, runs, blocks) if chapters else []
    if not chapters:
        return [], []
    chapters = in_order(chapters, _named(chapters, parts, blocks, contents))
    undivided = undivided_parts(parts, chapters, blocks)
    return in_order(chapters, undivided), [part for part in parts if part not in undivided]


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
    elif not is_long or sum(text[0] not in "\"'" for text in texts) < _ALMOST_ALL * len(untitled):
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


def _is_plain_title(text: str) -> bool:
    is_speech = text[0] in "\"'" and text[-2:-1] in (".", "!", "?")
    return not is_speech and (is_title(text) or (text[-1].isalnum() and len(text) < _LONGEST_NAME))


def _may_be_sections(run: Run, runs: dict[str, Run]) -> bool:
    """Whether the run may number the sections of stories: bare, and not parted by name."""
    starts_again = sum(heading.number == 1 for heading in run) > 1
    is_plain = run[0].is_bare and not run[0].title
    return is_plain and starts_again and runs.keys().isdisjoint(vocabulary.PART_WORDS)


def _named(chapters: Run, parts: Run, blocks: Sequence[Block], contents: Contents) -> Run:
    """Prologues and epilogues, and the listed stories that follow the numbered chapters."""
    taken = rows_of(chapters + parts)
    gap = median_low(heading.block.gap for heading in chapters)
    first, last = chapters[0].block, chapters[-1].block
    named = []
    for block in blocks[:-1]:
        if len(block.text) > _LONGEST_NAME or block.row in contents.rows:
            continue
        if not taken.isdisjoint((block.row - 1, block.row, block.row + 1)):
            continue
        as_prominent = block.gap >= gap - 1 and block.level <= first.level
        if first.row < block.row < last.row and not as_prominent:
            continue
        listed = block.row > last.row and as_prominent and contents.lists(block)
        by_name = vocabulary.STORY.match(block.text)
        if (by_name or (listed and not is_matter(block))) and is_title(block.text):
            named.append(titled(block))
            taken.add(block.row)
    return named
