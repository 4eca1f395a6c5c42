"""Parse a page of HTML into its paragraphs and headings."""

import re
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field, replace

from lxml import etree

from . import markup
from .markup import Role
from .styles import hidden_selectors

_LONGEST_VERSE = 100  # where lines are longer on average, a <br> ends a paragraph
_MARK_PIECES = 8  # a page number or a note reference is a few pieces of text at most
_INVISIBLE = re.compile("[\u00ad\u200b\u2060\ufeff]")
_LOOSE_INITIAL = re.compile(r"^(\W?[B-HJ-NP-Z]) (?=\w)")  # A, I and O can be words


@dataclass(eq=False, slots=True)
class Section:
    """An element whose type says what it is."""

    role: Role
    name: str


@dataclass(eq=False, slots=True)
class Block:
    text: str
    level: int = 0  # 1 to 6 in a heading element
    section: Section | None = None
    aside: str = ""  # "Illustration" or "Footnote"
    initial: str = ""  # a drop cap that is a picture, or hidden
    drop_cap: bool = False
    linked: bool = False  # as a line of a contents list is
    depth: int = 0  # in the book's navigation, from 1
    heading: bool = False
    role: Role | None = None

    def add_line(self, line: str) -> None:
        """Continue a heading, with a full stop between its number and its title."""
        bare = markup.BARE_LABEL.fullmatch(self.text) and self.text[-1].isalnum()
        self.text += f"{'.' if bare and line[0].isalnum() else ''} {line}"


@dataclass(slots=True)
class Page:
    blocks: list[Block] = field(default_factory=list)
    anchors: dict[str, int] = field(default_factory=dict)  # the index of each id's block
    metadata: dict[str, str] = field(default_factory=dict)


@dataclass(slots=True)
class _Context:
    """What an element inherits from those around it."""

    level: int = 0
    section: Section | None = None
    aside: str = ""
    hidden: bool = False
    preformatted: bool = False
    raised: bool = False  # in a <sup>
    linked: bool = False


def parse_page(html: str, load_style: Callable[[str], frozenset[str]] | None = None) -> Page:
    """The blocks of a page. `load_style` gives the hiding selectors of a linked style sheet."""
    # Events, not a tree: lxml cuts a tree short where old pages never close their tags.
    parser = etree.HTMLParser(target=_PageBuilder(load_style), encoding="utf-8", huge_tree=True)
    return etree.fromstring(html.encode(errors="replace") or b" ", parser)


