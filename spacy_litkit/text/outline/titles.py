"""Find chapters that have titles alone, by the contents list and by the way they are set."""

from collections import Counter
from collections.abc import Iterable, Sequence
from itertools import groupby
from statistics import median
from typing import NamedTuple

from .blocks import WIDE_GAP, Block, is_title, key, mostly_capitals
from .contents import Contents
from .headings import numbered, titled
from .matter import MOST_BACK_MATTER, closes_book, is_byline, is_running_text, without_matter
from .runs import ENOUGH_COVERAGE, Run, coverage, in_order, sizes
from .vocabulary import PART_WORDS

_LONGEST_TITLE = 120  # twice that, below a wide gap
_LONGEST_MOTTO = 200
_MOST_REPEATS = 2  # a title that comes more often is a speaker's name or a refrain
_SHORTEST_STORY = 1000  # characters, for the median chapter in a text that starts with no title
_HABIT = 6  # titles that divide a text even though nothing sets them off
_LEAST_OF_TWO = 0.2  # share of the text for the shorter of only two chapters
_TITLE_PAGE = 8  # paragraphs
_FEW = 3  # times fewer

Group = list[Block]  # titles that stand together, with text below the last


class Style(NamedTuple):
    """How a title is set. The greater is the more prominent."""

    marked: int
    gap: int
    capitals: bool

    @classmethod
    def of(cls, block: Block) -> "Style":
        if block.level:
            return cls(7 - block.level, WIDE_GAP, True)
        return cls(0, max(1, min(block.gap, WIDE_GAP)), mostly_capitals(block.text))


def title_run(blocks: Sequence[Block], contents: Contents) -> Run:
    """The titles that divide the book, or none."""
    groups = _groups(_candidates(blocks, contents), len(blocks))
    run = _listed_run(groups, contents, blocks[-1].end) or _styled_run(groups, blocks)
    stops = [*(heading.block.row for heading in run[1:]), len(blocks)]
    return without_matter(
        [
            heading
            for heading, stop in zip(run, stops, strict=False)
            if any(
                block.is_prose or len(block.line_starts) > 1
                for block in blocks[heading.block.row + 1 : stop]
            )
        ]
    )


def _candidates(blocks: Sequence[Block], contents: Contents) -> list[Block]:
    """What looks like a title, after the contents list and before the back matter."""
    size = blocks[-1].end
    late = (block for block in blocks if block.start > (1 - MOST_BACK_MATTER) * size)
    closing = (block for block in late if closes_book(block, blocks[block.row + 1 : block.row + 2]))
    # Notes may follow any chapter.
    end = next((block.row for block in closing if "note" not in block.text.lower()), len(blocks))
    at_front = blocks[contents.rows.start].start < size / 2
    found = [
        block
        for block in blocks[contents.rows.stop if at_front else 0 :]
        if (block.row < end or (block.row > end and contents.lists(block)))
        and _may_be_title(block, blocks[block.row - 1], contents)
    ]
    repeats = Counter(block.text for block in found)
    return [b for b in found if repeats[b.text] <= _MOST_REPEATS or b.gap >= WIDE_GAP]


def _may_be_title(block: Block, above: Block, contents: Contents) -> bool:
    text, set_off = block.text, block.gap >= WIDE_GAP
    if block.level:
        return True
    if len(text) > _LONGEST_TITLE * (1 + set_off) or len(key(text)) < 2:
        return False
    if block.row < _TITLE_PAGE and (is_byline(text) or above.text.lower() == "by"):
        return False
    number = numbered(block)
    if number and (number.kind in PART_WORDS or (number.is_bare and not number.title)):
        return False
    if contents.lists(block):
        return set_off or is_title(text) or not block.is_prose
    if set_off:
        return is_title(text) or (text[0].isupper() and text[-1].isalpha())
    is_introduced = block.row > 0 and above.text.endswith((":", ",", "—"))
    is_sentence = text[-1] in ".!?" and not text.isupper()
    return is_title(text) and not (is_introduced or is_sentence or text[0] in "\"'([—")


def _groups(titles: list[Block], count: int) -> list[Group]:
    together = groupby(enumerate(titles), lambda pair: pair[1].row - pair[0])
    groups = [[block for _, block in pairs] for _, pairs in together]
    return [group for group in groups if group[-1].row + 1 < count]


def _one_each(groups: Iterable[Group]) -> Run:
    """Of titles that stand together, the upper may be a signature or the name of the book."""
    return [titled(max(group, key=lambda b: (Style.of(b), b.row))) for group in groups if group]


def _listed_run(groups: list[Group], contents: Contents, size: int) -> Run:
    listed = _one_each([block for block in group if contents.lists(block)] for group in groups)
    if len(listed) < 2 or coverage(listed, size) < ENOUGH_COVERAGE:
        return []
    style = Counter(Style.of(heading.block) for heading in listed).most_common(1)[0][0]
    listed = [heading for heading in listed if Style.of(heading.block).gap >= style.gap - 1]
    if style.gap == 1:
        return listed
    # A contents list may miss or misspell a title, but that title is set like the others.
    unlisted = (
        g for g in groups if g[0].start > listed[0].start and not any(map(contents.lists, g))
    )
    return in_order(listed, _in_style(unlisted, style))


def _in_style(groups: Iterable[Group], style: Style) -> Run:
    return _one_each([block for block in group if Style.of(block) == style] for group in groups)


def _styled_run(groups: list[Group], blocks: Sequence[Block]) -> Run:
    """The titles of the most prominent style that divides the text."""
    size = blocks[-1].end
    least = min(_LONGEST_MOTTO, size / 50)
    first_prose = next(
        (b.start for b in blocks if len(b.text) > least and is_running_text(b)), size
    )
    early = [block for group in groups for block in group if block.start < first_prose]
    later = [group for group in groups if group[0].start > first_prose]
    for style in sorted({Style.of(block) for group in later for block in group}, reverse=True):
        # Of the titles above the first prose, only the last can head it, whatever its gap.
        opening = [titled(block) for block in early if Style.of(block).capitals == style.capitals]
        run = opening[-1:] + _in_style(later, style)
        if style.gap == WIDE_GAP and not style.marked:
            run = _with_narrower(run, later, style, blocks)
        if _divides(run, size, first_prose):
            return run
    return []


def _with_narrower(run: Run, groups: list[Group], style: Style, blocks: Sequence[Block]) -> Run:
    """Add the titles with a blank line less above them, unless they are a level of their own."""
    rest = (group for group in groups if style not in map(Style.of, group))
    narrower = [
        heading
        for heading in _in_style(rest, style._replace(gap=style.gap - 1))
        if len(blocks[heading.block.row + 1].text) > _LONGEST_MOTTO
    ]
    is_level = len(run) >= _HABIT and _FEW * len(narrower) > len(run)
    return run if is_level else in_order(run, narrower)


def _divides(run: Run, size: int, first_prose: int) -> bool:
    if len(run) < 2 or coverage(run, size) < ENOUGH_COVERAGE:
        return False
    lengths = sizes(run, size)
    opens_the_text = run[0].start < first_prose
    if len(run) == 2:
        return opens_the_text and min(lengths) >= _LEAST_OF_TWO * size
    set_off = run[-1].block.level or run[-1].block.gap >= WIDE_GAP
    is_habit = len(run) >= _HABIT and run[0].start < MOST_BACK_MATTER * size
    return opens_the_text or (bool(set_off or is_habit) and median(lengths) >= _SHORTEST_STORY)
