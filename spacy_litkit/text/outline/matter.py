"""Tell front and back matter from story. In doubt, text is story."""

from collections.abc import Sequence

from . import vocabulary
from .blocks import Block, is_title, key
from .ranges import Section
from .titles import Contents

_LONGEST_NAME = 120  # characters in the heading of a preface or an appendix
_TITLE_PAGE = 12  # paragraphs
_LEAST_STORY = 1000  # characters of prose; less before the first chapter is an epigraph
_LEAST_STORY_SHARE = 0.1  # of a mean chapter, where those are short
_LONG_PARAGRAPH = 300
_MOST_AFTER_THE_END = 0.2  # share of the text


def front_sections(
    blocks: Sequence[Block], contents: Contents, chapter_size: float
) -> list[Section]:
    """Divide the paragraphs before the first chapter."""
    least = min(_LEAST_STORY, _LEAST_STORY_SHARE * chapter_size)
    groups: list[tuple[str | None, list[Block]]] = []
    book_titles = {key(block.text) for block in blocks[:1]}
    for block in blocks:
        name = groups[-1][0] if groups else None
        if _is_name(block) and block.row not in contents.rows[1:] and _names_front(block):
            groups.append((block.lines[0], [block]))
        elif not groups or (name and _ends(name, block, contents, book_titles)):
            groups.append((None, [block]))
        else:
            groups[-1][1].append(block)
    sections = []
    for name, group in groups:
        prose = [] if name else [block for block in group if _is_running_text(block)]
        if not prose or sum(len(block.text) for block in prose) < least:
            sections.append(Section(group[0].start, group[-1].end, "front", name))
            continue
        if above := group[: prose[0].row - group[0].row]:
            sections.append(Section(above[0].start, above[-1].end, "front"))
        sections.append(Section(prose[0].start, group[-1].end, "story"))
    return sections


def title_page(blocks: Sequence[Block]) -> int:
    """The number of paragraphs that hold the title and author of a text with no chapters."""
    count = 0
    for block in blocks[:_TITLE_PAGE]:
        by = vocabulary.BYLINE.match(block.lines[-1]) and is_title("B" + block.lines[-1][1:])
        if block.is_prose and not by:
            break
        if block.level or (by and (block.row or len(block.lines) > 1)):
            count = block.row + (2 if block.text.lower() == "by" else 1)
    return count if any(block.is_prose for block in blocks[count:]) else 0


def back_sections(blocks: Sequence[Block], size: int) -> list[Section]:
    """The back matter among the paragraphs after the last heading. The first is always story."""
    starts: list[Block] = []
    for block in blocks[1:]:
        if len(block.text) > _LONGEST_NAME:
            continue
        is_end = (
            vocabulary.THE_END.match(block.text) and size - block.end <= _MOST_AFTER_THE_END * size
        )
        is_named = _is_name(block) and vocabulary.BACK.match(block.text)
        if (
            is_end and not starts and (is_title(block.text) or len(blocks) > _TITLE_PAGE)
        ) or is_named:
            starts.append(block)
    ends = [block.start - 2 for block in starts[1:]] + [size]
    return [Section(b.start, end, "back", b.text) for b, end in zip(starts, ends, strict=False)]


def _is_name(block: Block) -> bool:
    line = block.lines[0]
    if len(line) > _LONGEST_NAME or line[0] in "\"'":
        return False
    return (
        bool(block.level)
        or is_title(line)
        or (len(block.text) < 30 and line[0].isupper() and line[-1] not in ".!?")
    )


def _names_front(block: Block) -> bool:
    line = block.lines[0]
    is_dedication = line.startswith(("TO ", "To ")) and is_title(line.rstrip(","))
    patterns = vocabulary.FRONT, vocabulary.LISTS, vocabulary.BACK
    return is_dedication or any(pattern.match(line) for pattern in patterns)


def _ends(name: str, block: Block, contents: Contents, book_titles: set[str]) -> bool:
    """Whether the named section stops above this paragraph."""
    if block.row in contents.rows:
        return False
    if vocabulary.LISTS.match(name):
        return len(block.text) > _LONG_PARAGRAPH and _is_running_text(block)
    return _is_name(block) and (key(block.text) in book_titles or contents.lists(block))


def _is_running_text(block: Block) -> bool:
    lines = block.lines
    is_list = (
        len(lines) > 3
        and 4 * sum(line[:1].islower() for line in lines) < len(lines)
        and 2 * sum(map(is_title, lines)) > len(lines)
    )
    return block.is_prose and not is_list and not vocabulary.BYLINE.match(block.text)
