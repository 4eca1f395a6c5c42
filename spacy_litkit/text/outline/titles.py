"""Find chapters that have titles alone, by the contents list and by the way they are set."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import replace
from itertools import groupby
from statistics import median
from typing import NamedTuple

from .blocks import WIDE_GAP, Block, is_title, key, mostly_capitals
from .contents import Contents
from .headings import Heading, numbered, titled, without_designator
from .matter import (
    MOST_BACK_MATTER,
    back_sections,
    is_byline,
    is_running_text,
    title_page,
    without_matter,
)
from .runs import ENOUGH_COVERAGE, Run, coverage, in_order, sizes
from .vocabulary import PART_WORDS, VALEDICTION

_LONGEST_TITLE = 120  # twice that, below a wide gap
_LONGEST_MOTTO = 200
_MOST_REPEATS = 2  # a title that comes more often is a speaker's name or a refrain
_SHORTEST_STORY = 1000  # characters, for the median chapter in a text that starts with no title
_HABIT = 6  # titles that divide a text even though nothing sets them off
_LEAST_OF_TWO = 0.2  # share of the text for the shorter of only two chapters
_TITLE_PAGE = 8  # paragraphs
_FEW = 3  # times fewer
_NOTES = ("note", "notes", "footnotes")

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
    back = back_sections(blocks, size)
    # Notes may follow any chapter.
    closing = (section.start for section in back if "note" not in str(section.title).lower())
    end = next((start for start in closing if start > (1 - MOST_BACK_MATTER) * size), size)
    at_front = blocks[contents.rows.start].start < size / 2
    found = [
        block
        for block in blocks[contents.rows.stop if at_front else 0 :]
        if (block.start < end or (block.start > end and contents.lists(block)))
        and _may_be_title(block, blocks[block.row - 1], contents)
    ]
    repeats = Counter(block.text for block in found)
    found = [b for b in found if repeats[b.text] <= _MOST_REPEATS or b.gap >= WIDE_GAP]
    return _without_echoes(found, back[0].start) if back else found


def _without_echoes(titles: list[Block], notes: int) -> list[Block]:
    """Notes, which start at an offset, give the titles of the chapters again."""
    earlier = {key(block.text) for block in titles if block.start < notes}
    return [b for b in titles if b.start < notes or key(without_designator(b.text)) not in earlier]


def _may_be_title(block: Block, above: Block, contents: Contents) -> bool:
    text, set_off = block.text, block.gap >= WIDE_GAP
    if block.level:
        return True
    if len(text) > _LONGEST_TITLE * (1 + set_off) or len(key(text)) < 2 or key(text) in _NOTES:
        return False
    if block.row < _TITLE_PAGE and (is_byline(text) or above.text.lower() == "by"):
        return False
    number = numbered(block)
    if number and (number.kind in PART_WORDS or (number.is_bare and not number.title)):
        return False
    if contents.lists(block):
        return set_off or is_title(text) or not block.is_prose
    if set_off:
        return is_title(text) or (text[0].isupper() and (text[-1].isalpha() or text[:3] == "To "))
    is_introduced = block.row > 0 and above.text.endswith((":", ",", "—"))
    is_signature = VALEDICTION.match(text) or VALEDICTION.match(above.text)
    is_sentence = text[-1] in ".!?" and not text.isupper()
    is_speech = text[0] in "\"'" and not text[-2].isalpha()
    return is_title(text) and not (
        is_introduced or is_signature or is_sentence or is_speech or text[0] in "([—"
    )


def _groups(titles: list[Block], count: int) -> list[Group]:
    together = groupby(enumerate(titles), lambda pair: pair[1].row - pair[0])
    groups = [[block for _, block in pairs] for _, pairs in together]
    return [group for group in groups if group[-1].row + 1 < count]


def _one_each(groups: Iterable[Group]) -> Run:
    """Of titles that stand together, the upper may be a signature or the name of the book."""
    return [
        _heading(max(group, key=lambda b: (Style.of(b), not numbered(b), b.row)))
        for group in groups
        if group
    ]


def _heading(block: Block) -> Heading:
    """A title, without the bare number that may stand before it."""
    heading, number = titled(block), numbered(block)
    is_pronoun = block.text.startswith("I ")
    if number and number.is_bare and not is_pronoun:
        return replace(heading, title=number.title)
    return heading


def _listed_run(groups: list[Group], contents: Contents, size: int) -> Run:
    entries = [[block for block in group if contents.lists(block)] for group in groups]
    listed = _one_each(entries)
    if len(listed) < 2 or coverage(listed, size) < ENOUGH_COVERAGE:
        return []
    style = Counter(Style.of(heading.block) for heading in listed).most_common(1)[0][0]
    run: Run = []
    for group, own in zip(groups, entries, strict=True):
        if own:
            near = [block for block in own if Style.of(block).gap >= style.gap - 1]
            run += _in_style([own], style) or _one_each([near])
        elif style.gap > 1 and run:
            # A contents list may miss or misspell a title, but it is set like the others.
            run += _in_style([group], style)
    return run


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
    early = [b for b in early if not (number := numbered(b)) or number.title] or early
    later = [group for group in groups if group[0].start > first_prose]
    for style in sorted({Style.of(block) for group in later for block in group}, reverse=True):
        # Of the titles above the first prose, only the last can head it, whatever its gap.
        opening = [_heading(block) for block in early if Style.of(block).capitals == style.capitals]
        run = opening[-1:] + _in_style(later, style)
        if style.gap == WIDE_GAP and not style.marked:
            run = _with_narrower(run, later, style, blocks)
        opens = bool(opening) and opening[-1].block.row >= title_page(blocks)
        if _divides(run, size, opens=opens):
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


def _divides(run: Run, size: int, *, opens: bool) -> bool:
    """`opens` is whether the first title heads the first prose, and is not the book's own."""
    if len(run) < 2 or coverage(run, size) < ENOUGH_COVERAGE:
        return False
    lengths = sizes(run, size)
    if len(run) == 2:
        return opens and min(lengths) >= _LEAST_OF_TWO * size
    set_off = run[-1].block.level or run[-1].block.gap >= WIDE_GAP
    is_habit = len(run) >= _HABIT and run[0].start < MOST_BACK_MATTER * size
    return opens or (bool(set_off or is_habit) and median(lengths) >= _SHORTEST_STORY)
