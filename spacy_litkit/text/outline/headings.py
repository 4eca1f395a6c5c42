"""Read one paragraph as a heading. Whether it is one depends on the rest of the book."""

import re
from dataclasses import dataclass, replace

from .blocks import Block, is_title
from .numerals import ARABIC, ROMAN, SPELLED, value
from .vocabulary import CHAPTER_WORDS, MINOR_WORDS, NOT_DIVISIONS, OTHER_FORMS, PART_WORDS

_END = r"(?![\w']|-[a-z]|[.,:]\d)"
_WORD = r"(?P<word>[A-Z][A-Za-z]{1,14}|chapter)"
_LEAD = r"[\[(—§=~* -]{0,6}"
_DESIGNATORS = [
    re.compile(rf"{_LEAD}{pattern}{_END}")
    for pattern in (
        rf"(?P<number>{ROMAN}|{ARABIC})",
        rf"(?:THE |The |[A-Z]\w+[:.] (?=(?i:{'|'.join(CHAPTER_WORDS)}) ))?{_WORD}[.,]? ?"
        r"(?i:no\.? ?|number |the |#|\d{1,2}\.(?=[\dIVXL]+\b))?"
        rf"(?<![A-Za-z](?=[A-Za-z]))(?P<number>{SPELLED}|(?i:{ROMAN})|{ARABIC})",
        rf"(?:THE |The )?(?=[A-Z])(?P<number>{SPELLED})(?<=(?i:st|nd|rd|th)) {_WORD}",
        rf"(?=[A-Z])(?P<number>{SPELLED})",
    )
]
_SEPARATORS = " .:,—])=~*-"
_LONGEST_HEADING = 400
_LONGEST_PLAIN_TITLE = 80  # after a bare number, a longer sentence is an item in a list
_LONGEST_DESIGNATOR = 50
_LIST_DEPTH = 8  # lines


@dataclass(frozen=True)
class Heading:
    block: Block
    start: int
    end: int
    title: str | None = None
    kind: str = ""  # "chapter", "part", ...; for a bare number, its script; "" for a title alone
    number: int = 0
    part: str | None = None  # where the same paragraph names it: "Act I. Scene 1"

    @property
    def rows(self) -> tuple[int, int]:
        """Its first and last paragraph, which differ where the title stands below."""
        return self.block.row, self.block.row + (self.end > self.block.end)

    @property
    def is_bare(self) -> bool:
        return self.kind.startswith("#")


def titled(block: Block) -> Heading:
    return Heading(block, block.start, block.end, block.text)


def numbered(block: Block) -> Heading | None:
    """The paragraph, or its start, as a heading with a number."""
    if not _may_open_with_heading(block):
        return None
    for pattern in _DESIGNATORS:
        match = pattern.match(block.text, 0, _LONGEST_DESIGNATOR)
        if match and (kind := _kind(match)) and (heading := _with_title(block, match, kind)):
            return _inner(heading) or heading
    return None


def _may_open_with_heading(block: Block) -> bool:
    """A quick test, which most of a novel's paragraphs fail."""
    text = block.text
    if text[0] in "\"'":
        return False
    if len(text) <= _LONGEST_HEADING or text[:4].lower() == "chap":
        return True
    return len(block.line_starts) > 1 and block.line_starts[1] - block.start < _LONGEST_DESIGNATOR


def without_designator(line: str) -> str:
    """A line of a contents list, from its title on."""
    for pattern in _DESIGNATORS[:2]:
        if (match := pattern.match(line)) and _kind(match):
            return line[match.end() :]
    return line


def _kind(match: re.Match[str]) -> str | None:
    word, number = match.groupdict().get("word"), match["number"]
    if word is None:
        return "#1" if number.isdecimal() else "#I" if re.fullmatch(ROMAN, number) else "#One"
    word = OTHER_FORMS.get(word.lower(), word.lower())
    is_other = word in NOT_DIVISIONS or word in MINOR_WORDS or re.fullmatch(SPELLED, word)
    return None if is_other else word


def _with_title(block: Block, match: re.Match[str], kind: str) -> Heading | None:
    """Tell the title from the story, which may follow in the same paragraph."""
    text = block.text
    title = text[match.end() :].lstrip(_SEPARATORS)
    heading = Heading(block, block.start, block.end, title or None, kind, value(match["number"]))
    if not title or block.level:
        return heading
    if _lists_more(block, heading):
        return None
    designator, first_line = text[: -len(title)].rstrip(), block.lines[0]
    set_off = designator[match.end() :].strip(" ,") != "" or title[0] in "[("
    if kind == "#One" and not set_off and first_line != designator:
        return None  # "Two Gentlemen" is a title alone
    if is_title(title):
        return heading
    is_sentence = title.rstrip("\"'")[-1:] in tuple(".!?,;:—") or len(title) > _LONGEST_HEADING
    if first_line == designator:
        return _cut(heading, designator, None) if is_sentence else heading
    known = kind in CHAPTER_WORDS or kind in PART_WORDS
    if title[0].islower() or not (set_off or known or (heading.is_bare and not is_sentence)):
        return None
    if len(title) <= (_LONGEST_HEADING if known and set_off else _LONGEST_PLAIN_TITLE):
        return heading
    if is_title(own := first_line[len(designator) :].strip()):
        return _cut(heading, first_line, own)
    return _cut(heading, designator, None) if kind == "chapter" and set_off else None


def _cut(heading: Heading, printed: str, title: str | None) -> Heading:
    return replace(heading, end=heading.start + len(printed), title=title)


def _lists_more(block: Block, heading: Heading) -> bool:
    """Whether the paragraph counts on, as a contents list does, by lines or run together."""
    entries = [*block.lines[1:_LIST_DEPTH], *block.text.split(". ", _LIST_DEPTH)[1:]]
    matches = (pattern.match(entry) for entry in entries for pattern in _DESIGNATORS[:2])
    numbers = {(_kind(match), value(match["number"])) for match in matches if match}
    counted = [(heading.kind, heading.number)]
    if inner := _inner(heading):
        counted.append((inner.kind, inner.number))
    if heading.kind not in CHAPTER_WORDS:  # a chapter's summary may have numbers of its own
        counted += [(kind, number) for kind, number in numbers if kind]
    return any((kind, number + 1) in numbers for kind, number in counted)


def _inner(outer: Heading) -> Heading | None:
    """The chapter that a part's heading goes on to name."""
    if outer.kind not in PART_WORDS or not outer.title:
        return None
    match = _DESIGNATORS[1].match(outer.title)
    if not match or (kind := _kind(match)) not in CHAPTER_WORDS:
        return None
    title = outer.title[match.end() :].lstrip(_SEPARATORS) or None
    part = outer.block.text[: outer.block.text.index(outer.title)].rstrip(_SEPARATORS)
    return replace(outer, title=title, kind=str(kind), number=value(match["number"]), part=part)
