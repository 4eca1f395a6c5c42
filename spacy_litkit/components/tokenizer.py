"""The tokenizer of the bundled configs."""

from typing import Any, Self

from spacy.language import Language
from spacy.tokenizer import Tokenizer
from spacy.tokens import Doc

from ..inference.grammar.token_rules import book_rules
from .cleaner import Cleaner


class BookTokenizer(Tokenizer):
    """spaCy's tokenizer, with its rules mended for books.

    It lets a cleaner at the head of the pipeline make the Doc. Otherwise the raw text would be
    tokenised only for the cleaner to throw the tokens away.
    """

    nlp: Language

    @classmethod
    def for_pipeline(cls, nlp: Language) -> Self:
        tokenizer = cls(nlp.vocab, **book_rules())
        tokenizer.nlp = nlp
        return tokenizer

    def __call__(self, text: str) -> Doc:
        for _, first in self.nlp.pipeline[:1]:
            if isinstance(first, Cleaner):
                return first.make_doc(text)
        return super().__call__(text)

    def __reduce__(self) -> tuple[Any, ...]:
        return (*super().__reduce__()[:2], vars(self))
