"""Join a numbered heading to the title in the paragraph below it."""

from collections.abc import Sequence
from dataclasses import replace
from statistics import median

from .blocks import Block, is_title
from .headings import Heading, numbered
from .runs import Run, rows_of, sizes

_LONGEST_NAME = 100
_LONGEST_SUMMARY = 500  # characters in a title that is written as a sentence
_USUAL_SUMMARY = 350
_CAPITALS = 16  # characters; a chapter's first word may be in capitals too
_SUMMARISED_CHAPTER = 4000  # characters; shorter chapters may well open with a short paragraph
_HABIT = 10  # chapters that it takes to show one
_ALMOST_ALL = 0.9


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
