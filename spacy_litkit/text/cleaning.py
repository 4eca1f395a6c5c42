"""Raw text to clean text."""

import re

from .offsets import OffsetMap, apply_edits
from .typography import DASH, PARAGRAPH_BREAK, straighten

_UNEVEN = re.compile(r"\A[\s_]+|[\s_]+\Z|[\s_]{2,}|[^\S ]|_|-{2,}")


def clean(text: str) -> tuple[str, OffsetMap]:
    """One space between words, a blank line between paragraphs, and no other white space."""

    def even(match: re.Match[str]) -> str:
        if match[0][0] == "-":
            return DASH
        if not match[0].strip("_") or match.start() == 0 or match.end() == len(text):
            return ""
        return PARAGRAPH_BREAK if match[0].count("\n") > 1 else " "

    head = re.search(r"(?m)^\*\*\* ?START OF[^*]*\*\*\*|^\*END\*THE SMALL PRINT.*", text[:30000])
    start = head.end() if head else 0
    foot = re.compile(r"\n(\*\*\* ?END OF TH|End of (the |The )?Project Gutenberg)").search(text, start)
    end = foot.start() if foot else len(text)
    size, text = len(text), text[start:end]
    edits = [(m.start() + start, m.end() + start, even(m)) for m in _UNEVEN.finditer(text)]
    whole = " " * start + straighten(text) + " " * (size - end)
    return apply_edits(whole, [(0, start, ""), *edits, (end, size, "")])
