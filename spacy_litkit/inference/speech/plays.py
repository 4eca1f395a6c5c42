"""Plays and transcripts, where a label such as `NURSE.` or `Nurse:` gives each speaker."""

import re
from collections import Counter

from .marks import Stretch

_DIRECTION = r"\[[^\[\]]*\]"
LABEL = re.compile(
    r"(?:(?P<capitals>(?:MRS?\. |DR\. )?[A-Z]{2,}(?: [A-Z]{2,}){0,3})\."
    r"|(?P<name>(?:[A-Z]\w{1,2}\. )?[A-Z]\w+(?: [A-Z]\w+){0,2}):)"
    rf"\s+(?:{_DIRECTION}\s*)?"
)
_SPOKEN = re.compile(rf"{_DIRECTION}|([^\s\[\]](?:[^\[\]]*[^\s\[\]])?)")
# Headings and notes look like labels too, but they do not take turns.
_MIN_SPEECHES, _MIN_CHANGES = 2, 3


def find_labels(text: str, paragraphs: list[Stretch]) -> list[bool]:
    """Whether each paragraph starts with the label of someone who takes turns at speaking."""
    matches = (LABEL.match(text, start, end) for start, end in paragraphs)
    labels = [match and (match["capitals"] or match["name"]) for match in matches]
    counts = Counter(filter(None, labels))
    speaks = [counts[label or ""] >= _MIN_SPEECHES for label in labels]
    changes = sum(
        speaks[index - 1] and speaks[index] and labels[index - 1] != labels[index]
        for index in range(1, len(labels) if counts else 0)
    )
    return speaks if changes >= _MIN_CHANGES else [False] * len(labels)


def labelled_speech(text: str, start: int, end: int) -> list[Stretch]:
    """What follows the paragraph's label, but for stage directions in square brackets."""
    label = LABEL.match(text, start, end)
    parts = _SPOKEN.finditer(text, label.end(), end) if label else ()
    return [part.span() for part in parts if part[1]]
