"""A book that is one page of HTML."""

import re

from .blocks import Page, parse_page
from .drop_caps import restore_drop_caps
from .rendering import render

_HEADER_BLOCKS = 30
_FIELD = re.compile(r"(Title|Author|Language): (.+)")
_SITE_NAME = re.compile(
    r"^(?:The )?Project Gutenberg(?:['’]s| e-?(?:Book|text)(?: of|,)) |\|.*", re.I
)


def read_html(html: str) -> str:
    page = parse_page(html)
    restore_drop_caps(page.blocks)
    return render(page.blocks, _metadata(page))


def _metadata(page: Page) -> dict[str, str]:
    """From the page's head, unless a Gutenberg header says it better."""
    stated = page.metadata
    title = _SITE_NAME.sub("", " ".join(stated.get("title", "").split()))
    title, _, author = title.partition(", by ")
    fields = (_FIELD.match(block.text) for block in reversed(page.blocks[:_HEADER_BLOCKS]))
    return {
        "Title": title,
        "Author": stated.get("author") or stated.get("creator") or author,
        "Language": stated.get("language", ""),
    } | {field[1]: field[2] for field in fields if field}
