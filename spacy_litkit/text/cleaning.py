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

    return apply_edits(straighten(text), ((*m.span(), even(m)) for m in _UNEVEN.finditer(text)))
