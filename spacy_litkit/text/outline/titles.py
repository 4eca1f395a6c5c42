"""Find chapters that have titles alone, by the contents list and by the way they are set."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import groupby, islice
from statistics import median, median_low

from . import vocabulary
from .blocks import Block, is_title, key
from .headings import Heading, numbered, titled, without_designator
from .runs import ENOUGH_COVERAGE, Run, coverage, sizes

_LONGEST_TITLE = 120
_LONGEST_ENTRY = 200
_WIDE_GAP = 3  # blank lines that set off a heading, whatever its case
_MOST_REPEATS = 2  # a title that comes more often is a speaker's name or a refrain
_SHORTEST_STORY = 1000  # characters, for the median chapter in a text that starts with no title
_LEAST_OF_TWO = 0.2  # share of the text for the shorter of only two chapters


@dataclass(frozen=True)
class Contents:
    rows: range  # of its paragraphs
    keys: frozenset[str]

    def lists(self, block: Block) -> bool:
        return len(block.text) <= _LONGEST_TITLE and key(block.text) in self.keys


def read_contents(blocks: Sequence[Block]) -> Contents:
    """The first contents list. It ends where one of its entries comes again, or prose begins."""
    short = (block for block in blocks if len(block.text) < _LONGEST_TITLE or block.row < 50)
    head = next((b for b in short if vocabulary.CONTENTS.match(b.lines[0])), None)
    if head is None:
        return Contents(range(0), frozenset())
    keys, end = {key(without_designator(line)) for line in head.lines[1:]}, head.row + 1
    for block in islice(blocks, end, None):
        if (
            len(block.text) <= _LONGEST_TITLE
            and (key(without_designator(block.text)) or None) in keys
        ):
            break
        entries = [without_designator(line) for line in block.lines]
        listing = 2 * sum(map(is_title, map(_without_page, entries))) > len(entries) > 1
        if (
            len(block.text) > _LONGEST_ENTRY
            and not listing
            and block.is_prose
            and _has_sentences(block)
        ):
            if end - 1 > head.row and len(blocks[end - 1].lines) == 1:
                end -= 1  # that was the heading of this prose
            break
        keys.update(map(key, [*entries, *block.lines, without_designator(block.text)]))
        end += 1
    return Contents(range(head.row, end), frozenset(keys - {""}))


def _without_page(entry: str) -> str:
    return entry.rstrip("0123456789 .")


def _has_sentences(block: Block) -> bool:
    """Wrapped prose has lines that start in lower case; a list's lines seldom do."""
    lines = block.lines
    wrapped = len(lines) == 1 or 3 * sum(line[:1].islower() for line in lines) >= len(lines) - 1
    return (wrapped or len(lines) > 200) and without_designator(block.text) == block.text


def _candidates(blocks: Sequence[Block], contents: Contents) -> Run:
    """The paragraphs that look like a title with text below. Of several together, the likeliest."""
    found = [
        block
        for block in blocks
        if len(block.text) <= _LONGEST_TITLE
        and block.row not in contents.rows
        and _may_be_title(block, blocks[block.row - 1], contents)
    ]
    repeats = Counter(block.text for block in found)
    found = [block for block in found if repeats[block.text] <= _MOST_REPEATS]
    likeliest = []
    for _, pairs in groupby(enumerate(found), lambda pair: pair[1].row - pair[0]):
        group = [block for _, block in pairs]
        if group[-1].row + 1 < len(blocks) and group[-1].row + 1 not in contents.rows:
            likeliest.append(max(group, key=lambda block: _evidence(block, contents)))
    return [titled(block) for block in likeliest]


def title_run(blocks: Sequence[Block], contents: Contents) -> Run:
    """The titles that divide the book, or none."""
    found = _candidates(blocks, contents)
    candidates = [heading for heading in found if not is_matter(heading.block)]
    return _listed_run(candidates, contents, blocks[-1].end) or _styled_run(found, blocks)


