"""Find where characters appear together. A character appears by being mentioned, or by speaking."""

import numpy as np
from spacy.tokens import Doc

from ...annotations.cast import Mentions
from ...annotations.chapters import chapter_numbers
from ...annotations.layer import Bools, Ints
from ...annotations.meetings import Meetings
from ...annotations.speech import Speakers
from ...annotations.tokens import Tokens, sentence_bounds
from ...errors import LitkitError

UNITS = ("sentence", "paragraph", "window", "conversation")
Rows = tuple[Ints, Ints, Ints, Ints]  # start, end, one character, the other


def check_unit(unit: str, window: int) -> None:
    if unit not in UNITS:
        raise LitkitError(f"There is no unit {unit!r}. The units are: {', '.join(UNITS)}.")
    if window < 1:
        raise LitkitError(f"The window must be 1 token or more, not {window}.")


def find_meetings(doc: Doc, unit: str, window: int, selected: Bools) -> Meetings:
    """The meetings of those who appear on the `selected` tokens."""
    check_unit(unit, window)
    mentions = Mentions.of(doc)
    if unit == "conversation":
        start, end, one, other = _replies(Speakers.of(doc), mentions.names, selected)
    elif len(mentions.names) < 2:
        start = end = one = other = np.zeros(0, np.int64)
    elif unit == "window":
        start, end, one, other = _within(doc, window, *appearances(doc, selected))
    else:
        tokens = Tokens.of(doc)
        firsts = tokens.paragraph_starts if unit == "paragraph" else sentence_bounds(doc)[0]
        at, _, who = appearances(doc, selected)
        start, end, one, other = _sharing(np.append(firsts, len(doc)), at, who)
    return Meetings(start, end, np.minimum(one, other), np.maximum(one, other), unit, window)


def appearances(doc: Doc, selected: Bools) -> tuple[Ints, Ints, Ints]:
    """The token range and character of each mention and attributed quote, in order."""
    mentions, speakers = Mentions.of(doc), Speakers.get(doc)
    rows = np.array([mentions.start, mentions.end, mentions.character], np.int64)
    if speakers is not None:
        spoken = np.array([speakers.start, speakers.end, _speaker_ids(speakers, mentions.names)])
        rows = np.hstack([rows, spoken[:, spoken[2] >= 0]])
    rows = rows[:, selected[rows[0]]]
    start, end, who = rows[:, np.argsort(rows[0], kind="stable")]
    return start, end, who


def _speaker_ids(speakers: Speakers, names: list[str]) -> Ints:
    index: dict[str | None, int] = {name: i for i, name in enumerate(names)}
    return np.array([index.get(name, -1) for name in speakers.speaker], np.int64)


def _sharing(bounds: Ints, at: Ints, who: Ints) -> Rows:
    """Each pair once for each passage that holds both."""
    cast_size = who.max(initial=0) + 1
    passage = np.searchsorted(bounds, at, "right") - 1
    passage, who = np.divmod(np.unique(passage * cast_size + who), cast_size)
    group_end = np.searchsorted(passage, passage, "right")
    partners = group_end - np.arange(len(passage)) - 1
    one = np.repeat(np.arange(len(passage)), partners)
    other = np.arange(len(one)) + np.repeat(group_end - partners.cumsum(), partners)
    return bounds[passage[one]], bounds[passage[one] + 1], who[one], who[other]


def _within(doc: Doc, window: int, starts: Ints, ends: Ints, who: Ints) -> Rows:
    """Each appearance meets the others seen within the window since that character's last one."""
    rows = []
    recent: dict[int, tuple[int, int, int]] = {}  # the latest appearance is last
    columns = (starts, ends, who, chapter_numbers(doc, starts))
    for start, end, character, chapter in zip(*(c.tolist() for c in columns), strict=True):
        for other, (other_start, other_end, other_chapter) in reversed(recent.items()):
            if other == character or start - other_start > window or other_chapter != chapter:
                break
            rows.append((other_start, max(end, other_end), character, other))
        recent.pop(character, None)
        recent[character] = (start, end, chapter)
    table = np.array(rows, np.int64).reshape(-1, 4)
    return table[:, 0], table[:, 1], table[:, 2], table[:, 3]


def _replies(speakers: Speakers, names: list[str], selected: Bools) -> Rows:
    """Each quote that follows another speaker's in one conversation."""
    who = np.where(selected[speakers.start], _speaker_ids(speakers, names), -1)
    known = (who[:-1] >= 0) & (who[1:] >= 0)
    first = np.flatnonzero(known & (np.diff(who) != 0) & (np.diff(speakers.conversation) == 0))
    return speakers.start[first], speakers.end[first + 1], who[first], who[first + 1]
