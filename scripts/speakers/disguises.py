"""Copies of novels in which some characters have lost their names.

Nearly every speaker in PDNC has a name, so a model that learns from it alone gives the lines of
`the old man` to whoever was named last.
"""

from dataclasses import replace

import numpy as np

import spacy_litkit as litkit
from spacy_litkit.annotations.cast import NARRATOR, Mentions
from spacy_litkit.annotations.speech import Quotes

from ..datasets.pdnc import Novel
from .labels import LabelledBook

EXCERPT = 150_000  # characters
SHARE = 0.35  # of the characters
UNNAMED = "_unnamed"
_DESCRIPTIONS = {
    "male": (
        "the man",
        "the old man",
        "the boy",
        "the stranger",
        "the doctor",
        "his father",
        "the driver",
    ),
    "female": ("the woman", "the old lady", "the girl", "the maid", "her aunt", "the cook"),
}
_ADDRESSES = {"male": "sir", "female": "madam"}


def disguise(book: LabelledBook, random: np.random.Generator) -> Novel:
    """The start of the novel, with descriptions in the place of some people's names."""
    mentions, novel = Mentions.of(book.doc), book.novel
    narrators = {mentions.names[index] for index in mentions.character[mentions.kind == NARRATOR]}
    genders = dict(zip(mentions.names, mentions.genders, strict=True))
    disguises = {
        book.identities[name]: (str(random.choice(_DESCRIPTIONS[gender])), _ADDRESSES[gender])
        for name, gender in genders.items()
        if name in book.identities and name not in narrators and gender in _ADDRESSES
        if random.random() < SHARE
    }
    table = litkit.table(book.doc, "mentions")
    table["person"] = table.character.map(book.identities)
    table["is_spoken"] = Quotes.of(book.doc).row_at(mentions.start) >= 0
    hidden = table[table.person.isin(disguises) & (table.end < EXCERPT)]

    pieces, cursor, growth = [], 0, [0]
    for start, end, person, is_spoken in hidden[["start", "end", "person", "is_spoken"]].to_numpy():
        words = disguises[person][is_spoken and novel.text[end] in ",.?!;"]
        pieces += [novel.text[cursor:start], words]
        growth.append(growth[-1] + len(words) - (end - start))
        cursor = end
    ends = hidden.end.to_numpy()

    def moved(offset: int) -> int:
        return offset + growth[np.searchsorted(ends, offset, "right")]

    quotations = [
        replace(
            quotation,
            spans=[(moved(start), moved(end)) for start, end in quotation.spans],
            speaker=UNNAMED if quotation.speaker in disguises else quotation.speaker,
        )
        for quotation in novel.quotations
        if quotation.spans[-1][1] < EXCERPT
    ]
    return replace(novel, text="".join(pieces) + novel.text[cursor:EXCERPT], quotations=quotations)
