"""One spelling for each mark, so that a book's typesetting never changes a result.

Every function keeps the length of the text, and so its offsets. Where a mark gets shorter,
`VOID` fills the gap until the cleaner closes it.
"""

import re

DASH = "—"
PARAGRAPH_BREAK = "\n\n"
VOID = "\0"

_CURLY = {"‘": "'", "’": "'", "“": '"', "”": '"'}
_LINE_ENDS = {"\r\n": " \n"} | dict.fromkeys("\r\v\f\x85\u2028\u2029", "\n")
_SPACES = "\t\x1c\x1d\x1e\x1f\xa0\u1680\u202f\u205f\u3000" + "".join(
    map(chr, range(0x2000, 0x200B))
)
_VARIANTS = (
    _CURLY
    | {"`": "'", "ʼ": "'", "‐": "-", "‑": "-"}
    | dict.fromkeys("‒―⸺⸻", DASH)
    | dict.fromkeys(_SPACES, " ")
    | dict.fromkeys("\x1a\xad\u200b\u2060\ufeff", VOID)
)
# Each pattern starts with a literal, which lets `re` skip through a novel in a millisecond.
_RANGE_DASH = re.compile(r"–(?<=\d–)(?=\d)")
_LONG_DASHES = re.compile(r"--+"), re.compile(r"___+")
_SPACED_HYPHEN = re.compile(r"-(?<=\s-)(?=\s)")
_WRAPPED_HYPHEN = re.compile(r"-(?<=[^\W\d_]-)[ \n]++(?!(?:and|or|to) )(?=[^\W\d_])")
_UNDERSCORES = re.compile(r"_(?:[^\W_]+_)?")
_STARRED = re.compile(r"\*(?<![\w*]\*)\*{0,2}(?=[\w\"'])[^*]{1,300}(?<=\S)\*{1,3}(?![\w*])")


def straighten(text: str) -> str:
    """Curly quotes and apostrophes made straight."""
    return text if text.isascii() else _replace(text, _CURLY)


def even_line_ends(text: str) -> str:
    """Every kind of line end as "\\n"."""
    return _replace(text, _LINE_ENDS)


def even_marks(text: str) -> str:
    """Straight quotes, one kind of dash, plain spaces, and no marks of emphasis."""
    if not (text.isascii() and text.isprintable()) or "`" in text:
        text = _replace(text, _VARIANTS)
    text = _RANGE_DASH.sub("-", text).replace("–", DASH)
    text = _SPACED_HYPHEN.sub(DASH, text)
    for pattern in _LONG_DASHES:
        text = pattern.sub(lambda match: DASH * len(match[0]), text)
    text = _STARRED.sub(lambda match: match[0].replace("*", VOID), text)
    return _UNDERSCORES.sub(_without_underscores, text)


def join_hyphenated(text: str) -> str:
    """Close up the words that a line end cuts at their hyphen, or once did."""
    return _WRAPPED_HYPHEN.sub(lambda match: "-".ljust(len(match[0]), VOID), text)


def _without_underscores(match: re.Match[str]) -> str:
    text, (start, end) = match.string, match.span()
    inside_a_name = text[start - 1 : start].isalnum() and text[end : end + 1].isalnum()
    return match[0] if inside_a_name else match[0].replace("_", VOID)


def _replace(text: str, replacements: dict[str, str]) -> str:
    # Far quicker than str.translate on text that is not ASCII.
    for old, new in replacements.items():
        if old in text:
            text = text.replace(old, new)
    return text
