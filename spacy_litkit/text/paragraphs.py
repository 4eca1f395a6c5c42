"""Where paragraphs break: at blank lines, at every line, or at indents, as the text has it."""

import re
from dataclasses import dataclass
from typing import Self

import numpy as np
from numpy.typing import NDArray

from .abbreviations import TITLES
from .offsets import Ints
from .typography import even_line_ends

Bools = NDArray[np.bool_]

_BLANK_LINE = re.compile(r"\n[^\S\n]*\n\s*")
_CLOSING_MARKS = frozenset(".!?:…\"'”’)]_—")
_ABBREVIATIONS = frozenset(f"{title}." for title in TITLES)
_CLOSED_SHARE = 0.75  # of lines end a sentence where each is a paragraph; a tenth do if wrapped
_RUN_ON_SHARE = 0.3  # of a text must lie in lines with no blank one below, for those to count
_LONGEST_PARAGRAPHS = 40  # mean lines between blank ones, above which they part something larger
_NARROWEST_WRAP = 55  # columns; anything narrower may be verse
_SHORT_LINE = 0.7  # of the width


@dataclass(frozen=True)
class Lines:
    """The lines that are not blank."""

    texts: list[str]  # without white space at their ends
    start: Ints
    length: Ints
    indent: Ints
    gap: Ints  # blank lines above

    @classmethod
    def of(cls, text: str) -> Self:
        """The lines of a text whose line ends are "\\n"."""
        lines = text.split("\n")
        stripped = list(map(str.strip, lines))
        size, length = _lengths(lines), _lengths(stripped)
        filled = np.flatnonzero(length)
        indent = size - _lengths(list(map(str.lstrip, lines)))
        start = np.cumsum(size + 1) - size - 1 + indent
        gap = filled - np.append(filled[:1], filled[:-1] + 1)
        return cls(list(filter(None, stripped)), start[filled], length[filled], indent[filled], gap)

    def paragraph_breaks(self) -> Ints:
        """The offset at which each paragraph but the first starts."""
        blank = self.gap[1:] > 0  # like every array here, by the line above the break
        run_on = self.length[:-1] * ~blank
        if not run_on.any() or run_on.sum() < _RUN_ON_SHARE * self.length[:-1].sum():
            return self.start[1:][blank]
        closed = np.fromiter(map(_is_closed, self.texts[:-1]), bool, len(blank))
        if run_on[closed].sum() >= _CLOSED_SHARE * run_on.sum():
            return self.start[1:]
        return self.start[1:][blank | self._unspaced_breaks(blank, closed)]

    def _unspaced_breaks(self, blank: Bools, closed: Bools) -> Bools:
        """In wrapped text without blank lines, an indent or a short line shows the break."""
        margin = np.bincount(self.indent[1:][~blank]).argmax()
        indented = (self.indent[1:] > margin) & ~blank
        by_indent = (indented & closed).sum() > max(blank.sum(), indented.sum() / 2)
        if not by_indent and len(blank) < _LONGEST_PARAGRAPHS * (blank.sum() + 1):
            return np.zeros_like(blank)
        width = np.quantile(self.length, 0.9)
        next_word = _lengths([line.partition(" ")[0] for line in self.texts[1:]])
        room = np.minimum(_SHORT_LINE * width, width - next_word)
        short = (self.length[:-1] < room) & (width >= _NARROWEST_WRAP)
        # Every line of a quotation may be indented, but seldom as a paragraph is.
        usual = np.bincount(self.indent[1:][indented], minlength=1).argmax()
        capital = np.array([not line[0].islower() for line in self.texts[1:]])
        stands_out = (self.indent[:-1] <= margin) | (capital & (self.indent[1:] == usual))
        opens = by_indent & indented & (closed | short | stands_out)
        # A heading has no full stop, but it follows one.
        return opens | (short & (closed | np.append(True, closed[:-1] | blank[:-1])))


def paragraph_breaks(text: str) -> list[int]:
    """The offset at which each paragraph but the first starts, in raw or in clean text."""
    text = even_line_ends(text)
    if text.count("\n") == 2 * text.count("\n\n"):
        ends = (match.end() for match in _BLANK_LINE.finditer(text.strip()))
        lead = len(text) - len(text.lstrip())
        return [lead + end for end in ends]
    return Lines.of(text).paragraph_breaks().tolist()


def _lengths(lines: list[str]) -> Ints:
    return np.fromiter(map(len, lines), np.int64, len(lines))


def _is_closed(line: str) -> bool:
    if line[-1] == "-":
        return line.endswith("--")
    return (
        line[-1] in _CLOSING_MARKS
        and line.rpartition(" ")[2].lstrip("\"'“‘(") not in _ABBREVIATIONS
    )
