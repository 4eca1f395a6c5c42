"""litkit_quotes: quoted speech."""

from spacy.language import Language
from spacy.tokens import Doc

from ..inference.speech.quotes import check_marks, find_quotes
from .base import Component


class QuoteFinder(Component):
    """Sets `doc.spans["quotes"]`: each unbroken stretch of speech, with its marks."""

    after = ("litkit_cleaner",)

    def __init__(self, nlp: Language, name: str, *, marks: str) -> None:
        super().__init__(nlp, name)
        check_marks(marks)
        self.marks = marks

    def annotate(self, doc: Doc) -> Doc:
        find_quotes(doc, marks=self.marks).save(doc)
        return doc
