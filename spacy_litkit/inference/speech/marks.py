"""Pair the quotation marks of a text. Spacing gives a mark's direction, as its shape may not."""

import re
from bisect import bisect_left
from collections.abc import Iterator, Sequence
from functools import lru_cache

# What a mark may do, to judge by its neighbours.
OPEN, CLOSE, EITHER = "open", "close", "either"
OPEN_OR_APOSTROPHE = "open or apostrophe"  # 'castle, but also 'em
CLOSE_OR_APOSTROPHE = "close or apostrophe"  # castle', but also boys'
CLOSE_BEFORE_STOP = "close before a stop"  # 'No', he said; but also goin', and

Mark = tuple[int, str]  # an offset, and a role
Stretch = tuple[int, int]

# How many marks ahead a closing mark is sought, which keeps the time linear.
_REACH = 200
_DASHES = "—–-"
_STOPS = ",.;:!?…)]"
# An apostrophe inside a word is no mark at all.
PATTERNS = {"double": re.compile('"'), "single": re.compile(r"'(?:(?<![^\W_]')|(?![^\W_]))")}
_ELISION = re.compile(
    r"(?:(?i:t(?:is|was|were|will|would|ain)(?:n?'?t)?|em|un)|e|im|er|ere|ow|ave|ad|cause|\d\ds?)\b"
)
_PAUSES = (", ", ",\n", "—", "— ", "--", "-- ")  # speech may resume in lower case after these
_BREAKS = ("—", " —", "--", " --")


class Marks:
    """The "double" or "single" marks of a text whose marks are straight."""

    def __init__(self, text: str, kind: str) -> None:
        padded = f" {text} "
        self._offsets = [match.start() for match in PATTERNS[kind].finditer(text)]
        self._marks = [(at, _role(padded[at : at + 3])) for at in self._offsets]
        if kind == "single":
            self._marks = [_reconsider(text, *mark) for mark in self._marks]

    def between(self, start: int, end: int) -> list[Mark]:
        return self._marks[bisect_left(self._offsets, start) : bisect_left(self._offsets, end)]


@lru_cache(maxsize=4096)
def _role(context: str) -> str:
    """The role of the mark between two characters. It faces the one that binds more tightly."""
    before, mark, after = context[0], context[1], context[2]
    left = 0 if before.isspace() or before in "([" else 1 if before in f"{_DASHES}'\"_" else 2
    right = 0 if after.isspace() or after in _STOPS else 1 if after in f"{_DASHES}'\"_" else 2
    if mark == "'" and before.isalnum():
        return CLOSE_BEFORE_STOP if after in _STOPS else CLOSE_OR_APOSTROPHE
    if mark == "'" and after.islower():
        return OPEN_OR_APOSTROPHE
    if left == right or (before in _DASHES and after.islower()):
        return EITHER
    return OPEN if left < right else CLOSE


def _reconsider(text: str, at: int, role: str) -> Mark:
    """A single mark may be an apostrophe, so it takes a wider look."""
    if role in (OPEN, OPEN_OR_APOSTROPHE) and _ELISION.match(text, at + 1):
        return at, OPEN_OR_APOSTROPHE
    if role is OPEN_OR_APOSTROPHE and text.endswith(_PAUSES, 0, at):
        return at, OPEN
    if role is CLOSE_OR_APOSTROPHE and text.startswith(_BREAKS, at + 1):
        return at, CLOSE_BEFORE_STOP
    return at, role


def pair_marks(marks: Sequence[Mark], start: int, end: int) -> Iterator[Stretch]:
    """The outermost quoted stretches of the paragraph from `start` to `end`, with their marks."""
    index = 0
    while index < len(marks):
        at, role = marks[index]
        if role is CLOSE and index == 0:
            yield start, at + 1  # the opening mark is lost, as often under a drop capital
        elif role in (OPEN, EITHER, OPEN_OR_APOSTROPHE):
            closer = _closer(marks, index, leads=at == start)
            if closer is not None:
                yield at, marks[closer][0] + 1
                index = closer
            elif role is not OPEN_OR_APOSTROPHE:
                yield at, end  # speech that goes on in the next paragraph
                return
        index += 1


def _closer(marks: Sequence[Mark], opener: int, *, leads: bool) -> int | None:
    """The index of the mark that closes `opener`. One that `leads` its paragraph may stay open."""
    if opener + 1 < len(marks) and marks[opener + 1][1] is CLOSE:
        return opener + 1
    is_doubtful = marks[opener][1] is OPEN_OR_APOSTROPHE
    depth = 1
    # Failing a sure closer: a likely one, one that may be an apostrophe, or an inner quote's.
    likely = possible = inner = None
    for index in range(opener + 1, min(opener + _REACH, len(marks))):
        role = marks[index][1]
        if role is CLOSE or role is EITHER:
            depth -= 1
            if not depth:
                return index
            inner = inner or index
        elif role is OPEN:
            if likely or is_doubtful:
                break
            depth += 1
        elif role is CLOSE_BEFORE_STOP or (role is CLOSE_OR_APOSTROPHE and not leads):
            likely = likely or index
        elif role is CLOSE_OR_APOSTROPHE and depth == 1 and not inner:
            possible = index
    return likely or (inner and (possible or inner))
