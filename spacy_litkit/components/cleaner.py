"""litkit_cleaner: clean text, with the way back to the source."""

from spacy.language import Language
from spacy.tokenizer import Tokenizer
from spacy.tokens import Doc

from ..annotations.source import Source
from ..annotations.tokens import Tokens
from ..inference.tokenizing import tokenize
from ..text.cleaning import clean
from .base import Component


class Cleaner(Component):
    """Returns a new Doc of the clean text, and sets `doc.spans["source"]`."""

    def __init__(self, nlp: Language, name: str, *, strip_boilerplate: bool) -> None:
        super().__init__(nlp, name)
        self.strip_boilerplate = strip_boilerplate

    def annotate(self, doc: Doc) -> Doc:
        if Source.get(doc):
            return doc
        cleaned = self.make_doc(Tokens.of(doc).text)
        cleaned._context = doc._context
        return cleaned

    def make_doc(self, raw: str) -> Doc:
        text, offsets = clean(raw)
        tokenizer = self.nlp.tokenizer
        doc = tokenize(tokenizer, text) if isinstance(tokenizer, Tokenizer) else tokenizer(text)
        Source(offsets.edits, {}).save(doc)
        return doc
