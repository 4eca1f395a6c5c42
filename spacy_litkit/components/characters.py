"""The cast of a book."""

from spacy.language import Language
from spacy.tokens import Doc

from ..inference.cast.find import find_cast
from .base import Component


class CharacterFinder(Component):
    def __init__(
        self, nlp: Language, name: str, *, cast: str | list[str] | None, min_mentions: int
    ) -> None:
        super().__init__(nlp, name)

    def annotate(self, doc: Doc) -> Doc:
        find_cast(doc).save(doc)
        return doc
