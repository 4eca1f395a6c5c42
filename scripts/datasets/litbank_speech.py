"""The speakers in LitBank, by Bamman and colleagues (dbamman/litbank, CC BY 4.0).

LitBank labels a tokenised passage near the start of each book. Its labels are moved onto the book
by matching letters, and given in the form of a PDNC novel.
"""

from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path

from .litbank import align
from .pdnc import Novel, Quotation

_KEPT = 80_000  # characters of each book: its labelled passage, and enough more to find the cast

Place = tuple[int, int]  # a sentence, and a token in it


def read_openings(folder: Path) -> Iterator[Novel]:
    """The start of each book that has labelled speech."""
    for path in sorted((folder / "quotations").rglob("*_brat.ann")):
        name = path.stem.removesuffix("_brat")
        text = (folder / "original" / f"{name}.txt").read_text("utf-8")[:_KEPT]
        coreference = folder / "coref" / "tsv" / path.name
        sentences = coreference.with_suffix(".txt").read_text("utf-8").split("\n")
        offsets = _token_offsets(sentences, text)
        if quotations := list(_quotations(_rows(path), offsets)):
            yield Novel(name, text, quotations, _aliases(_rows(coreference)))


def _rows(path: Path) -> list[list[str]]:
    return [line.split("\t") for line in path.read_text("utf-8").split("\n")]


def _token_offsets(sentences: list[str], text: str) -> dict[Place, int]:
    """The offset in `text` of each token that has letters."""
    return {
        (number, index): letters[0]
        for number, sentence in enumerate(align(sentences, text))
        for index, letters in enumerate(sentence)
        if letters
    }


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
