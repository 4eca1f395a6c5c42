"""Turn the chosen headings into ranges of text."""

import re
from collections.abc import Sequence

from ..offsets import Ints
from ..typography import PARAGRAPH_BREAK
from .blocks import Block, split_blocks
from .choice import choose_headings
from .contents import read_contents
from .given import matching_run
from .headings import Heading
from .matter import back_sections, front_sections, title_page
from .parts import prose_below
from .ranges import Chapter, Outline, Section
from .runs import in_order
from .title_below import with_titles_below
from .vocabulary import STORY


def find_outline(text: str, lines: Ints, pattern: re.Pattern[str] | None = None) -> Outline:
    """The outline of `CleanText.text` and `.lines`. `pattern` matches the headings, if given."""
    if not text:
        return Outline([], [])
    if len(lines) == 1 and not pattern:
        return Outline([Chapter(0, 0, len(text))], [])
    blocks = split_blocks(text, lines)
    contents = read_contents(blocks)
    if pattern:
        headings = with_titles_below(matching_run(blocks, pattern), blocks)
        parts: list[Heading] = []
    else:
        headings, parts = choose_headings(blocks, contents)
    if not headings:
        return _one_chapter(blocks)

    last = headings[-1]
    parts = [part for part in parts if part.start < last.start]
    back = back_sections([b for b in blocks[last.block.row :] if b.end > last.end], len(text))
    start, end = in_order(headings, parts)[0].start, back[0].start if back else len(text)
    chapters, between = _divide(text, blocks, headings, parts, end)
    mean = (end - start) / len(headings)
    front = front_sections(_before(blocks, start), contents, size=len(text), chapter_size=mean)
    return Outline(chapters, front + between + back)


def _before(blocks: Sequence[Block], offset: int) -> list[Block]:
    """The paragraphs before an offset. A pattern may match a line in the middle of the last."""
    above = [block for block in blocks if block.start < offset]
    return above[:-1] + [b._replace(text=b.text[: offset - b.start].rstrip()) for b in above[-1:]]


def _one_chapter(blocks: Sequence[Block]) -> Outline:
    size, count = blocks[-1].end, title_page(blocks)
    front = [Section(0, blocks[count - 1].end, "front")] if count else []
    back = back_sections(blocks[count:], size)
    start = blocks[count].start
    return Outline([Chapter(start, start, back[0].start if back else size)], front + back)


def _divide(
    text: str, blocks: Sequence[Block], headings: list[Heading], parts: list[Heading], end: int
) -> tuple[list[Chapter], list[Section]]:
    """Each heading holds the text up to the next. What a part holds is in no chapter."""
    chapters, sections = [], []
    part_starts = {heading.start for heading in parts}
    part_kinds = {heading.kind for heading in parts} - {""}
    ordered = in_order(headings, parts)
    part = None
    for heading, stop in zip(ordered, [*(h.start for h in ordered[1:]), end], strict=True):
        printed = text[heading.start : heading.end].replace(PARAGRAPH_BREAK, " ")
        if heading.start in part_starts:
            part = printed
            has_story = prose_below(heading, blocks, stop) > 0
            sections.append(
                Section(heading.start, heading.end if has_story else stop, "part", part)
            )
            if has_story:
                sections.append(Section(heading.end, stop, "story"))
            continue
        part = printed if heading.kind in part_kinds else heading.part or part
        is_epilogue = heading is ordered[-1] and not heading.kind and STORY.match(printed)
        title = heading.title and _trimmed(heading.title)
        chapters.append(
            Chapter(heading.start, heading.end, stop, printed, title, None if is_epilogue else part)
        )
    return chapters, sections


def _trimmed(title: str) -> str:
    """A title without the full stop that only ends its line."""
    return title if title.endswith("..") else title.removesuffix(".")
