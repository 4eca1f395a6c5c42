"""The speakers in LitBank, by Bamman and colleagues (dbamman/litbank, CC BY 4.0).

LitBank labels a tokenised passage near the start of each book. Its labels are moved onto the book
by matching letters, and given in the form of a PDNC novel.
"""

import re
from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path

from .pdnc import Novel, Quotation

_KEPT = 80_000  # characters of each book: its labelled passage, and enough more to find the cast
_LETTER = re.compile(r"[^\W_]")
_SURE = 30  # letters, from which on a sentence is trusted wherever it is found

Place = tuple[int, int]  # a sentence, and a token in it


def read_openings(folder: Path) -> Iterator[Novel]:
    """The start of each book that has labelled speech."""
    for path in sorted((folder / "quotations").rglob("*_brat.ann")):
        name = path.stem.removesuffix("_brat")
        text = (folder / "original" / f"{name}.txt").read_text("utf-8")[:_KEPT]
        coreference = folder / "coref" / "tsv" / path.name
        offsets = _align(coreference.with_suffix(".txt").read_text("utf-8").split("\n"), text)
        if quotations := list(_quotations(_rows(path), offsets)):
            yield Novel(name, text, quotations, _aliases(_rows(coreference)))


def _rows(path: Path) -> list[list[str]]:
    return [line.split("\t") for line in path.read_text("utf-8").split("\n")]


def _align(sentences: list[str], text: str) -> dict[Place, int]:
    """The offset in `text` of each token that has letters."""
    offsets = [match.start() for match in _LETTER.finditer(text)]
    letters = "".join(_LETTER.findall(text))
    aligned, cursor = {}, 0
    for number, sentence in enumerate(sentences):
        wanted = "".join(_LETTER.findall(sentence))
        found = letters.find(wanted, cursor)
        if found < 0 or (found > cursor and len(wanted) < _SURE):
            continue
        cursor = found
        for index, token in enumerate(sentence.split(" ")):
            if size := len(_LETTER.findall(token)):
                aligned[number, index] = offsets[cursor]
                cursor += size
    return aligned


def _quotations(rows: list[list[str]], offsets: dict[Place, int]) -> Iterator[Quotation]:
    speakers = {row[1]: row[2] for row in rows if row[0] == "ATTRIB"}
    for row in rows:
        if row[0] == "QUOTE" and row[1] in speakers:
            first, last = (int(row[2]), int(row[3])), (int(row[4]), int(row[5]))
            if inside := [at for place, at in offsets.items() if first <= place <= last]:
                yield Quotation([(inside[0], inside[-1] + 1)], speakers[row[1]], [], False)


def _aliases(rows: list[list[str]]) -> dict[str, set[str]]:
    names = {row[1]: row[6] for row in rows if row[0] == "MENTION" and row[7:9] == ["PER", "PROP"]}
    aliases = defaultdict(set)
    for row in rows:
        if row[0] == "COREF" and row[1] in names:
            aliases[row[2]].add(names[row[1]])
    return dict(aliases)
