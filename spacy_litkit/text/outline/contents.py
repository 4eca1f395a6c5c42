"""Read the contents list, which is evidence of the chapters and not one of them."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import islice

from .blocks import WIDE_GAP, Block, is_title, key
from .headings import without_designator
from .vocabulary import CONTENTS, LISTS

_ROMAN_PAGE = re.compile(r" [ivxl]+$")
_LONGEST_TITLE = 120
_LONGEST_ENTRY = 200
_DISTINCT = 5  # letters that keep a title from turning up inside another by chance
_LONGEST_RUN_ON = 10_000
_OPENING = 10  # short paragraphs that may come before the first long one
_FRONT = 50  # paragraphs, in which the list may follow its heading with no blank line


@dataclass(frozen=True)
class Contents:
    rows: range  # of its paragraphs
    keys: frozenset[str]
    run_on: str = ""  # the key of entries that have lost their line ends

    def lists(self, block: Block) -> bool:
        if len(block.text) > _LONGEST_TITLE or not self.keys:
            return False
        title = key(block.text)
        is_distinct = len(title) >= _DISTINCT or (bool(title) and block.text[:4].lower() == "the ")
        return title in self.keys or (is_distinct and title in self.run_on and is_title(block.text))


def read_contents(blocks: Sequence[Block]) -> Contents:
    """The first contents list. It ends where one of its entries comes again, or prose begins."""
    head = next(filter(_is_contents_heading, blocks), None)
    if head is None:
        return Contents(range(0), frozenset())
    keys: set[str] = set()
    run_on, end = "", _end_of_lists(blocks, head.row)
    for block in blocks[head.row : end]:
        if len(block.text) <= _LONGEST_TITLE:
            if block is not head and block.gap > 1 and LISTS.match(block.text):
                break  # a list of illustrations, whose captions are no titles
            title = key(without_designator(block.text))
            if title in keys or (len(title) >= _DISTINCT and run_on.startswith(title)):
                end = block.row
                break
        elif len(block.line_starts) == 1:
            run_on = (run_on + key(block.text))[:_LONGEST_RUN_ON]
        keys |= _keys(block)
    return Contents(range(head.row, end), frozenset(keys), run_on)


def _end_of_lists(blocks: Sequence[Block], row: int) -> int:
    """The row of the first prose below a list, or of that prose's heading."""
    for block in islice(blocks, row + 2, None):
        if len(block.text) > _LONGEST_ENTRY and not _is_entry(block):
            near = blocks[max(row + 2, block.row - _OPENING) : block.row]
            headings = [b for b in near if len(b.text) <= _LONGEST_TITLE and not b.is_prose]
            return max(reversed(headings), key=lambda b: min(b.gap, WIDE_GAP), default=block).row
    return len(blocks)


def _is_contents_heading(block: Block) -> bool:
    first_line = block.lines[0] if block.row < _FRONT else block.text
    return bool(CONTENTS.match(first_line)) and (
        is_title(first_line) or first_line.lower() == "table of contents"
    )


def _keys(block: Block) -> set[str]:
    texts = [block.text, *(_ROMAN_PAGE.sub("", line) for line in block.lines)]
    return {key(form) for text in texts for form in (text, without_designator(text))} - {""}


def _is_entry(block: Block) -> bool:
    return not block.is_prose or block.is_list or without_designator(block.text) != block.text
