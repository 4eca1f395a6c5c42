"""What all components share."""

import gc
import sys
from pathlib import Path
from typing import Any, ClassVar

from spacy.language import Language
from spacy.tokens import Doc

from ..annotations.provenance import record_settings
from ..errors import LitkitError


class Component:
    """A pipeline step that takes whole books and checks its place in the pipeline."""

    # Factories that must run first, or later, if the pipeline has them at all.
    after: ClassVar[tuple[str, ...]] = ()
    before: ClassVar[tuple[str, ...]] = ()

    def __init__(self, nlp: Language, name: str) -> None:
        self.nlp = nlp
        self.name = name
        self._settings: dict[str, Any] | None = None
        # A novel is longer than spaCy's limit, and a config cannot lift it.
        nlp.max_length = sys.maxsize

    def __call__(self, doc: Doc) -> Doc:
        if self._settings is None:  # the pipeline is complete only by the first call
            self._check_order()
            self._settings = self._shareable_settings()
        doc = self._annotate_uncollected(doc)
        record_settings(doc, self.name, self._settings)
        return doc

    def annotate(self, doc: Doc) -> Doc:
        raise NotImplementedError

    def _annotate_uncollected(self, doc: Doc) -> Doc:
        """A book makes so many short-lived containers that the garbage collector would search
        all that spaCy and pandas have loaded, and find nothing. So it waits until the end.
        """
        if not gc.isenabled():
            return self.annotate(doc)
        gc.disable()
        try:
            return self.annotate(doc)
        finally:
            gc.enable()

    def _shareable_settings(self) -> dict[str, Any]:
        """Docs and reports get passed on, so they name a file but not the user's folders."""
        if not self.nlp.has_pipe(self.name):
            return {}
        return {
            key: Path(value).name if isinstance(value, str) and Path(value).is_absolute() else value
            for key, value in self.nlp.get_pipe_config(self.name).items()
            if key != "factory"
        }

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
