"""LitBank, by Bamman and colleagues (dbamman/litbank, CC BY 4.0): people in the openings of novels.

Its labels are on tokenised excerpts. Here they are moved onto the books, so that a pipeline can
be given raw text.
"""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

import numpy as np

from spacy_litkit.annotations.layer import Bools, Ints, covered

OPENING = 150_000  # characters of each book that are read
# A short sentence that is found only far ahead is some other sentence.
SHORT_SENTENCE = 40
FAR = 500
_LETTER = re.compile(r"[^\W_]")


@dataclass(frozen=True)
class Opening:
    """Each array has a row of character offsets, start and end, for each range."""

    name: str
    text: str
    labelled: Ints  # the sentences that annotators read
    names: Ints  # people who are named
    descriptions: Ints  # people who are described, as in "the old cook"

    def mask(self, ranges: Ints) -> Bools:
        """Whether each character of the text is in one of the ranges."""
        return covered(ranges[:, 0], ranges[:, 1], len(self.text))


def read_openings(folder: Path) -> Iterator[Opening]:
    """Each book of a LitBank checkout that has coreference labels."""
    for labels in sorted(folder.glob("coref/tsv/*_brat.ann")):
        name = labels.stem.removesuffix("_brat")
        text = (folder / "original" / f"{name}.txt").read_text("utf-8")[:OPENING]
        sentences = align(labels.with_suffix(".txt").read_text("utf-8").split("\n"), text)
        people: dict[str, list[list[int]]] = {"PROP": [], "NOM": [], "PRON": []}
        for row in labels.read_text("utf-8").split("\n"):
            if row.startswith("MENTION"):
                _, _, sentence, first, _, last, _, category, form = row.split("\t")
                if category == "PER":
                    people[form].append(
                        _extent(sentences[int(sentence)][int(first) : int(last) + 1])
                    )
        ranges = (list(map(_extent, sentences)), people["PROP"], people["NOM"])
        arrays = (np.array(list(filter(None, found)), np.int64).reshape(-1, 2) for found in ranges)
        yield Opening(name, text, *arrays)


def align(sentences: list[str], text: str) -> list[list[list[int]]]:
    """For each token of each sentence, the offsets of its letters. A lost sentence has no token."""
    offsets = [match.start() for match in _LETTER.finditer(text)]
    letters, done = "".join(_LETTER.findall(text)), 0
    aligned: list[list[list[int]]] = []
    for sentence in sentences:
        wanted = "".join(_LETTER.findall(sentence))
        found = letters.find(wanted, done)
        if found < 0 or (len(wanted) < SHORT_SENTENCE and found > done + FAR):
            aligned.append([])
            continue
        lengths = [len(_LETTER.findall(token)) for token in sentence.split(" ")]
        ends = found + np.cumsum(lengths)
        aligned.append([offsets[end - n : end] for n, end in zip(lengths, ends, strict=True)])
        done = found + len(wanted)
    return aligned


def _extent(tokens: list[list[int]]) -> list[int]:
    """The start and end of the tokens' letters, or nothing if they have none."""
    offsets = [offset for token in tokens for offset in token]
    return [offsets[0], offsets[-1] + 1] if offsets else []
