"""The title, author and language that a book declares."""

import re

_BLOCK = re.compile(
    r"\s*--- *\n(?:[\w-]+(?: \w+)?:.*\n(?:[ \t-].*\n|\n){0,50}?){1,50}?(?:---|\.\.\.) *(?:\n|\Z)"
)
_FIELD = re.compile(
    r"(?im)^[ \t]{0,8}(title|author|language|lang)s?:[ \t]*(\S.*(?:\n[ \t]+(?![\w ]+:)\S.*)*)"
)
_LEADING_FIELDS = re.compile(r"(?i)(?:\s*(?:title|author|language):.*\n)*")
_BANNER = re.compile(
    r"(?i)Project Gutenberg(?:'s|’s)? (?:E-?(?:text|book),? (?:of )?)(?P<title>[^*\n]{1,200}?)"
    r"[.,* ]*(?:\s+by (?P<author>[^*\n]{1,100}?)[* ]*)?$",
    re.MULTILINE,
)
_ENGLISH = re.compile(r"(?i)english|\b(?:en|eng|und)\b")  # "und" is the code for undetermined


def metadata_block_end(text: str) -> int:
    """Where a leading block of `Key: value` lines between two `---` lines ends, or 0."""
    block = _BLOCK.match(text)
    return block.end() if block else 0


def leading_fields(text: str) -> str:
    """The `Title: ...` and `Author: ...` lines with which a text opens, if any."""
    fields = _LEADING_FIELDS.match(text)
    return fields[0] if fields else ""


def read_metadata(header: str) -> dict[str, str]:
    """The fields of a header. The oldest name the book only in their first line."""
    found: dict[str, str] = {}
    for key, value in _FIELD.findall(header):
        value = (", " if key.lower() == "author" else " ").join(map(str.strip, value.split("\n")))
        if value[0] == value[-1] and value[0] in "\"'":
            value = value[1:-1]
        found.setdefault("language" if key.lower() == "lang" else key.lower(), value)
    if "title" not in found and (banner := _BANNER.search(header)):
        return {key: value for key, value in banner.groupdict().items() if value} | found
    return found


def is_english(language: str) -> bool:
    return bool(_ENGLISH.search(language))
