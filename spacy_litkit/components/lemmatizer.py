"""litkit_lemmatizer: lemmas by part of speech, with names left whole."""

from typing import Any

import numpy as np
from spacy.attrs import LEMMA, POS, TAG
from spacy.language import Language
from spacy.tokens import Doc

from ..annotations.tokens import Tokens, require
from ..inference.grammar.capitals import Capitals
from ..inference.grammar.lemmas import is_people, lemma
from ..inference.grammar.readings import readings
from .base import Component

# A word of these classes is a name if the book always gives it a capital.
_OPEN_CLASSES = frozenset({"NOUN", "VERB", "ADJ", "ADV", "INTJ", "X"})


class Lemmatizer(Component):
    """Sets `token.lemma`.

    With `protect_names`, a name is its own lemma: a word tagged as a proper noun, or one that the
    book capitalises in mid-sentence and never writes in lower case. Without, names count as nouns.
    """

    after = ("litkit_cleaner", "litkit_tagger", "litkit_model", "attribute_ruler")

    def __init__(self, nlp: Language, name: str, *, protect_names: bool) -> None:
        super().__init__(nlp, name)
        self.protect_names = protect_names

    def annotate(self, doc: Doc) -> Doc:
        if not len(doc):
            return doc
        require(doc, "POS")
        tokens, strings = Tokens.of(doc), doc.vocab.strings
        tags, classes = doc.to_array([TAG, POS]).T
        examples, groups = readings(tokens, tags, classes)
        tags, classes = tags[examples].tolist(), classes[examples].tolist()
        labels = {label: strings[label] for label in {*tags, *classes}}
        is_name = Capitals.of(tokens).is_name.tolist()
        types, forms = tokens.types, tokens.forms
        lemmas = [
            self._lemma(types[i], forms[i], labels[tag], labels[pos], is_name[i])
            for i, tag, pos in zip(tokens.type_ids[examples].tolist(), tags, classes, strict=True)
        ]
        hashes: Any = np.fromiter(map(strings.add, lemmas), np.uint64, len(lemmas))
        return doc.from_array([LEMMA], hashes[groups])

    def _lemma(self, word: str, form: str, tag: str, pos: str, is_name: bool) -> str:
        if self.protect_names and (pos == "PROPN" or (is_name and pos in _OPEN_CLASSES)):
            return word[:-1] if tag == "NNPS" and is_people(form) else word
        return lemma(form, "", "NOUN") if pos == "PROPN" else lemma(form, tag, pos)
