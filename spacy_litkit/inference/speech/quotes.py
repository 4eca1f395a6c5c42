"""Find speech. Each paragraph is read alone, so a stray mark spoils no other."""

import re

import numpy as np
from spacy.tokens import Doc

from ...annotations.speech import Quotes
from ...annotations.tokens import Tokens
from ...errors import LitkitError
from ...text.typography import straighten
from .conventions import find_conventions
from .dashes import dash_speech
from .letters import Paragraph, without_letters
from .marks import PATTERNS, Marks, Stretch, pair_marks
from .plays import labelled_speech
from .verbs import SPEECH_VERBS

MARKS = ("auto", "double", "single", "dash")

# In the middle of a narrator's sentence, fewer words than these are a title or a cited phrase.
_TITLE_WORDS = 6
_CITED_WORDS = 20
_TAG_LENGTH = 100  # characters of narration after which speech may resume in lower case
_LOOK_BACK = 20  # characters that hold the word before a quote

_ANY_SIGN = re.compile(r"""["'—―–:]|--|[A-Z]{2}\.""")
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
    stretches = _speech(text, _paragraphs(tokens), marks) if _ANY_SIGN.search(text) else []
    if not stretches:
        return Quotes(np.zeros(0, np.int64), np.zeros(0, np.int64))
    offsets = np.array(stretches, np.int64)
    start = np.searchsorted(tokens.end, offsets[:, 0], "right")
    end = np.searchsorted(tokens.start, offsets[:, 1])
    # One token may hold the end of a quote and the start of the next.
    start[1:] = np.maximum(start[1:], end[:-1])
    return Quotes(start[start < end], end[start < end])


def _paragraphs(tokens: Tokens) -> list[Stretch]:
    starts = tokens.paragraph_starts
    starts, ends = tokens.trim(starts, np.append(starts[1:], len(tokens)))
    return list(zip(tokens.start[starts].tolist(), tokens.end[ends - 1].tolist(), strict=True))


def _speech(text: str, bounds: list[Stretch], marks: str) -> list[Stretch]:
    kinds = find_conventions(text, bounds) if marks == "auto" else [marks] * len(bounds)
    found = {kind: Marks(text, kind) for kind in set(kinds) & set(PATTERNS)}
    paragraphs = []
    for (start, end), kind in zip(bounds, kinds, strict=True):
        if kind == "dash":
            quotes = list(dash_speech(text, start, end))
        elif kind == "label":
            quotes = labelled_speech(text, start, end)
        else:
            quotes = _quoted_speech(text, start, end, found[kind])
        paragraphs.append(Paragraph(start, end, quotes))
    return [quote for quote in without_letters(text, paragraphs) if _LETTER.search(text, *quote)]


def _quoted_speech(text: str, start: int, end: int, marks: Marks) -> list[Stretch]:
    own = marks.between(start, end)
    spoken: list[Stretch] = []
    for first, last in pair_marks(own, start, end) if own else ():
        if (
            first == start
            or (spoken and first - spoken[-1][1] < _TAG_LENGTH)
            or _is_spoken(text[max(start, first - _LOOK_BACK) : first], text[first:last])
        ):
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
