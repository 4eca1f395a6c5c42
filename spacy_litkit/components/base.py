"""What all components share."""

import sys
from typing import ClassVar

from spacy.language import Language
from spacy.tokens import Doc

from ..errors import LitkitError


class Component:
    """A pipeline step that takes whole books and checks its place in the pipeline."""

    # Factories that must run first, or later, if the pipeline has them at all.
    after: ClassVar[tuple[str, ...]] = ()
    before: ClassVar[tuple[str, ...]] = ()

    def __init__(self, nlp: Language, name: str) -> None:
        self.nlp = nlp
        self.name = name
        self._in_order = False
        # A novel is longer than spaCy's limit, and a config cannot lift it.
        nlp.max_length = sys.maxsize

    def __call__(self, doc: Doc) -> Doc:
        if not self._in_order:
            self._check_order()
            self._in_order = True
        return self.annotate(doc)

    def annotate(self, doc: Doc) -> Doc:
        raise NotImplementedError

    def _check_order(self) -> None:
        names = self.nlp.pipe_names
        if self.name not in names:
            return
        here = names.index(self.name)
        for position, name in enumerate(names):
            factory = self.nlp.get_pipe_meta(name).factory
            if position > here and factory in self.after:
                raise LitkitError(f"{self.name} reads the work of {name}. Move it after {name}.")
            if position < here and factory in self.before:
                raise LitkitError(f"{self.name} must run before {name}. Move it before {name}.")
