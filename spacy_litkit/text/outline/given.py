"""Chapters that the text or the user points out: Markdown headings, or a pattern."""

import re
from collections import Counter, defaultdict
from collections.abc import Sequence

from .blocks import Block
from .headings import Heading, numbered, titled
from .matter import without_matter
from .runs import Run
from .vocabulary import CHAPTER_WORDS, PART_WORDS

_CHAPTER_LEVEL = 2


def marked_run(blocks: Sequence[Block]) -> tuple[Run, Run]:
    """The Markdown headings of chapters, and those of the parts above them."""
    levels: dict[int, Run] = defaultdict(list)
    for block in blocks:
        if block.level:
            levels[block.level].append(numbered(block) or titled(block))
    levels = {level: without_matter(run) for level, run in sorted(levels.items())}
    levels = {level: run for level, run in levels.items() if len(run) > 1}
    named = [level for level, run in levels.items() if _mostly(run, CHAPTER_WORDS)]
    level = next(iter(named), _CHAPTER_LEVEL if _CHAPTER_LEVEL in levels else 1)
    if _mostly(levels.get(level, []), PART_WORDS) and _are_numbered(levels.get(level + 1, [])):
        level += 1
    if level not in levels or (level == 1 and _mostly(levels[level], PART_WORDS)):
        return [], []
    return levels[level], levels.get(level - 1, [])


def matching_run(blocks: Sequence[Block], pattern: re.Pattern[str]) -> Run:
    """The lines that the pattern matches, but for those of a contents list."""
    found = []
    for block in blocks:
        for start, line in zip(block.line_starts, block.lines, strict=True):
            if match := pattern.match(line):
                found.append((_heading(block, start, match), match[0]))
    run: Run = []
    to_come = Counter(matched for _, matched in found)
    for row, (heading, matched) in enumerate(found):
        to_come[matched] -= 1
        follows = row > 0 and heading.start - found[row - 1][0].end <= 2
        is_empty = row + 1 < len(found) and found[row + 1][0].start - heading.end <= 2
        if not is_empty and not (follows and to_come[matched] and not run):
            run.append(heading)
    return run


def _heading(block: Block, start: int, match: re.Match[str]) -> Heading:
    line = match.string
    if "title" in match.groupdict():
        return Heading(block, start, start + len(line), match["title"])
    alone = block._replace(start=start, text=line, line_starts=[start])
    return numbered(alone) or titled(alone)


def _mostly(run: Run, kinds: Sequence[str]) -> bool:
    return 2 * sum(heading.kind in kinds for heading in run) > len(run)


def _are_numbered(run: Run) -> bool:
    return 2 * sum(bool(heading.kind) for heading in run) > len(run)
