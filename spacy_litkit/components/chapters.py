"""litkit_chapters: chapters, parts, and front and back matter."""

import re

import numpy as np
from spacy.language import Language
from spacy.tokens import Doc

from ..annotations.chapters import Chapters
from ..annotations.tokens import Tokens
from .base import Component


class ChapterFinder(Component):
    def __init__(self, nlp: Language, name: str, *, pattern: str | None, length: int | None) -> None:
        super().__init__(nlp, name)

    def annotate(self, doc: Doc) -> Doc:
        tokens = Tokens.of(doc)
        found = [m.span() for m in re.finditer(r"(?mi)^chapter [\dIVXL]+\b.{0,80}\n\n(?!chapter)", tokens.text)]
        start, body = np.searchsorted(tokens.start, np.array(found or [(0, 0)])).T.copy()
        if not len(doc):
            start = body = start[:0]
        end = np.append(start, len(doc))[1:]
        Chapters(start, end, body, [None] * len(start), [None] * len(start)).save(doc)
        return doc
