"""litkit_classifier: a trained classifier as a pipeline step."""

from collections.abc import Iterable, Iterator
from contextlib import suppress
from functools import cached_property
from itertools import islice
from pathlib import Path
from typing import Any, Self

import pandas as pd
from spacy.language import Language
from spacy.tokens import Doc

from ..components.base import Component
from ..components.copies import save_copy, saved_copy
from ..errors import LitkitError
from . import storage
from .classifier import Classifier
from .texts import Document

_FILE = "model.npz"
_BATCH_TOKENS = 50_000


class ClassifierPipe(Component):
    """Sets `doc.cats[str(label)]` to the probability of each class.

    `model` is the path of a saved classifier; or assign one to `classifier`. A saved pipeline
    holds its own copy.
    """

    after = ("litkit_cleaner",)

    def __init__(self, nlp: Language, name: str, *, model: str | None) -> None:
        super().__init__(nlp, name)
        self.path = model
        # A saved pipeline names a file that may be long gone, and gets its model in `from_disk`.
        # So a bad path is an error only when the model is first needed.
        with suppress(LitkitError, OSError):
            self.classifier = self.classifier

    @cached_property
    def classifier(self) -> Classifier:
        if self.path is None:
            raise LitkitError(
                f"{self.name} has no model. Train one with litkit classify train, "
                'and add the component with config={"model": "model.npz"}.'
            )
        return storage.load(self.path)

    @property
    def labels(self) -> tuple[str, ...]:
        """The keys of `doc.cats`. spaCy asks for them even when there is no model yet."""
        return tuple(map(str, self.classifier.classes)) if self._has_model else ()

    def annotate(self, doc: Doc) -> Doc:
        return self._label([doc])[0]

    def pipe(self, docs: Iterable[Doc], *, batch_size: int = 1000) -> Iterator[Doc]:
        """Short texts go in batches, which is several times faster; books never pile up."""
        docs = iter(docs)
        yield from map(self, islice(docs, 1))  # which checks the order of the pipeline
        batch, tokens = [], 0
        for doc in docs:
            batch.append(doc)
            tokens += len(doc)
            if len(batch) >= batch_size or tokens >= _BATCH_TOKENS:
                yield from self._label(batch)
                batch, tokens = [], 0
        yield from self._label(batch)

    def explain(self, text: Document, *, label: Any = None, top: int | None = 10) -> pd.DataFrame:
        """The terms that drove one prediction. See `Classifier.explain`."""
        return self.classifier.explain(text, label=label, top=top)

    def to_bytes(self, *, exclude: Iterable[str] = ()) -> bytes:
        return storage.to_bytes(self.classifier) if self._has_model or self.path else b""

    def from_bytes(self, data: bytes, *, exclude: Iterable[str] = ()) -> Self:
        if data:
            self.classifier = storage.from_bytes(data, f"The model of {self.name}")
        return self

    def to_disk(self, path: str | Path, *, exclude: Iterable[str] = ()) -> None:
        save_copy(Path(path, _FILE), self.to_bytes(), self.path)

    def from_disk(self, path: str | Path, *, exclude: Iterable[str] = ()) -> Self:
        return self.from_bytes(saved_copy(Path(path, _FILE), self.path))

    def _label(self, docs: list[Doc]) -> list[Doc]:
        for doc, row in zip(docs, self.classifier.predict_proba(docs).tolist(), strict=True):
            doc.cats.update(zip(self.labels, row, strict=True))
        return docs

    @property
    def _has_model(self) -> bool:
        return "classifier" in vars(self)
