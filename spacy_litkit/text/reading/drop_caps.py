"""Give a drop cap that stands apart from its paragraph back to the first word."""

import re
from collections import Counter
from functools import cache
from itertools import pairwise

from . import markup
from .blocks import Block

_WORD = re.compile(r"['’]?[^\W\d_]+")
_ONE_LETTER_WORDS = "AIO"


def restore_drop_caps(blocks: list[Block]) -> None:
    """Put each letter in place. A block that held nothing else is left empty."""

    @cache
    def counts() -> Counter[str]:
        return Counter(word for block in blocks for word in _WORD.findall(block.text.lower()))

    for letter, block in pairwise(blocks):
        if letter.drop_cap and markup.INITIAL.fullmatch(letter.text) and _rest_of_word(block.text):
            block.initial, letter.text = letter.text, ""
    for block in blocks:
        rest = _rest_of_word(block.text) if block.initial and not block.level else ""
        if not rest or rest.lstrip("'’").startswith(
            block.initial[-1]
        ):  # the text has the letter too
            continue
        initial = block.initial[-1]
        # "I" and "was", or "I" and "t"? The book's other words tell.
        apart = (
            initial in _ONE_LETTER_WORDS
            and not counts()[(initial + rest).lower()]
            and counts()[rest.lower()] > 1
        )
        block.text = block.initial + " " * apart + block.text


def _rest_of_word(text: str) -> str:
    """The first word, unless it has a capital of its own and so cannot follow a drop cap."""
    word = _WORD.match(text)
    if not word or word[0] in ("A", "I"):
        return ""
    return word[0] if word[0].islower() or word[0].isupper() else ""
