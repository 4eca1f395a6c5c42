"""Write a book's blocks as plain text."""

import re
from collections.abc import Mapping

from .blocks import Block
from .roles import assign_roles

_FALSE_HEADING = re.compile(r"^(#+) ")


def render(blocks: list[Block], metadata: Mapping[str, str]) -> str:
    """A block of metadata, then one paragraph a line, with Markdown headings."""
    lines = [_line(block) for block in assign_roles([block for block in blocks if block.text])]
    if not lines:
        return ""
    fields = [f"{key}: {' '.join(text.split())}" for key, text in metadata.items() if text.strip()]
    header = ["\n".join(["---", *fields, "---"])] if fields else []
    return "\n\n".join(header + lines) + "\n"


def _line(block: Block) -> str:
    if block.role:
        return f"{block.role.value} {block.text}"
    if block.aside and not block.text.startswith(f"[{block.aside}"):
        return f"[{block.aside}: {block.text}]"  # as Gutenberg's plain texts have it
    return _FALSE_HEADING.sub(r"\1", block.text)
