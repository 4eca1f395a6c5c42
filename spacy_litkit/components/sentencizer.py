"""litkit_sentencizer: sentences that survive abbreviations, initials and dialogue."""

from collections.abc import Iterable
from typing import Any

import numpy as np
from spacy.attrs import SENT_START
from spacy.language import Language
from spacy.tokens import Doc

from ..annotations.chapters import Chapters
from ..annotations.tokens import Tokens
from ..errors import LitkitError
from ..inference.grammar.sentences import SentenceFinder
from .base import Component


class Sentencizer(Component):
    """Sets `token.is_sent_start` on every token, so that a later parser adds no breaks.

    `abbreviations` are the user's own, such as "Kapt.", after which no sentence ends.
    """

    after = ("litkit_cleaner",)
    before = ("parser",)

    def __init__(self, nlp: Language, name: str, *, abbreviations: Iterable[str]) -> None:
        super().__init__(nlp, name)
        self.finder = SentenceFinder(word.strip().removesuffix(".") for word in abbreviations)

    def annotate(self, doc: Doc) -> Doc:
        if not len(doc):
            return doc
        if doc.has_annotation("DEP"):
            raise LitkitError(
                f"This Doc is already parsed, which fixes its sentences. "
                f"Move {self.name} before the parser."
            )
        tokens = Tokens.of(doc)
        is_start = np.zeros(len(doc) + 1, bool)
        is_start[tokens.paragraph_starts] = True
        if offsets := self.finder.starts(tokens.text):
            # An offset inside a token starts nothing.
            found = tokens.start.searchsorted(offsets, "right") - 1
            is_start[found[tokens.start[found] == offsets]] = True
        if chapters := Chapters.get(doc):
            edges = np.concatenate([chapters.start, chapters.end, chapters.story.ravel()])
            # White space belongs to the sentence before it.
            solid = np.concatenate([(~tokens.is_space).nonzero()[0], [len(doc)]])
            edges = solid[solid.searchsorted(edges)]
            is_start[edges[edges > solid[0]]] = True
        flags: Any = np.where(is_start[:-1], 1, -1).astype(np.uint64)
        return doc.from_array([SENT_START], flags)
