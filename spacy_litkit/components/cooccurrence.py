"""litkit_cooccurrence: which characters appear together."""

from spacy.language import Language
from spacy.tokens import Doc

from ..annotations.chapters import in_body
from ..inference.cast.meetings import check_unit, find_meetings
from .base import Component


class Cooccurrence(Component):
    """Sets `doc.spans["cooccurrence"]`: the passages that hold two characters or more."""

    after = ("litkit_characters", "litkit_speakers")

    def __init__(self, nlp: Language, name: str, *, unit: str, window: int) -> None:
        super().__init__(nlp, name)
        check_unit(unit, window)
        self.unit = unit
        self.window = window

    def annotate(self, doc: Doc) -> Doc:
        find_meetings(doc, self.unit, self.window, in_body(doc)).save(doc)
        return doc
