"""Tell front and back matter from story. In doubt, text is story."""

from collections.abc import Sequence
from itertools import takewhile

from . import vocabulary
from .blocks import WIDE_GAP, Block, is_title, key
from .contents import Contents
from .ranges import Section
from .runs import Run

MOST_BACK_MATTER = 0.2  # share of a text that may follow "The End"
_MOST_NAMED_MATTER = 0.5  # share that may stand under a heading such as "Preface" or "Notes"
_LONGEST_NAME = 120  # characters in such a heading
_SHORT_NAME = 30  # up to which it may be in sentence case
_LONGEST_DEDICATION = 5000  # characters; a longer one may be a letter in the story
_TITLE_PAGE = 12  # paragraphs
_LEAST_STORY = 1000  # characters of prose; less before the first chapter is an epigraph
_LEAST_STORY_SHARE = 0.1  # of a mean chapter, where those are short
_LONG_PARAGRAPH = 300
_BELOW = 3  # paragraphs under a heading that show what it heads


def is_matter(block: Block) -> bool:
    """Whether the paragraph names front or back matter."""
    patterns = vocabulary.FRONT, vocabulary.LISTS, vocabulary.BACK
    return any(pattern.match(block.lines[0]) for pattern in patterns)


def without_matter(run: Run) -> Run:
    """The run without the prefaces at its start and the appendices at its end."""
    first = next((row for row, heading in enumerate(run) if not is_matter(heading.block)), len(run))
    last = len(run)
    while last > first and vocabulary.BACK.match(run[last - 1].block.text):
        last -= 1
    return run[first:last]


def closes_book(block: Block, below: Sequence[Block]) -> bool:
    """Whether back matter may start here. "The End" with story below it is only a title."""
    if len(block.text) > _LONGEST_NAME:
        return False
    if vocabulary.THE_END.match(block.text):
        return block.text[0] not in "\"'" and not any(_is_long_prose(other) for other in below[:1])
    return _is_name(block) and bool(vocabulary.BACK.match(block.text) or _advertises(block, below))


def _advertises(block: Block, below: Sequence[Block]) -> bool:
    """Whether it is the title of a book for sale, with the binding or the price below."""
    brief = takewhile(lambda b: len(b.text) < _LONG_PARAGRAPH and b.text[0] not in "\"'", below)
    return any(vocabulary.ADVERTISEMENT.search(other.text) for other in [block, *brief])


def front_sections(
    blocks: Sequence[Block], contents: Contents, *, size: int, chapter_size: float
) -> list[Section]:
    """Divide the paragraphs before the first chapter."""
    least = min(_LEAST_STORY, _LEAST_STORY_SHARE * chapter_size)
    sections = []
    for group in _front_groups(blocks, contents):
        start, end = group[0].start, group[-1].end
        most = _LONGEST_DEDICATION if _is_dedication(group[0]) else _MOST_NAMED_MATTER * size
        is_named = _names_front(group[0]) and end - start < max(most, _LEAST_STORY)
        prose = [block for block in group if is_running_text(block)]
        if is_named or not prose or sum(len(block.text) for block in prose) < least:
            sections.append(Section(start, end, "front", group[0].lines[0] if is_named else None))
            continue
        if prose[0].start > start:
            sections.append(Section(start, prose[0].start, "front"))
        sections.append(Section(prose[0].start, end, "story"))
    return sections


def title_page(blocks: Sequence[Block]) -> int:
    """The number of paragraphs that hold the title and author of a text with no chapters."""
    count = 0
    for block in blocks[:_TITLE_PAGE]:
        is_author = is_byline(block.lines[-1]) and (block.row or len(block.lines) > 1)
        if block.is_prose and not is_author:
            break
        if block.level or is_author:
            count = block.row + (2 if block.text.lower() == "by" else 1)
    return count if any(block.is_prose for block in blocks[count:]) else 0


def back_sections(blocks: Sequence[Block], size: int) -> list[Section]:
    """The back matter among the paragraphs after the last heading. The first is always story."""
    starts: list[Block] = []
    has_ended = False  # advertisements after the end are one section
    for row, block in enumerate(blocks[1:], 1):
        share = (size - block.end) / size
        if share > _MOST_NAMED_MATTER or len(block.text) > _LONGEST_NAME:
            continue
        is_named = vocabulary.BACK.match(block.text)
        may_close = is_named or (share <= MOST_BACK_MATTER and not has_ended)
        if may_close and closes_book(block, blocks[row + 1 : row + 1 + _BELOW]):
            starts.append(block)
            has_ended = has_ended or not is_named
    ends = [*(block.start for block in starts[1:]), size]
    return [Section(b.start, end, "back", b.text) for b, end in zip(starts, ends, strict=False)]


def _front_groups(blocks: Sequence[Block], contents: Contents) -> list[list[Block]]:
    """A group starts at each heading of front matter, and wherever its section ends."""
    groups: list[list[Block]] = []
    is_named = False
    for block in blocks:
        opens = block.row not in contents.rows[1:] and _names_front(block)
        if opens or not groups or (is_named and _ends(groups[-1], block, contents, blocks[0])):
            groups.append([])
            is_named = opens
        groups[-1].append(block)
    return groups


def _ends(group: list[Block], block: Block, contents: Contents, book_title: Block) -> bool:
    """Whether the named section stops above this paragraph."""
    head = group[0]
    if block.row in contents.rows:
        return False
    if vocabulary.LISTS.match(head.lines[0]):
        return _is_long_prose(block)
    if len(group) == 1 and not _is_dedication(head):
        return False
    as_prominent = 0 < block.level <= head.level or block.gap >= max(head.gap, WIDE_GAP)
    if not _is_name(block):
        return as_prominent and _is_dedication(head)
    return (
        as_prominent
        or key(block.text) == key(book_title.text[:_LONGEST_NAME])
        or contents.lists(block)
    )


def _is_name(block: Block) -> bool:
    line = block.lines[0]
    if len(line) > _LONGEST_NAME or line[0] in "\"'":
        return False
    stands_out = len(block.text) < _SHORT_NAME or (block.gap >= WIDE_GAP and line == block.text)
    return (
        bool(block.level)
        or is_title(line)
        or (stands_out and line[0].isupper() and line[-1] not in ".!?")
    )


def _names_front(block: Block) -> bool:
    return _is_dedication(block) or (_is_name(block) and is_matter(block))


def _is_dedication(block: Block) -> bool:
    """The first paragraph is the book's title, even where it starts with "To"."""
    return (
        block.row > 0
        and not is_matter(block)
        and block.text.startswith(("TO ", "To "))
        and is_title(block.lines[0].rstrip(","))
    )


def is_byline(line: str) -> bool:
    return bool(vocabulary.BYLINE.match(line)) and is_title("B" + line[1:])


def is_running_text(block: Block) -> bool:
    return block.is_prose and not block.is_list and not is_byline(block.lines[-1])


def _is_long_prose(block: Block) -> bool:
    return len(block.text) > _LONG_PARAGRAPH and is_running_text(block)
