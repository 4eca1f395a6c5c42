"""The Project Dialogism Novel Corpus, by Vishnubhotla, Hammond and Hirst.

Its `data` folder (Priya22/project-dialogism-novel-corpus) has a folder for each novel.
"""

import csv
from ast import literal_eval
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

MAIN_SPEAKER_QUOTES = 10
# The corpus labels groups and unknown speakers with these prefixes.
_NO_PERSON = ("_", "Unknow")


@dataclass(frozen=True)
class Quotation:
    spans: list[tuple[int, int]]  # character offsets of its stretches, without their marks
    speaker: str
    addressees: list[str]
    explicit: bool  # whether a tag names the speaker


@dataclass(frozen=True)
class Novel:
    name: str
    text: str
    quotations: list[Quotation]
    aliases: dict[str, set[str]]  # by each character's main name

    @property
    def main_speakers(self) -> set[str]:
        counts = Counter(quotation.speaker for quotation in self.quotations)
        frequent = (name for name, count in counts.items() if count >= MAIN_SPEAKER_QUOTES)
        return {name for name in frequent if not name.startswith(_NO_PERSON)}


def read_novels(folder: Path) -> Iterator[Novel]:
    """Each novel under `folder`, by name."""
    for text in sorted(folder.glob("*/novel_text.txt")):
        yield read_novel(text.parent)


def read_novel(folder: Path) -> Novel:
    aliases = {
        row["Main Name"]: {row["Main Name"], *literal_eval(row["Aliases"])}
        for row in _rows(folder / "character_info.csv")
    }
    # A quotation may name a character by an alias. A main name outranks another's alias.
    main = {alias: name for name in reversed(aliases) for alias in aliases[name]}
    main |= {name: name for name in aliases}
    quotations = [
        Quotation(
            spans=[(start, end) for start, end in literal_eval(row["quoteByteSpans"])],
            speaker=main.get(row["speaker"], row["speaker"]),
            addressees=[main.get(name, name) for name in _names(row["addressees"])],
            explicit=row["quoteType"] == "Explicit",
        )
        for row in _rows(folder / "quotation_info.csv")
    ]
    return Novel(folder.name, (folder / "novel_text.txt").read_text("utf-8"), quotations, aliases)


def _names(cell: str) -> list[str]:
    return literal_eval(cell) if cell.startswith("[") else []


def _rows(path: Path) -> list[dict[str, str]]:
    csv.field_size_limit(2**24)  # a cell may hold a speech of many pages
    with path.open(encoding="utf-8", newline="") as file:
        return list(csv.DictReader(file))
