"""Decide which headings open parts, which open chapters, and which open neither."""

from collections import Counter, defaultdict
from dataclasses import dataclass, field
from statistics import mode

from ..outline.vocabulary import BACK
from . import markup
from .blocks import Block
from .markup import Role

_UNLISTED = 100  # headings that the navigation leaves out rank below all that it lists
_LONGEST_TITLE = 200
_MOST = 0.5
_NEARLY_ALL = 0.9


@dataclass(eq=False, slots=True)
class _Division:
    """A heading, and what stands under it."""

    heading: Block
    own: int = 0  # characters before the next heading
    size: int = 0  # characters before the next heading that is not below this one
    children: list["_Division"] = field(default_factory=list)

    @property
    def rank(self) -> int:
        return self.heading.depth or _UNLISTED + self.heading.level


def assign_roles(blocks: list[Block]) -> list[Block]:
    """The blocks, with each heading on one line and with its `role`."""
    for block in blocks:
        if markup.CHAPTER_LABEL.match(block.text) and len(block.text) <= _LONGEST_TITLE:
            block.aside = ""  # some books style their headings as captions
        is_boilerplate = bool(block.level and markup.GUTENBERG.search(block.text))
        block.heading = bool(block.heading or block.level) and not (block.aside or is_boilerplate)
    blocks = _apply_types(_join_titles(blocks))
    for block in blocks:
        if block.heading and not block.role and markup.MATTER_LABEL.fullmatch(block.text):
            block.role = Role.OTHER
    known_matter = {
        block
        for block in blocks
        if block.role is Role.OTHER and (not block.section or block.section.role is Role.OTHER)
    }
    _apply_ranks(blocks)
    return _announce_back_matter(blocks, known_matter)


def _join_titles(blocks: list[Block]) -> list[Block]:
    """Join "Chapter I" and the title that follows it as a heading of its own."""
    places = [index for index, block in enumerate(blocks) if block.heading]
    titles = set()
    for first, second, third in zip(places, places[1:], [*places[2:], None], strict=False):
        number, title = blocks[first], blocks[second]
        if second > first + 1 or first in titles or not _may_be_title(number, title):
            continue
        if markup.PART_LABEL.match(number.text) and third != second + 1:
            # Below "Part I" may stand its first chapter, which looks like the next chapter.
            following = number if third is None else blocks[third]
            if title.depth or title.level == following.level:
                continue
        number.add_line(title.text)
        titles.add(second)
    return [block for index, block in enumerate(blocks) if index not in titles]


def _may_be_title(number: Block, title: Block) -> bool:
    return (
        number.section is title.section
        and bool(markup.BARE_LABEL.fullmatch(number.text))
        and not markup.is_chapter_number(title.text)
    )


def _apply_types(blocks: list[Block]) -> list[Block]:
    """Follow epub:type: a section's first heading takes its role, and the rest are subheadings."""
    headed = {block.section for block in blocks if block.heading}
    named, result = set(), []
    for block in blocks:
        section = block.section
        if section and section not in headed and section.role is Role.OTHER and not block.aside:
            headed.add(section)
            name = markup.SECTION_NAMES.get(section.name, section.name.capitalize())
            result.append(Block(name, heading=True, role=Role.OTHER))
        if section and block.heading:
            if section not in named:
                block.role = section.role
            elif section.role is not Role.PART:  # a part's chapters need not be typed
                block.role = Role.OTHER
            named.add(section)
        result.append(block)
    return result


def _apply_ranks(blocks: list[Block]) -> None:
    """Give the other headings their roles by their place in the hierarchy."""
    divisions = _divisions(blocks)
    total = sum(len(block.text) for block in blocks)
    chapters = _chapters(divisions, total)
    rank = mode(chapter.rank for chapter in chapters) if chapters else float("inf")
    chosen = set(chapters)
    holders = set(chosen)
    for division in reversed(divisions):
        if not holders.isdisjoint(division.children):
            holders.add(division)
    parts = Counter(division.rank for division in holders - chosen)
    for division in divisions:
        heading = division.heading
        if heading.role:
            continue
        if division in chosen:
            heading.role = Role.CHAPTER
        elif division.rank > rank:
            heading.role = Role.OTHER
        elif chapters and markup.PART_LABEL.match(heading.text):
            heading.role = Role.PART
        elif division in holders:  # a lone one is the book's title
            heading.role = Role.PART if parts[division.rank] > 1 else Role.OTHER
        else:  # a prologue beside the parts, say, or else a line of the title page
            heading.role = Role.CHAPTER if _has_text(division) else Role.OTHER


def _announce_back_matter(blocks: list[Block], known_matter: set[Block]) -> list[Block]:
    """Say where it starts, if its first heading could pass for a subheading of the last chapter."""
    chapters = [index for index, block in enumerate(blocks) if block.role is Role.CHAPTER]
    for index in range(chapters[-1], len(blocks)) if chapters else ():
        block = blocks[index]
        is_subheading = (
            not (block.section or block.depth) and block.level > blocks[chapters[-1]].level
        )
        if block in known_matter and not is_subheading:
            name = markup.SECTION_NAMES["backmatter"]
            if block.text != name and not BACK.match(block.text):
                blocks.insert(index, Block(name, heading=True, role=Role.OTHER))
            break
    return blocks


def _divisions(blocks: list[Block]) -> list[_Division]:
    divisions: list[_Division] = []
    around: list[_Division] = []
    for block in blocks:
        if block.heading:
            division = _Division(block)
            while around and around[-1].rank >= division.rank:
                around.pop()
            if around:
                around[-1].children.append(division)
            around.append(division)
            divisions.append(division)
        elif around and not (block.linked and len(block.text) <= _LONGEST_TITLE):
            around[-1].own += len(block.text)
            for division in around:
                division.size += len(block.text)
    return divisions


def _chapters(divisions: list[_Division], total: int) -> list[_Division]:
    """Those that are typed or called chapters, or else the highest rank that divides the book."""
    candidates = [d for d in divisions if d.heading.role in (None, Role.CHAPTER) and d.size]
    declared = [
        d for d in candidates if d.heading.role or markup.CHAPTER_LABEL.match(d.heading.text)
    ]
    if sum(division.size for division in declared) > _MOST * total:
        return declared
    by_rank = defaultdict(list)
    for division in candidates:
        by_rank[division.rank].append(division)
    for rank in sorted(by_rank):
        peers = by_rank[rank]
        unnamed = [division for division in peers if not _is_named_part(division)]
        if sum(division.size for division in unnamed) > _MOST * sum(d.size for d in peers):
            peers = unnamed  # a flat list of parts and chapters
        sizes = [division.size for division in peers]
        if len(peers) < 2 or max(sizes) > _NEARLY_ALL * sum(sizes):
            continue
        if sum(d.size for d in peers if _is_part(d)) <= _MOST * sum(sizes):
            first = next((i for i, division in enumerate(peers) if _has_text(division)), 0)
            return peers[first:]
    return []


def _has_text(division: _Division) -> bool:
    return division.size > _LONGEST_TITLE


def _is_named_part(division: _Division) -> bool:
    return bool(markup.PART_LABEL.match(division.heading.text))


def _is_part(division: _Division) -> bool:
    """Whether it has several headings below it, and is called a part or has no text of its own."""
    if len(division.children) < 2:
        return False
    number, inner_number = (
        bool(markup.NUMBERED_LABEL.match(d.heading.text)) for d in (division, division.children[0])
    )
    has_subheadings = number and not inner_number
    return _is_named_part(division) or (division.own <= _LONGEST_TITLE and not has_subheadings)
