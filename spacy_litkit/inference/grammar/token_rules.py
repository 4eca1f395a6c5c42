"""Mend the rules of spaCy's English tokenizer, which are tuned to the web, for books."""

import re
from typing import Any

from spacy.attrs import ORTH
from spacy.lang.en import English
from spacy.lang.tokenizer_exceptions import emoticons

from ...text.abbreviations import OTHERS, TITLES

# spaCy takes these for contractions that lack an apostrophe, or for American states.
_WORDS = {"cant", "hows", "id", "wed", "whens", "wheres", "whys", "wont"}
_NOT_STATES = {"ark.", "del.", "id.", "ill.", "la.", "mass.", "miss.", "ore.", "pa.", "wash."}
_TWO_MARKS = {"''", "’’"}

_DASH = r"--+|—+"
_LETTER = r"[^\W\d_]"
_SINGLE = "['‘’]"
_QUOTE = "['‘’\"“”]"
_INFIXES = [
    _DASH,
    r'["“”;!?()\[\]]',
    # An apostrophe stands inside a word, or in "M.P.'s". Any other such mark is a quote.
    rf"(?<![\w.]){_SINGLE}|{_SINGLE}(?!\w)|(?<=\.){_SINGLE}(?!s\b)",
    rf"(?<={_LETTER})['’][sS](?=\W)",
    r"(?<!\d)[,:]|[,:](?!\d)",
    rf"(?<={_QUOTE})\.(?!\.)|(?<={_LETTER}[a-z])\.(?=[^\w.])",
]
_SUFFIXES = [_DASH, r"(?<=\bI)\.", r"(?<=[—-])\."]

# No infix starts at a letter, nor any suffix but a unit ("5km"). Saying so first spares the regex
# engine hundreds of alternatives at each letter of each word.
_INFIX_START = "(?![A-Za-z])"
_SUFFIX_START = r"(?![A-Za-z](?<!\d.))"


def book_rules() -> dict[str, Any]:
    """Settings for a Tokenizer that keeps abbreviations whole and sets quotes and dashes apart."""
    stock: Any = English.Defaults
    unwanted = _WORDS | _NOT_STATES | _TWO_MARKS
    rules = {
        chunk: pieces
        for chunk, pieces in stock.tokenizer_exceptions.items()
        if chunk not in emoticons and chunk.lower() not in unwanted
    }
    for word in sorted(TITLES | OTHERS):
        rules.setdefault(f"{word}.", [{ORTH: f"{word}."}])
    suffixes = [suffix for suffix in stock.suffixes if suffix not in _TWO_MARKS]
    return {
        "rules": rules,
        "prefix_search": re.compile(f"^{_any(_DASH, *stock.prefixes)}").search,
        "suffix_search": re.compile(f"{_SUFFIX_START}{_any(*_SUFFIXES, *suffixes)}$").search,
        "infix_finditer": re.compile(f"{_INFIX_START}{_any(*_INFIXES, *stock.infixes)}").finditer,
        # Most chunks are plain words, which this spares all the other patterns.
        "token_match": re.compile(r"[A-Za-z]+$").match,
        "url_match": stock.url_match,
    }


def _any(*patterns: str) -> str:
    return f"(?:{'|'.join(filter(str.strip, patterns))})"
