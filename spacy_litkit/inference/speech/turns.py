"""Turns: runs of quotes that surely have one speaker."""

import re
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from ...annotations.arrays import shift
from ...annotations.layer import Bools, Ints
from .prose import DOUBLE_MARK, Prose, first_between
from .tags import Tags, find_tags

_LONG_ASIDE = 30  # places of narration within a paragraph, after which another may speak
_HEADING = 20  # places of a chapter heading, over which a long story may run on
_SWALLOWED_TAG = re.compile(r"[,?!](?:V[NHS]|[NHS]V)A?\.$")


@dataclass(frozen=True)
class Turns:
    """A row for each turn. All but `of_quote` and `chapter` are places in the `Prose`, or 0."""

    of_quote: Ints
    start: Ints
    end: Ints
    chapter: Ints
    label: Ints  # in a play
    after: Ints  # these four are as in `Tags`
    before: Ints
    verb: Ints
    hearer: Ints

    def __len__(self) -> int:
        return len(self.start)

    def holding(self, places: Ints) -> Ints:
        """The turn of each place inside speech."""
        return np.searchsorted(self.start, places, "right") - 1

    @cached_property
    def tag(self) -> Ints:
        """The subject of the turn's tag."""
        return np.select([self.label > 0, self.after > 0], [self.label, self.after], self.before)

    @cached_property
    def plain_tag(self) -> Ints:
        """As `tag`, where it stands beside its verb or labels a speech, and so is beyond doubt."""
        return self.tag * ((self.after > 0) | (self.label > 0) | (self.verb - self.before == 1))

    @cached_property
    def gap(self) -> Ints:
        """How much narration comes before the turn."""
        return self.start - np.append(0, self.end[:-1])

    @cached_property
    def opens_chapter(self) -> Bools:
        return np.diff(self.chapter, prepend=-1) != 0


def find_turns(prose: Prose) -> Turns:
    tags = find_tags(prose)
    opens = np.append(True, ~_goes_on(prose, tags))
    first = np.flatnonzero(opens)
    stop = np.append(first[1:], len(opens))

    def earliest(places: Ints) -> Ints:
        return np.append(0, places)[first_between(np.flatnonzero(places) + 1, first + 1, stop + 1)]

    named = earliest(tags.after * prose.is_any(tags.after, "N"))
    return Turns(
        of_quote=np.cumsum(opens) - 1,
        start=prose.quote_start[first],
        end=prose.quote_end[stop - 1],
        chapter=prose.quote_chapter[first],
        label=prose.quote_label[first],
        after=np.where(named > 0, named, earliest(tags.after)),
        before=tags.before[first],
        verb=earliest(tags.verb),
        hearer=earliest(tags.hearer),
    )


def _goes_on(prose: Prose, tags: Tags) -> Bools:
    """Whether each quote but the first has the speaker of the one before it."""
    start, end = prose.quote_start[1:], prose.quote_end[:-1]
    gap = start - end
    together = prose.paragraph(start) == prose.paragraph(end - 1)
    led_in = (tags.before[1:] > 0) & (tags.before[1:] != tags.after[:-1]) & (tags.verb[1:] > 0)
    tagged = (tags.after[1:] > 0) & prose.is_any(start - 1, ".?!")
    same = together & (gap > 0) & (gap < _LONG_ASIDE) & ~led_in & ~tagged

    # Speech over several paragraphs reopens each one, and closes only the last.
    is_open = _is_left_open(prose)
    runs_on = ~together & (gap == 0) & is_open[:-1]
    # A tale that fills chapters may be closed at the end of each.
    over_heading = (np.diff(prose.quote_chapter) == 1) & (gap < _HEADING)
    runs_on |= over_heading & (is_open[:-1] | (shift(is_open, 1)[:-1] & is_open[1:]))
    for row in np.flatnonzero(runs_on).tolist():
        mark_is_lost = _SWALLOWED_TAG.search(prose.symbols[end[row] - 5 : end[row]])
        earlier = prose.character[tags.after[row - 1]] if row and same[row - 1] else -1
        later = prose.character[tags.after[row + 1]]
        same[row] = not mark_is_lost and (earlier == later or min(earlier, later) < 0)
    return same


def _is_left_open(prose: Prose) -> Bools:
    """Whether each quote lacks its closing mark. The mark of an inner quote is not that."""
    first, last = prose.quote_start, prose.quote_end - 1
    is_same_kind = prose.is_among(first, DOUBLE_MARK) == prose.is_among(last, DOUBLE_MARK)
    return prose.is_any(first, '"') & ~(prose.is_any(last, '"') & is_same_kind)
