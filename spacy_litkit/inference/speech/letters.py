"""Letters and notices stand in quotation marks, but nobody says them."""

import re
from dataclasses import dataclass

from .marks import Stretch

_LINE = 60  # characters in a date line, a greeting or a signature
_INTRODUCTION = 250  # characters of narration that may announce a letter
_LONG = 700  # a quotation this long, after word of a letter, is that letter

_DOCUMENT = re.compile(
    r"\b(?:letter|note|epistle|missive|billet|postscript|telegram|advertisement|inscription"
    r"|contents|wrote|written)\b"
)
_ANNOUNCES = re.compile(r"(?::|follows?\W?|words\W?|contents\W?|thus\W?)[\s—-]*$")
_SPEAKS = re.compile(r"\b(?:said|saying|cried|exclaim|ask|added|answer|observ|mutter|murmur)[^.]*$")
_GREETING = re.compile(r"(?i)\W*(?:(?:my )?dear(?:est)?(?: [\w.]+){0,3}|sir|madam)[,:][\s—'\"-]*$")
_CLOSING = re.compile(
    r"(?i)\W*(?:(?:ever |i am,? |i remain,? )?your(?:'?s(?:,|,? (?:ever|very|most|\w+ly)\b)"
    r"| (?:\w+ ){0,2}(?:affectionate|loving|obedient|sincere|faithful|humble|obliged|devoted)\b)"
    r"|believe me,\W*$|.*&c\.)[^?!]*$"
)
_SIGNATURE = re.compile(r"""["'](?:[A-Z]+\.?\s+)+[A-Z]{2,}\.["']$""")
_NAME = re.compile(r"\W*(?:[A-Z]\w*\.?\s*){1,4}\W*$")
_WRITTEN_TAG = re.compile(r"[\s,]*(?:\w+\.? ){0,2}(?:wrote|writes|(?:letter|note|it) ran)\b")


@dataclass(frozen=True, slots=True)
class Paragraph:
    start: int
    end: int
    quotes: list[Stretch]

    @property
    def is_all_quoted(self) -> bool:
        return bool(self.quotes) and self.quotes[0] == (self.start, self.end)


def without_letters(text: str, paragraphs: list[Paragraph]) -> list[Stretch]:
    """The quotes of the paragraphs, but for those that are writing."""
    spoken: list[Stretch] = []
    resume = 0
    for index, paragraph in enumerate(paragraphs):
        if index < resume or not paragraph.quotes:
            continue
        if paragraph.is_all_quoted:
            resume = _end_of_quotation(text, paragraphs, index)
            if _is_letter(text, paragraphs, index, resume):
                resume = _end_of_letter(text, paragraphs, index)
            else:
                spoken += [quote for part in paragraphs[index:resume] for quote in part.quotes]
        elif not _WRITTEN_TAG.match(text, paragraph.quotes[0][1], paragraph.end):
            spoken += paragraph.quotes
    return spoken


def _end_of_quotation(text: str, paragraphs: list[Paragraph], index: int) -> int:
    """The paragraph after a quotation that may run on, unclosed, over several."""
    while (
        text[paragraphs[index].end - 1] not in "\"'"
        and index + 1 < len(paragraphs)
        and paragraphs[index + 1].is_all_quoted
    ):
        index += 1
    return index + 1


def _is_line(text: str, paragraph: Paragraph, *patterns: re.Pattern[str]) -> bool:
    start, end = paragraph.start, paragraph.end
    return end - start < _LINE and any(pattern.match(text, start, end) for pattern in patterns)


def _is_letter(text: str, paragraphs: list[Paragraph], first: int, stop: int) -> bool:
    if _is_line(text, paragraphs[first], _GREETING):
        return stop < len(paragraphs) and paragraphs[first + 1].is_all_quoted
    is_long = paragraphs[stop - 1].end - paragraphs[first].start > _LONG
    if is_long or stop - first > 1:
        last_lines = paragraphs[stop - 1 : stop + 1]
        if any(_is_line(text, line, _CLOSING, _SIGNATURE) for line in last_lines):
            return True
    if not first:
        return False
    before = paragraphs[first - 1]
    start = max(before.end - _INTRODUCTION, before.quotes[-1][1] if before.quotes else before.start)
    if start >= before.end:
        return False
    narration = text[start : before.end]
    if _GREETING.match(narration.rpartition("\n")[2]):
        return True
    if not _DOCUMENT.search(narration) or _SPEAKS.search(narration):
        return False
    return is_long or _ANNOUNCES.search(narration) is not None


def _end_of_letter(text: str, paragraphs: list[Paragraph], index: int) -> int:
    """The paragraph after a letter, whose heading and closing lines may be quoted one by one."""

    def is_quoted(at: int) -> bool:
        return at < len(paragraphs) and paragraphs[at].is_all_quoted

    def is_heading(at: int) -> bool:
        start, end = paragraphs[at].start, paragraphs[at].end
        return end - start < _LINE and text[start:end].split()[-1].lstrip("\"'")[:1].isupper()

    while is_quoted(index + 1) and (is_heading(index) or text[paragraphs[index].end - 2] == ","):
        index += 1
    index = _end_of_quotation(text, paragraphs, index)
    while is_quoted(index) and _is_line(text, paragraphs[index], _CLOSING, _SIGNATURE):
        index += 1
        if is_quoted(index) and _is_line(text, paragraphs[index], _NAME):
            return index + 1
    return index
