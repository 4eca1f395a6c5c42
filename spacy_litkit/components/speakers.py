"""litkit_speakers: who says each quote, and to whom."""

from spacy.language import Language
from spacy.tokens import Doc

from ..errors import LitkitError
from ..inference.speech.speakers import find_speakers
from .base import Component


class SpeakerFinder(Component):
    """Sets `doc.spans["speakers"]`: each quote, labelled with its speaker's name."""

    after = ("litkit_cleaner", "litkit_chapters", "litkit_quotes", "litkit_characters")

    def __init__(self, nlp: Language, name: str, *, min_confidence: float) -> None:
        super().__init__(nlp, name)
        if not 0 <= min_confidence <= 1:
            raise LitkitError(f"min_confidence is {min_confidence}. It must be from 0 to 1.")
        self.min_confidence = min_confidence

    def annotate(self, doc: Doc) -> Doc:
        find_speakers(doc, min_confidence=self.min_confidence).save(doc)
        return doc