class _PageBuilder:
    """Receives the parser's events."""

    def __init__(self, load_style: Callable[[str], frozenset[str]] | None) -> None:
        self.load_style = load_style
        self.page = Page()
        self.hiding: set[str] = set()
        self.context = _Context()
        # For each open element: the outer context, its marks, and where its text starts.
        self.open: list[tuple[_Context, str, bool, list[str], int]] = []
        self.pieces: list[str] = []
        self.unseen: list[str] = []
        self.initial = ""
        self.picture = ""
        self.drop_cap = False
        self.linked = False

    def start(self, tag: str, attributes: Mapping[str, str]) -> None:
        types = _types(attributes)
        marks = " ".join([tag, attributes.get("class", ""), *types])
        inner = self._enter(tag, attributes, types, marks)
        breaks = not inner.hidden and (
            tag in markup.BLOCK_TAGS or inner.aside != self.context.aside
        )
        if breaks:
            self._end_block()
        for anchor in filter(None, (attributes.get("id"), attributes.get("name"))):
            self.page.anchors.setdefault(anchor, len(self.page.blocks))
        self.open.append((self.context, marks, breaks, self.pieces, len(self.pieces)))
        self.context = inner
        self._note(tag, attributes)

    def data(self, text: str) -> None:
        if self.context.hidden:
            self.unseen.append(text)
        else:
            self.linked |= self.context.linked
            self.pieces.append(text if self.context.preformatted else text.replace("\n", " "))

    def end(self, tag: str) -> None:
        outer, marks, breaks, pieces, start = self.open.pop()
        if self.context.hidden:
            if not outer.hidden:
                self._end_unseen(tag)
        elif pieces is self.pieces and 0 < len(pieces) - start <= _MARK_PIECES:
            if self._is_page_or_note_mark("".join(pieces[start:]), marks):
                pieces[start:] = [" " if any(p != p.strip() for p in pieces[start:]) else ""]
            elif markup.DROP_CAP.search(marks):
                self.drop_cap = True
        if breaks:
            self._end_block()
        self.context = outer

    def close(self) -> Page:
        self._end_block()
        return self.page

    def _enter(
        self, tag: str, attributes: Mapping[str, str], types: list[str], marks: str
    ) -> _Context:
        inner = replace(self.context)
        inner.hidden |= self._hides(tag, attributes, types)
        inner.preformatted |= tag == "pre"
        inner.raised |= tag == "sup"
        inner.linked |= tag == "a" and "#" in attributes.get("href", "")
        inner.level = markup.HEADING_LEVELS.get(tag, inner.level)
        for aside, pattern in markup.ASIDES.items():
            # Not a link or a superscript: with such a class, those refer to a note.
            if pattern.search(marks) and not (inner.linked or inner.raised):
                inner.aside = aside
        if tag in markup.BLOCK_TAGS:
            in_matter = inner.section is not None and inner.section.role is Role.OTHER
            for name in filter(markup.SECTION_ROLES.__contains__, types):
                role = markup.SECTION_ROLES[name]
                if not in_matter or role is Role.OTHER or name in ("prologue", "epilogue"):
                    inner.section = Section(role, name)
        return inner

    def _hides(self, tag: str, attributes: Mapping[str, str], types: list[str]) -> bool:
        if tag in markup.UNSEEN_TAGS or not markup.UNSEEN_TYPES.isdisjoint(types):
            return True
        if not attributes or tag in ("html", "body"):  # a script would show these
            return False
        names = [f".{name}" for name in attributes.get("class", "").split()]
        names.append(f"#{attributes.get('id')}")
        return (
            "hidden" in attributes
            or bool(markup.HIDING_STYLE.search(attributes.get("style", "")))
            or any(name in self.hiding or tag + name in self.hiding for name in names)
        )

    def _note(self, tag: str, attributes: Mapping[str, str]) -> None:
        """Take what an element says by its tag and attributes alone."""
        if tag == "html" and (language := attributes.get("lang") or attributes.get("xml:lang")):
            self.page.metadata["language"] = language
        elif tag == "meta":
            name = attributes.get("name", "").lower().rpartition(".")[2]
            self.page.metadata[name] = attributes.get("content", "")
        elif tag == "link" and self.load_style and attributes.get("rel") == "stylesheet":
            self.hiding |= self.load_style(attributes.get("href", ""))
        elif tag == "br":
            self.pieces.append("" if self.context.hidden else "\n")
        elif tag in markup.CELL_TAGS:
            self.data(" ")
        elif tag == "img":
            self._note_picture(attributes.get("alt", "").strip())

    def _note_picture(self, description: str) -> None:
        if self.context.level and markup.is_chapter_number(description):
            self.picture = description
        else:
            self._note_initial(description)

    def _note_initial(self, text: str) -> None:
        opening = len(self.pieces) <= _MARK_PIECES and not "".join(self.pieces).strip()
        if opening and markup.INITIAL.fullmatch(text):
            self.initial = text

    def _end_unseen(self, tag: str) -> None:
        text, self.unseen = "".join(self.unseen).strip(), []
        if tag == "style":
            self.hiding |= hidden_selectors(text)
        elif tag == "title":
            self.page.metadata.setdefault("title", text)
        else:
            self._note_initial(text)

    def _is_page_or_note_mark(self, text: str, marks: str) -> bool:
        context = self.context
        if markup.PAGE_OR_NOTE_MARK.search(marks) or (context.linked and context.raised):
            return bool(markup.PAGE_OR_NOTE_TEXT.fullmatch(text))
        return context.linked and bool(markup.NOTE_LINK_TEXT.fullmatch(text.strip()))

    def _end_block(self) -> None:
        context = self.context
        text = _INVISIBLE.sub("", "".join(self.pieces))
        if context.level and not context.aside:
            paragraphs = [_heading(text) or self.picture]
        else:
            paragraphs = _paragraphs(text)
        for paragraph in filter(None, paragraphs):
            block = Block(paragraph, context.level, context.section, context.aside, self.initial)
            block.linked = self.linked
            if self.drop_cap:
                block.text, block.drop_cap = _LOOSE_INITIAL.sub(r"\1", paragraph), True
            self.page.blocks.append(block)
            self.initial, self.drop_cap = "", False
        self.pieces, self.picture, self.linked = [], "", False


def _types(attributes: Mapping[str, str]) -> list[str]:
    """An element's epub:type and role: "chapter" for "doc-chapter" or "z3998:chapter"."""
    names = f"{attributes.get('epub:type', '')} {attributes.get('role', '')}".split()
    return [name.rpartition(":")[2].removeprefix("doc-") for name in names]


def _heading(text: str) -> str:
    first, _, rest = text.strip().partition("\n")
    heading = Block(" ".join(first.split()))
    if rest:
        heading.add_line(" ".join(rest.split()))
    return heading.text


def _paragraphs(text: str) -> list[str]:
    """Join the lines of verse or of wrapped prose. Blank lines, or long ones, part paragraphs."""
    lines = [" ".join(line.split()) for line in text.split("\n")]
    if sum(map(len, lines)) > _LONGEST_VERSE * sum(map(bool, lines)):
        return lines
    groups: list[list[str]] = [[]]
    for line in lines:
        if not line or markup.HEADER_LINE.match(line):
            groups.append([])
        groups[-1].append(line)
        if line.endswith(("***", "*END*")) or line.startswith(("Author: ", "Language: ")):
            groups.append([])
    return [" ".join(group).strip() for group in groups]
