"""Which elements a page's style sheets hide."""

import re

from .markup import HIDING_STYLE

_COMMENT = re.compile(r"/\*.*?(?:\*/|\Z)|<!--|-->", re.S)
_BRACE = re.compile(r"([{}])")


def hidden_selectors(css: str) -> frozenset[str]:
    """The selectors, such as "span.note", that hide an element on every device."""
    hides: dict[str, bool] = {}
    pieces = _BRACE.split(_COMMENT.sub("", css))
    open_rules: list[str] = []
    for text, brace in zip(pieces[::2], pieces[1::2], strict=False):
        if brace == "{":
            open_rules.append(text.rpartition(";")[2])
        elif open_rules:
            selectors = open_rules.pop()
            if "display" in text or "visibility" in text:
                # A rule inside @media holds for some devices only: it can show, but not hide.
                hidden = not open_rules and bool(HIDING_STYLE.search(text))
                hides |= {selector.strip(): hidden for selector in selectors.split(",")}
    return frozenset(selector for selector, hidden in hides.items() if hidden)
