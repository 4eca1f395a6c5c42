"""litkit_cleaner: clean text, with the way back to the source."""

import warnings

from spacy.attrs import DEP, ENT_IOB, LEMMA, MORPH, POS, SENT_START, TAG
from spacy.language import Language
from spacy.tokenizer import Tokenizer
from spacy.tokens import Doc

from ..annotations.source import Source
from ..annotations.tokens import Tokens
from ..errors import LitkitError, LitkitWarning
from ..inference.grammar.tokenizing import tokenize
from ..text.cleaning import clean
from .base import Component


class Cleaner(Component):
    """Drops boilerplate, unwraps lines and evens out typography.

    Returns a new Doc with the old one's context, `user_data` and `cats`, and sets
    `doc.spans["source"]`, through which tables give offsets into the original text.
    """

    def __init__(self, nlp: Language, name: str, *, strip_boilerplate: bool) -> None:
        super().__init__(nlp, name)
        self.strip_boilerplate = strip_boilerplate

    def annotate(self, doc: Doc) -> Doc:
        if Source.get(doc):
            return doc
        if _is_annotated(doc):
            raise LitkitError(
                f"{self.name} makes a new Doc, which would erase the annotations of this one. "
                "Move it to the start of the pipeline: "
                'nlp.add_pipe("litkit_cleaner", first=True).'
            )
        cleaned = self.make_doc(Tokens.of(doc).text)
        cleaned._context = doc._context
        cleaned.user_data.update(doc.user_data)
        cleaned.cats.update(doc.cats)
        return cleaned

    def make_doc(self, raw: str) -> Doc:
        book = clean(raw, strip_boilerplate=self.strip_boilerplate)
        for caution in book.cautions:
            warnings.warn(caution, LitkitWarning, stacklevel=2)
        tokenizer = self.nlp.tokenizer
        is_spacys = isinstance(tokenizer, Tokenizer)
        doc = tokenize(tokenizer, book.text) if is_spacys else tokenizer(book.text)
        removed = [(start, end, reason, raw[start:end]) for start, end, reason in book.removed]
        Source(book.offsets.edits, book.metadata, book.lines, removed).save(doc)
        return doc


def _is_annotated(doc: Doc) -> bool:
    # Extensions of tokens and spans are stored under keys that hold an offset.
    has_extensions = any(
        isinstance(key, tuple) and key[:1] == ("._.",) and key[2] is not None
        for key in doc.user_data
    )
    return bool(
        doc.spans
        or has_extensions
        or doc.to_array([TAG, POS, MORPH, LEMMA, DEP, ENT_IOB]).any()
        or doc.to_array(SENT_START)[1:].any()
    )
