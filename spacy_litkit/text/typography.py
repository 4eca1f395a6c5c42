"""One spelling for each mark, so that a book's typesetting never changes a result."""

DASH = "—"
PARAGRAPH_BREAK = "\n\n"
_CURLY = {"‘": "'", "’": "'", "“": '"', "”": '"'}


def straighten(text: str) -> str:
    """Curly quotes and apostrophes made straight. The length stays the same."""
    if not text.isascii():
        for curly, straight in _CURLY.items():
            text = text.replace(curly, straight)
    return text
