"""Pair the quotation marks of a text. Spacing gives a mark's direction, as its shape may not."""

import re
from collections.abc import Iterator, Sequence
from enum import IntEnum
from functools import lru_cache


class Role(IntEnum):
    """What a mark may do, to judge by its neighbours."""

    OPEN = 0
    CLOSE = 1
    EITHER = 2
    OPEN_OR_APOSTROPHE = 3  # 'em, 'castle
    CLOSE_OR_APOSTROPHE = 4  # boys', castle'
    CLOSE_BEFORE_STOP = 5  # 'No', he said; but also goin', and


Mark = tuple[int, Role]
Stretch = tuple[int, int]

_DASHES = "—–-"
_STOPS = ",.;:!?…)]"
# An apostrophe inside a word is no mark at all.
PATTERNS = {"double": re.compile('"'), "single": re.compile(r"'(?:(?<![^\W_]')|(?![^\W_]))")}
_ELISION = re.compile(r"(?i)(?:t(?:is|was|were|will|would|ain)(?:n?'?t)?|em|un|\d\ds?)\b")


def find_marks(text: str, kind: str) -> list[Mark]:
    """The offset and role of each "double" or "single" mark of a text with straight marks."""
    padded = f" {text} "
    offsets = [match.start() for match in PATTERNS[kind].finditer(text)]
    marks = [(at, _role(padded[at : at + 3])) for at in offsets]
    if kind == "single":
        return [_unless_elision(text, *mark) for mark in marks]
    return marks


@lru_cache(maxsize=4096)
def _role(context: str) -> Role:
    """The role of the mark between two characters. It faces the one that binds more tightly."""
    before, mark, after = context
    left = 0 if before.isspace() or before in "([" else 1 if before in f"{_DASHES}'\"_" else 2
    right = 0 if after.isspace() or after in _STOPS else 1 if after in f"{_DASHES}'\"_" else 2
    if mark == "'" and before.isalnum():
        return Role.CLOSE_BEFORE_STOP if after in _STOPS else Role.CLOSE_OR_APOSTROPHE
    if mark == "'" and after.islower():
        return Role.OPEN_OR_APOSTROPHE
    if left == right or (before in _DASHES and after.islower()):
        return Role.EITHER
    return Role.OPEN if left < right else Role.CLOSE


def _unless_elision(text: str, at: int, role: Role) -> Mark:
    if role is Role.OPEN and _ELISION.match(text, at + 1):
        return at, Role.OPEN_OR_APOSTROPHE
    return at, role


def pair_marks(marks: Sequence[Mark], start: int, end: int) -> Iterator[Stretch]:
    """The outermost quoted stretches of the paragraph from `start` to `end`, with their marks."""
    index = 0
    while index < len(marks):
        at, role = marks[index]
        if role is Role.CLOSE and index == 0:
            yield start, at + 1  # the opening mark is lost, as often under a drop capital
        elif role in (Role.OPEN, Role.EITHER, Role.OPEN_OR_APOSTROPHE):
            closer = _closer(marks, index, leads=at == start)
            if closer is not None:
                yield at, marks[closer][0] + 1
                index = closer
            elif role is not Role.OPEN_OR_APOSTROPHE:
                yield at, end  # speech that goes on in the next paragraph
                return
        index += 1


# How many marks ahead a closing mark is sought, which keeps the time linear.
_REACH = 200


def _closer(marks: Sequence[Mark], opener: int, *, leads: bool) -> int | None:
    """The index of the mark that closes `opener`. One that `leads` its paragraph may stay open."""
    doubtful = marks[opener][1] is Role.OPEN_OR_APOSTROPHE
    depth, inner, fallback = 1, None, None
    for index in range(opener + 1, min(opener + _REACH, len(marks))):
        role = marks[index][1]
        if role in (Role.CLOSE, Role.EITHER):
            depth -= 1
            if not depth:
                return index
            inner = index if inner is None else inner
        elif role is Role.OPEN:
            if fallback is not None or doubtful:
                break
            depth += 1
        elif role is Role.CLOSE_BEFORE_STOP or (role is Role.CLOSE_OR_APOSTROPHE and not leads):
            fallback = index if fallback is None else fallback
    return inner if fallback is None else fallback
