"""Turn the entries of an EPUB's table of contents into headings in its text."""

import re
from itertools import takewhile
from typing import NamedTuple

from . import markup
from .blocks import Block

_LEAD_BLOCKS = 4  # an ornament, a running title or an epigraph may stand above a heading
_LEAD_LENGTH = 200


class Entry(NamedTuple):
    label: str
    depth: int  # from 1
    position: int  # the index of the block that it points to


def apply_navigation(blocks: list[Block], entries: list[Entry]) -> list[Block]:
    """The blocks, with a heading for each entry: the one that is printed, or else its label."""
    entries = [entry for entry in entries if not markup.IDLE_LABEL.fullmatch(entry.label)]
    entries.sort(key=lambda entry: entry.position)
    ends = [*(entry.position for entry in entries), len(blocks)]
    result = blocks[: ends[0]]
    unclaimed: list[Block] = []
    for entry, end in zip(entries, ends[1:], strict=True):
        if entry.position < end:
            result += _with_heading(entry, blocks[entry.position : end], unclaimed)
            unclaimed = []
        elif entry.position < len(blocks):  # a picture, or a part that shares its chapter's page
            matter = markup.MATTER_LABEL.fullmatch(entry.label)
            if not matter and not markup.GUTENBERG.search(entry.label):
                unclaimed.append(Block(entry.label, depth=entry.depth, heading=True))
    return result


def _with_heading(entry: Entry, blocks: list[Block], above: list[Block]) -> list[Block]:
    """One entry's blocks, after the headings `above` that point to the same place."""
    label, first = _words(entry.label), _words(blocks[0].text)
    if above and len(blocks) > 1 and first <= _words(above[0].text) and not first <= label:
        blocks = blocks[1:]  # the part's printed heading, which its label repeats
    start = _printed_heading(blocks, label)
    if start is None:
        if blocks[0].aside or markup.GUTENBERG.search(entry.label + blocks[0].text):
            return blocks
        heading = Block(entry.label, section=blocks[0].section, depth=entry.depth, heading=True)
        return [*above, heading, *blocks]

    heading, end = blocks[start], start + 1
    while end < len(blocks) and _adds_to(heading, blocks[end], label):
        heading.add_line(blocks[end].text)
        end += 1
    if _words(heading.text) < label and not heading.level:
        heading.text = entry.label  # the rest of it was a picture
    elif _letters(heading.text) == _letters(entry.label):
        heading.text = max(heading.text, entry.label, key=len)  # styles alone may part its words
    heading.depth, heading.heading = entry.depth, True
    return [*above, *blocks[: start + 1], *blocks[end:]]


def _printed_heading(blocks: list[Block], label: set[str]) -> int | None:
    """The first short block that repeats the label or is a number, or else a heading element."""
    short = takewhile(lambda block: len(block.text) <= _LEAD_LENGTH, blocks[:_LEAD_BLOCKS])
    lead = [(index, block) for index, block in enumerate(short) if not block.aside]
    for index, block in lead:
        words = _words(block.text)
        if _is_speech(block, label):
            continue
        if markup.is_chapter_number(block.text) or (words and words <= label):
            return index
        if block.level and label <= words:
            return index
    return next((index for index, block in enumerate(blocks[: len(lead) + 1]) if block.level), None)


def _adds_to(heading: Block, block: Block, label: set[str]) -> bool:
    """Whether `block` prints a further piece of the label, such as the title below a number."""
    words = _words(block.text)
    if block.aside or _is_speech(block, label):
        return False
    return words <= label and not words <= _words(heading.text)


def _is_speech(block: Block, label: set[str]) -> bool:
    """Whether it is a line such as “No.”, which shares a word with the label by chance."""
    quoted = not block.level and block.text.startswith(tuple(markup.OPENING_QUOTES))
    return quoted and 2 * len(_words(block.text) & label) < len(label)


def _letters(text: str) -> str:
    return re.sub(r"\W", "", text.casefold())


def _words(text: str) -> set[str]:
    return set(re.findall(r"\w+", text.casefold()))
