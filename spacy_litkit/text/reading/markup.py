"""What publishers' tags, classes and labels mean."""

import re
from enum import Enum

from ..outline.numerals import ARABIC, ROMAN, SPELLED
from ..outline.vocabulary import PART_WORDS


class Role(Enum):
    """What a heading opens. The value is its Markdown mark."""

    PART = "#"
    CHAPTER = "##"
    OTHER = "###"


def _names(names: str) -> frozenset[str]:
    return frozenset(names.split())


HEADING_LEVELS = {f"h{level}": level for level in range(1, 7)} | {"hgroup": 6}
BLOCK_TAGS = HEADING_LEVELS.keys() | _names(
    "address article aside blockquote body caption center dd details div dl dt figcaption figure "
    "footer form header hr li main nav ol p pre section summary table tr ul"
)
CELL_TAGS = _names("td th")
UNSEEN_TAGS = _names(
    "audio button desc iframe math metadata noscript rp rt script select style template textarea "
    "title video"
)

# Values of epub:type and of role, without their prefixes.
SECTION_ROLES = {
    **dict.fromkeys(_names("part volume division"), Role.PART),
    **dict.fromkeys(_names("chapter prologue epilogue"), Role.CHAPTER),
    **dict.fromkeys(
        _names(
            "frontmatter backmatter acknowledgments afterword appendix bibliography colophon "
            "copyright-page cover dedication endnotes footnotes foreword glossary halftitlepage "
            "imprint index loi preface rearnotes titlepage toc"
        ),
        Role.OTHER,
    ),
}
SECTION_NAMES = {
    "backmatter": "Back matter",
    "copyright-page": "Copyright",
    "frontmatter": "Front matter",
    "halftitlepage": "Title page",
    "loi": "Illustrations",
    "rearnotes": "Endnotes",
    "titlepage": "Title page",
    "toc": "Contents",
}
UNSEEN_TYPES = _names("backlink landmarks page-list pagelist")

# Classes and types. An element so marked is dropped only if its text looks the part too.
PAGE_OR_NOTE_MARK = re.compile(
    r"page[-_]?(?:num|no|break)|\bpb\b|line[-_]?num|noteref|fnanchor|footnote-?ref", re.I
)
PAGE_OR_NOTE_TEXT = re.compile(
    r"[\s\[({-]*+(?:(?:page|pg|p)[.\s]*+)?(?:\d+\w?|[ivxlcdm]+|[a-z]|[*†‡§]+)?[\s\])}.-]*", re.I
)
NOTE_LINK_TEXT = re.compile(r"\[\w{1,3}\]|[*†‡§↩︎]+")
DROP_CAP = re.compile(r"drop-?_?cap|initial|first-?letter|lettrine", re.I)
OPENING_QUOTES = "\"'“‘"
INITIAL = re.compile(f"[{OPENING_QUOTES}]?[A-Z]")
ASIDES = {
    "Illustration": re.compile(r"(?<!\S)(?:fig)?caption(?!\S)", re.I),
    "Footnote": re.compile(r"(?<!\S)footnote(?!\S)", re.I),
}
HIDING_STYLE = re.compile(r"display\s*:\s*none|visibility\s*:\s*hidden", re.I)

# Lines of a Gutenberg header, which must not run into their neighbours.
HEADER_LINE = re.compile(r"\*{3}.*[A-Z]|\*END|(?:Title|Author|Language): ")
GUTENBERG = re.compile(r"project gutenberg", re.I)

_NUMBER = rf"(?:(?:the )?{SPELLED}|(?-i:{ROMAN}|[ivxl]+)|{ARABIC})\b"
_CHAPTER = r"(?:chapter|chap\.|stave)"
_PART = rf"(?:{'|'.join(PART_WORDS)}|vol\.)"
NUMBERED_LABEL = re.compile(rf"\W*{_NUMBER}(?:[.:]|$)|\d", re.I)
CHAPTER_LABEL = re.compile(rf"\W*{_CHAPTER} ?{_NUMBER}", re.I)
PART_LABEL = re.compile(rf"\W*(?:{_PART} {_NUMBER}|{_NUMBER} {_PART}\b)", re.I)
BARE_LABEL = re.compile(rf"\W*(?:(?:{_CHAPTER}|{_PART}) ?)?{_NUMBER}\W*", re.I)
MATTER_LABEL = re.compile(
    r"\W*(?:(?:table of )?contents|(?:list of )?illustrations|(?:front |back )?cover(?: page)?"
    r"|(?:half[- ]?)?title(?: ?page)?|(?:un)?copyright(?: page| notice)?|imprint|colophon"
    r"|dedication|epigraph|acknowledge?ments?|preface|foreword|afterword|glossary|bibliography"
    r"|index|(?:end|foot)?notes|appendix(?: \w+)?|(?:author|transcriber|translator)\W?s\W? notes?"
    r"|about the (?:author|publisher|book|translator)s?|(?:also|other books|books) by .*"
    r"|praise for .*|(?:an )?excerpt from .*|(?:a )?note (?:on|about) the (?:type|text|author)"
    r"|read(?:ing group|er\W?s\W?) guide|discussion questions|further reading|credits|permissions"
    r"|by the same author|newsletters?(?: sign.?up)?)\W*",
    re.I,
)
# Navigation entries that name no division of the book.
IDLE_LABEL = re.compile(
    r"\W*(?:start|begin(?: reading)?|unknown|untitled|(?:page|pg)\W*\w+|\S+\.x?html?)?\W*", re.I
)


def is_chapter_number(text: str) -> bool:
    """Whether `text` is a number alone, or starts as "Chapter 3" does."""
    return bool(BARE_LABEL.fullmatch(text) or CHAPTER_LABEL.match(text))
