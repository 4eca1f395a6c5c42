"""litkit_model: a trained spaCy pipeline, run over a book a chunk at a time."""

from collections.abc import Callable, Iterator
from itertools import pairwise
from typing import Any

import numpy as np
import spacy
from spacy.attrs import DEP, ENT_IOB, ENT_TYPE, HEAD, LOWER, NORM, POS, SENT_START, TAG
from spacy.language import Language
from spacy.tokens import Doc
from spacy.vocab import Vocab

from ..annotations.tokens import Tokens
from ..errors import LitkitError
from ..inference.grammar.chunks import chunk_bounds
from ..inference.grammar.readings import readings
from ..text.typography import straighten
from .base import Component

_BATCH = 2  # chunks; memory grows with the tokens in a batch


class ChunkedModel(Component):
    """Sets `token.tag` and `token.pos`.

    With `entities`, also `doc.ents`. With `parse`, also `token.head` and `token.dep`. Sentences
    and entities that are already set are kept. `chunk_size` is in tokens.
    """

    after = ("litkit_cleaner", "litkit_sentencizer")

    def __init__(
        self, nlp: Language, name: str, *, model: str, chunk_size: int, entities: bool, parse: bool
    ) -> None:
        super().__init__(nlp, name)
        if chunk_size < 1:
            raise LitkitError(f"The chunk_size of {name} must be 1 or more, not {chunk_size}.")
        self.chunk_size = chunk_size
        wanted = {"ner": entities, "parser": parse, "lemmatizer": False, "senter": False}
        self.model = _load(model, exclude=[pipe for pipe, runs in wanted.items() if not runs])
        self.attributes = [TAG, POS, *[ENT_IOB, ENT_TYPE] * entities, *[HEAD, DEP] * parse]
        # The stock models' ruler is slow. With no parse it reads only a word and its tag, so it
        # can be run apart, once for each such pair.
        self.ruler: Callable[[Doc], Doc] | None = None
        if not parse and self.model.meta["name"].startswith("core_web"):
            _, self.ruler = self.model.remove_pipe("attribute_ruler")

    def annotate(self, doc: Doc) -> Doc:
        if not len(doc):
            return doc
        chunks = self.model.pipe(self._chunks(doc), batch_size=_BATCH)
        found: Any = np.concatenate([chunk.to_array(self.attributes) for chunk in chunks])
        if self.ruler:
            found[:, :2] = self._apply_ruler(self.ruler, Tokens.of(doc), found[:, 0])
        is_label = np.isin(self.attributes, [TAG, ENT_TYPE, DEP])
        _share_strings(found[:, is_label], self.model.vocab, doc.vocab)
        return doc.from_array(self.attributes, found)

    def _chunks(self, doc: Doc) -> Iterator[Doc]:
        """The Doc in pieces, with straight quotes: the models know curly ones less well."""
        tokens = Tokens.of(doc)
        words = tokens.map(straighten, object)
        kept = [SENT_START, ENT_IOB, ENT_TYPE, NORM]
        values: Any = doc.to_array(kept)
        # Where the tokenizer gave no special norm, 0 lets the model use its own.
        values[values[:, -1] == doc.to_array(LOWER), -1] = 0
        _share_strings(values[:, 2:], doc.vocab, self.model.vocab)
        for start, end in pairwise(chunk_bounds(doc, self.chunk_size)):
            spaces = tokens.space_after[start:end].tolist()
            values[start, 0] = 1
            chunk = Doc(self.model.vocab, words[start:end].tolist(), spaces)
            yield chunk.from_array(kept, values[start:end])

    def _apply_ruler(self, ruler: Callable[[Doc], Doc], tokens: Tokens, tags: Any) -> np.ndarray:
        """Each token's TAG and POS."""
        first, pairs = readings(tokens, tags)
        words = [straighten(tokens.types[i]) for i in tokens.type_ids[first]]
        distinct = Doc(self.model.vocab, words).from_array([TAG], tags[first])
        return ruler(distinct).to_array([TAG, POS])[pairs]


def _load(model: str, exclude: list[str]) -> Language:
    try:
        return spacy.load(model, exclude=exclude)
    except OSError as error:
        if not model.isidentifier():
            raise LitkitError(f"There is no spaCy model in the folder {model}.") from error
        raise LitkitError(
            f"The spaCy model {model} is not installed. Run: python -m spacy download {model}"
        ) from error


def _share_strings(hashes: np.ndarray, source: Vocab, target: Vocab) -> None:
    for value in np.unique(hashes).tolist():
        target.strings.add(source.strings[value])
