"""litkit_tagger: Penn tags and universal parts of speech, with nothing to download."""

from collections.abc import Iterable
from functools import cached_property, partial
from importlib.resources import files
from pathlib import Path
from typing import Any, Self

import numpy as np
from spacy.attrs import POS, TAG
from spacy.language import Language
from spacy.tokens import Doc

from ..annotations.layer import Bools, Ints
from ..annotations.tokens import Tokens
from ..errors import LitkitError
from ..inference.grammar.tagging import TagModel
from .base import Component
from .copies import save_copy, saved_copy

_BUNDLED = files("spacy_litkit.inference.grammar") / "tagger.npz"
_SAVED = "weights.npz"


class Tagger(Component):
    """Sets `token.tag` and `token.pos`.

    `weights` is a file made by scripts/train_tagger.py, to use instead of the bundled one.
    """

    after = ("litkit_cleaner",)

    def __init__(self, nlp: Language, name: str, *, weights: str | None) -> None:
        super().__init__(nlp, name)
        self.weights = weights

    @cached_property
    def network(self) -> TagModel:
        # Read on first use: a saved pipeline brings its own copy, and the first may be gone.
        # It is not called `model`, which spaCy looks at while it builds a pipeline.
        file = _BUNDLED if self.weights is None else Path(self.weights).expanduser()
        if not file.is_file():
            raise LitkitError(f"There is no file {file}. Check the weights setting of {self.name}.")
        return TagModel.from_bytes(file.read_bytes(), str(file))

    @cached_property
    def _attributes(self) -> np.ndarray:
        """The TAG and POS of each label, and last those of white space."""
        strings: Any = self.nlp.vocab.strings
        add = partial(strings.add, allow_transient=False)  # to outlive a memory zone
        labels = [*self.network.labels.tolist(), ("_SP", "SPACE")]
        return np.array([(add(tag), add(pos)) for tag, pos in labels], np.uint64)

    def annotate(self, doc: Doc) -> Doc:
        if not len(doc):
            return doc
        tokens = Tokens.of(doc)
        attributes: Any = self._attributes[self.network.predict(tokens)]
        strings = doc.vocab.strings
        quotes = (attributes[:, 0] == strings["''"]).nonzero()[0]
        if len(quotes):
            attributes[quotes[_opens(tokens, quotes)], 0] = strings.add("``")
        return doc.from_array([TAG, POS], attributes)

    def to_bytes(self, *, exclude: Iterable[str] = ()) -> bytes:
        return b"" if self.weights is None else self.network.to_bytes()

    def from_bytes(self, data: bytes, *, exclude: Iterable[str] = ()) -> Self:
        if data:
            self.network = TagModel.from_bytes(data, f"The saved {self.name}")
            vars(self).pop("_attributes", None)
        return self

    def to_disk(self, path: str | Path, *, exclude: Iterable[str] = ()) -> None:
        if self.weights is not None:
            save_copy(Path(path, _SAVED), self.to_bytes(), self.weights)

    def from_disk(self, path: str | Path, *, exclude: Iterable[str] = ()) -> Self:
        return self.from_bytes(saved_copy(Path(path, _SAVED), self.weights))


def _opens(tokens: Tokens, quotes: Ints) -> Bools:
    """Whether each quote mark follows a gap, or has a word right after it."""
    follows_gap = np.append(True, tokens.space_after | tokens.is_space)[quotes]
    touches_word = np.append(tokens.is_word, False)[quotes + 1] & ~tokens.space_after[quotes]
    return follows_gap | touches_word