def _listed_run(candidates: Run, contents: Contents, size: int) -> Run:
    listed = [heading for heading in candidates if contents.lists(heading.block)]
    if len(listed) >= 2 and coverage(listed, size) >= ENOUGH_COVERAGE:
        # A contents list may miss or misspell a title, but the title is set like the others.
        style = Counter(_style(heading.block) for heading in listed).most_common(1)[0][0]
        narrowest = median_low(heading.block.gap for heading in listed) - 1
        return [
            heading
            for heading in candidates
            if (contents.lists(heading.block) and heading.block.gap >= narrowest)
            or (_style(heading.block) == style and style[1] > 1 and heading.start > listed[0].start)
        ]
    return []


def _styled_run(candidates: Run, blocks: Sequence[Block]) -> Run:
    """The most prominent style whose titles divide the text."""
    size = blocks[-1].end
    least = min(_LONGEST_ENTRY, size / 50)  # a motto on the title page is not yet prose
    first_prose = next((b.start for b in blocks if len(b.text) > least and b.is_prose), size)
    styles: dict[tuple[int, int, bool], Run] = defaultdict(list)
    for heading in candidates:
        styles[_style(heading.block)].append(heading)
    for style in sorted(styles, reverse=True):
        # Of the titles above the first prose, only the last can head it, whatever its gap.
        opening = [
            h for h in candidates if h.start < first_prose and _style(h.block)[2] == style[2]
        ]
        run = opening[-1:] + [heading for heading in styles[style] if heading.start > first_prose]
        if _divides(run, size, first_prose):
            return [heading for heading in run if not is_matter(heading.block)]
    return []


def is_matter(block: Block) -> bool:
    """Whether the paragraph names front or back matter."""
    patterns = vocabulary.FRONT, vocabulary.LISTS, vocabulary.BACK, vocabulary.THE_END
    return any(pattern.match(block.text) for pattern in patterns)


def _may_be_title(block: Block, above: Block, contents: Contents) -> bool:
    text = block.text
    if block.level:
        return True
    if text[0] in "\"'(—[" and not text.isupper() and block.gap < _WIDE_GAP:
        return text[0] in "\"'" and bool(contents.keys) and is_title(text) and contents.lists(block)
    if vocabulary.BYLINE.match(text) and block.row < 10:
        return False
    if block.row and above.text.endswith((":", ",", "—")) and block.gap < _WIDE_GAP:
        return False
    if contents.keys and contents.lists(block):
        return True
    if block.gap >= _WIDE_GAP and text[0].isupper() and text[-1].isalpha():
        return True
    is_speech = text[0] in "\"'" and block.gap < _WIDE_GAP
    is_sentence = text[-1] in ".!?" and not text.isupper() and block.gap < _WIDE_GAP
    return not (is_speech or is_sentence) and is_title(text) and len(key(text)) > 1


def _evidence(block: Block, contents: Contents) -> tuple[bool, int, bool, bool, int]:
    has_number = (heading := numbered(block)) is not None and heading.title is None
    return (
        contents.lists(block),
        -1 if has_number else min(block.gap, _WIDE_GAP),
        block.text.isupper(),
        not block.text.endswith("."),
        block.row,
    )


def _style(block: Block) -> tuple[int, int, bool]:
    """How a title is set, in order of prominence."""
    if block.level:
        return 7 - block.level, _WIDE_GAP, True
    return 0, max(1, min(block.gap, _WIDE_GAP)), block.text.isupper()


def _divides(run: Run, size: int, first_prose: int) -> bool:
    if len(run) < 2 or coverage(run, size) < ENOUGH_COVERAGE:
        return False
    lengths = sizes(run, size)
    opens_the_text = run[0].start < first_prose
    if len(run) == 2:
        return opens_the_text and min(lengths) >= _LEAST_OF_TWO * size
    set_off = _style(run[-1].block)[1] >= _WIDE_GAP
    return opens_the_text or (set_off and median(lengths) >= _SHORTEST_STORY)
