"""Paragraphs, with the layout that they had in the source."""

import re
from typing import NamedTuple

import numpy as np

from ..offsets import Ints
from ..typography import PARAGRAPH_BREAK
from .vocabulary import MINOR_WORDS

WIDE_GAP = 3  # blank lines that set off a heading, whatever its case

_WORD = re.compile(r"[^\W\d_](?:[\w']|-(?=[a-z]))*")
_LONGEST_TITLE = 100
_LONGEST_CAPITALS = 400
_SHORTEST_LIST = 4  # lines
_FEWEST_LISTED_WORDS = 30
_PROSE = 200  # characters from which a paragraph is running text, whatever it ends with


class Block(NamedTuple):
    row: int
    start: int
    text: str
    gap: int  # blank lines above
    level: int  # as a Markdown heading, or 0
    line_starts: list[int]  # in the whole text

    @property
    def end(self) -> int:
        return self.start + len(self.text)

    @property
    def lines(self) -> list[str]:
        cuts = [start - self.start for start in self.line_starts]
        return [self.text[a:b].strip() for a, b in zip(cuts, [*cuts[1:], None], strict=True)]

    @property
    def is_list(self) -> bool:
        """Whether it holds items: few lines run on, or most words are not in lower case."""
        lines, words = self.lines, self.text.split()
        if len(words) > _FEWEST_LISTED_WORDS and 2 * sum(word[0].islower() for word in words) < len(
            words
        ):
            return True
        run_on = sum(line[:1].islower() or line.endswith((",", ";")) for line in lines)
        return len(lines) > _SHORTEST_LIST and _SHORTEST_LIST * run_on < len(lines)

    @property
    def is_prose(self) -> bool:
        """Whether it reads as sentences, not as a title or a list."""
        text = self.text
        if self.level or is_title(text) or text.isupper():
            return False
        return len(text) >= _PROSE or text.rstrip("\"')]")[-1:] in tuple(".!?—:")


def split_blocks(text: str, lines: Ints) -> list[Block]:
    """The paragraphs of a clean text. `lines` is `CleanText.lines`."""
    texts = text.split(PARAGRAPH_BREAK)
    sizes = np.fromiter(map(len, texts), np.int64, len(texts)) + len(PARAGRAPH_BREAK)
    starts = np.cumsum(sizes) - sizes
    rows = np.searchsorted(lines[:, 0], starts, "right") - 1
    _, gaps, levels = lines[rows].T.tolist()
    line_starts, cuts = lines[:, 0].tolist(), [*rows.tolist(), len(lines)]
    own_lines = map(line_starts.__getitem__, map(slice, cuts, cuts[1:]))
    fields = zip(range(len(texts)), starts.tolist(), texts, gaps, levels, own_lines, strict=True)
    return list(map(Block._make, fields))


def is_title(text: str) -> bool:
    """Whether the text is in capitals or in title case, and does not lead on to something."""
    if len(text) > _LONGEST_CAPITALS or text.endswith((",", ";", ":—", ",—")):
        return False
    if mostly_capitals(text):
        return True
    if len(text) > _LONGEST_TITLE:
        return False
    words = _WORD.findall(text)
    return (
        bool(words)
        and words[0][0].isupper()
        and all(word[0].isupper() or word in MINOR_WORDS for word in words)
    )


def mostly_capitals(text: str) -> bool:
    """Capitals, but perhaps for a "Mr." or a "McCoy"."""
    if text.isupper():
        return True
    is_shouting = text[:12].isupper() or text[-12:].isupper()
    return is_shouting and sum(map(str.isupper, text)) > 4 * sum(map(str.islower, text))


def key(text: str) -> str:
    """What stays the same when a contents list and a heading give one title."""
    return "".join(filter(str.isalpha, text.lower())).removeprefix("the")
