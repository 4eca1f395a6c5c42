"""Where paragraphs break."""

import re

_BLANK_LINE = re.compile(r"\n[^\S\n]*\n\s*")


def paragraph_breaks(text: str) -> list[int]:
    """The offset at which each paragraph but the first starts, in raw or in clean text."""
    return [match.end() for match in _BLANK_LINE.finditer(text)]
