"""The text as it is displayed. It keeps its length, and so its offsets."""

import re
from collections.abc import Iterator
from itertools import pairwise

LINE_BREAK = "\u2028"
_VERSE_WIDTH = 56  # prose is wrapped at more characters than a line of verse has on average
_OPENING_MARKS = "“‘’(["

_ELISIONS = "tis|twas|twere|twill|twould|twon|taint|tain|em|im|un|n|bout|cause|til|prentice[ds]?"
_AFTER_SPACE = r"(?<![^\s(\[“‘]{mark})(?=\S)"
# After a dash, a mark may also close speech that breaks off.
_AFTER_DASH = r"(?<=[—:-]{mark})(?=['\"]?\w)"
_OPENS = f"{{mark}}(?:{_AFTER_SPACE}|{_AFTER_DASH})"
_OPENING_DOUBLE = re.compile(_OPENS.format(mark='"') + r"""|"(?<=\s'")|"(?<=^'")""")
_SINGLE = _OPENS.format(mark="'") + rf"(?!(?i:{_ELISIONS})\b|\d\d\b)"
# In the middle of a clause, a single mark that nothing closes stands for a dropped letter.
_CLOSED = r"(?=(?:[^\n]|\n(?!\n)){1,2000}?'(?!\w))"
_OPENING_SINGLE = re.compile(rf"{_SINGLE}(?:(?<![^\n]')|(?<=[,;:.!?] ')|{_CLOSED})")


def curl(text: str) -> str:
    text = _OPENING_DOUBLE.sub("“", text).replace('"', "”")
    return _OPENING_SINGLE.sub("‘", text).replace("'", "’")


def break_verse(text: str, line_starts: list[int]) -> str:
    """Give verse back the line ends that the cleaner made into spaces."""
    lines = [text[start:end] for start, end in pairwise([0, *line_starts, len(text)])]
    return "".join(map(_joined, _paragraphs(lines)))


def _paragraphs(lines: list[str]) -> Iterator[list[str]]:
    ends = [row for row, line in enumerate(lines, 1) if line.endswith("\n")]
    return (list(filter(None, lines[a:b])) for a, b in pairwise([0, *ends, len(lines)]))


def _joined(lines: list[str]) -> str:
    """Verse has short lines, each of which starts with a capital."""
    broken = lines[:-1]
    short = sum(map(len, broken)) < _VERSE_WIDTH * len(broken)
    if short and all(_is_capital(line) for line in lines[1:]):
        broken = [line[:-1] + LINE_BREAK if line.endswith(" ") else line for line in broken]
    return "".join(broken + lines[-1:])


def _is_capital(line: str) -> bool:
    return line.lstrip(_OPENING_MARKS)[:1].isupper()
