"""Find the entries of a diary, which open with their dates."""

from collections.abc import Sequence
from statistics import median

from .blocks import Block
from .headings import Heading
from .runs import ENOUGH_COVERAGE, Run, coverage, sizes
from .vocabulary import DATE

_FEWEST_ENTRIES = 8
_SHORTEST_ENTRY = 1000  # characters, for the median entry


def dated_run(blocks: Sequence[Block]) -> Run:
    """The dates that divide the text, or none."""
    size = blocks[-1].end
    run = [
        Heading(block, block.start, block.start + date.end(), date["date"])
        for block in blocks
        if (date := DATE.match(block.text))
    ]
    if len(run) < _FEWEST_ENTRIES or median(sizes(run, size)) < _SHORTEST_ENTRY:
        return []
    return run if coverage(run, size) >= ENOUGH_COVERAGE else []
