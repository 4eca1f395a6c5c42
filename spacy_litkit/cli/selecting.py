"""The options that narrow a book to a part of it, and group the result."""

from __future__ import annotations

import re
from enum import StrEnum
from itertools import chain
from typing import TYPE_CHECKING, Annotated

import typer

from ..errors import LitkitError

if TYPE_CHECKING:
    from spacy.tokens import Doc

    from ..analysis.selection import Selection


class Mode(StrEnum):
    speech = "speech"
    narration = "narration"


class Grouping(StrEnum):
    chapter = "chapter"
    speaker = "speaker"
    mode = "mode"


_PANEL = "Selection"
ChapterOption = Annotated[
    str | None, typer.Option(help="Only these chapters: 8, or 1-5,9.", rich_help_panel=_PANEL)
]
SpeakerOption = Annotated[
    list[str] | None,
    typer.Option(help="Only what this character says. Repeat for more.", rich_help_panel=_PANEL),
]
AboutOption = Annotated[
    list[str] | None,
    typer.Option(help="Only sentences that mention them. Repeat for more.", rich_help_panel=_PANEL),
]
ModeOption = Annotated[
    Mode | None,
    typer.Option(case_sensitive=False, help="Only speech, or narration.", rich_help_panel=_PANEL),
]
ByOption = Annotated[
    Grouping | None,
    typer.Option(case_sensitive=False, help="Give results for each.", rich_help_panel=_PANEL),
]

_CHAPTER_RANGE = re.compile(r"(\d{1,6})(?:[-–](\d{1,6}))?")


def selected(
    doc: Doc,
    chapter: str | None = None,
    speaker: list[str] | None = None,
    mode: Mode | None = None,
    about: list[str] | None = None,
) -> Selection:
    """The part of a book that the options ask for."""
    from ..analysis.selection import select

    chapters = None if chapter is None else chapter_list(chapter)
    return select(doc, chapter=chapters, speaker=speaker or None, mode=mode, about=about or None)


def unneeded(
    speaker: list[str] | None = None,
    mode: Mode | None = None,
    about: list[str] | None = None,
    by: Grouping | None = None,
) -> list[str]:
    """The components of speech and cast that these options can do without."""
    spare = ["litkit_cooccurrence"]
    if not speaker and by is not Grouping.speaker:
        spare.append("litkit_speakers")
        if not about:
            spare.append("litkit_characters")
            if mode is None and by is not Grouping.mode:
                spare.append("litkit_quotes")
    return spare


def chapter_list(option: str) -> list[int]:
    """The numbers in "1-5,9"."""
    ranges = []
    for item in re.split(r"\s*[,;]\s*|\s+", re.sub(r"\s*([-–])\s*", r"\1", option.strip(" ,"))):
        match = _CHAPTER_RANGE.fullmatch(item)
        ranges.append(range(int(match[1]), int(match[2] or match[1]) + 1) if match else range(0))
    if not all(ranges):
        raise LitkitError(f"--chapter takes numbers such as 8 or 1-5,9, not {option!r}.")
    return list(chain.from_iterable(ranges))
