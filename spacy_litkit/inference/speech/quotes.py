"""Find speech. Each paragraph is read alone, so a stray mark spoils no other."""

import re
from bisect import bisect_left

import numpy as np
from spacy.tokens import Doc

from ...annotations.speech import Quotes
from ...annotations.tokens import Tokens
from ...errors import LitkitError
from ...text.typography import straighten
from .dashes import OPENING_DASH, dash_speech, find_tag
from .letters import Paragraph, without_letters
from .marks import Mark, Stretch, find_marks, pair_marks
from .verbs import SPEECH_VERBS

CONVENTIONS = ("double", "single", "dash")
MARKS = ("auto", *CONVENTIONS)

# A paragraph follows the convention of this many paragraphs of speech around it, so that each
# book of a collection keeps its own.
_VOTERS = 301
# In the middle of a narrator's sentence, fewer words than these are a title or a cited phrase.
_TITLE_WORDS = 6
_CITED_WORDS = 20
_TAG_LENGTH = 100  # characters of narration after which speech may resume in lower case
_LOOK_BACK = 20  # characters that hold the word before a quote

_ANY_MARK = re.compile(r"""["'—―–]|--""")
_FIRST_OPENER = re.compile(r"""(?<![^\s(—-])(?:(")|')(?=[_'"]*[A-Z])""")
_INTRODUCERS = (SPEECH_VERBS - {"called"}) | {"saying", "crying", "murmuring", "herself", "himself"}
_LETTER = re.compile(r"[^\W_]")


def check_marks(marks: str) -> None:
    if marks not in MARKS:
        raise LitkitError(f"marks is {marks!r}. It must be one of: {', '.join(MARKS)}.")


def find_quotes(doc: Doc, *, marks: str = "auto") -> Quotes:
    """Each unbroken stretch of speech, with its marks. `marks` is one of `MARKS`."""
    check_marks(marks)
    tokens = Tokens.of(doc)
    text = straighten(tokens.text)
    stretches = _speech(text, _paragraphs(tokens), marks) if _ANY_MARK.search(text) else []
    if not stretches:
        return Quotes(np.zeros(0, np.int64), np.zeros(0, np.int64))
    first, last = np.array(stretches).T
    start, end = np.searchsorted(tokens.end, first, "right"), np.searchsorted(tokens.start, last)
    # One token may hold the end of a quote and the start of the next.
    start[1:] = np.maximum(start[1:], end[:-1])
    return Quotes(start[start < end], end[start < end])


def _paragraphs(tokens: Tokens) -> list[Stretch]:
    starts = tokens.paragraph_starts
    starts, ends = tokens.trim(starts, np.append(starts[1:], len(tokens)))
    return list(zip(tokens.start[starts].tolist(), tokens.end[ends - 1].tolist(), strict=True))


def _speech(text: str, bounds: list[Stretch], marks: str) -> list[Stretch]:
    kinds = _conventions(text, bounds) if marks == "auto" else [marks] * len(bounds)
    found = {kind: find_marks(text, kind) for kind in set(kinds) - {"dash"}}
    paragraphs = []
    for (start, end), kind in zip(bounds, kinds, strict=True):
        if kind == "dash":
            quotes = list(dash_speech(text, start, end))
        else:
            quotes = _quoted_speech(text, start, end, found[kind])
        paragraphs.append(Paragraph(start, end, quotes))
    return [quote for quote in without_letters(text, paragraphs) if _LETTER.search(text, *quote)]


def _conventions(text: str, paragraphs: list[Stretch]) -> list[str]:
    """The convention in force at each paragraph."""
    votes = np.array([_vote(text, *bounds) for bounds in paragraphs])
    cast = votes[votes >= 0]
    if not len(cast):
        return ["double" if '"' in text else "single"] * len(paragraphs)
    totals = np.cumsum(np.append(-1, cast)[:, None] == np.arange(len(CONVENTIONS)), axis=0)
    first = np.clip(np.cumsum(votes >= 0) - _VOTERS // 2, 0, max(len(cast) - _VOTERS, 0))
    tally = totals[np.minimum(first + _VOTERS, len(cast))] - totals[first]
    return [CONVENTIONS[winner] for winner in tally.argmax(axis=1).tolist()]


def _vote(text: str, start: int, end: int) -> int:
    """The index of the convention by which a paragraph opens speech, or -1."""
    if text[start] == '"':
        return 0
    if OPENING_DASH.match(text, start):
        spoken = text[end - 1] in "?!" or find_tag(text, start + 1, end) is not None
        return 2 if spoken else -1
    opener = _FIRST_OPENER.search(text, start, min(end, start + 200))
    return -1 if opener is None else 0 if opener[1] else 1


def _quoted_speech(text: str, start: int, end: int, marks: list[Mark]) -> list[Stretch]:
    own = marks[bisect_left(marks, (start,)) : bisect_left(marks, (end,))]
    spoken: list[Stretch] = []
    for first, last in pair_marks(own, start, end) if own else ():
        resumes = spoken and first - spoken[-1][1] < _TAG_LENGTH
        before = text[max(start, first - _LOOK_BACK) : first]
        if first == start or resumes or _is_spoken(before, text[first:last]):
            spoken.append((first, last))
    return spoken


def _is_spoken(before: str, quoted: str) -> bool:
    """Tell speech from a title, a nickname or a phrase that the narrator only cites."""
    before, words = before.rstrip(), len(quoted.split())
    if before and before.rsplit(maxsplit=1)[-1].rstrip(",") in _INTRODUCERS:
        return True
    if quoted[1:2].islower():
        return words >= (_CITED_WORDS if before[-1:].isalnum() else _TITLE_WORDS)
    return not before[-1:].isalnum() or quoted[-2:-1] in "?!" or words >= _TITLE_WORDS
