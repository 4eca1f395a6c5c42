"""How every result is stored: as columns in the attributes of a span group.

Span groups survive every way that spaCy has to move a Doc, even a DocBin without user data. The
spans are there for people to iterate over; litkit itself reads the columns.
"""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import ClassVar, Self

import numpy as np
from numpy.typing import NDArray
from spacy.tokens import Doc, Span, SpanGroup

from ..errors import LitkitError, MissingAnnotationError

Ints = NDArray[np.int64]
Floats = NDArray[np.float64]
Bools = NDArray[np.bool_]

FORMAT = 1
_STAMP = "litkit"


@dataclass(frozen=True)
class Layer:
    """One component's result. Fields hold numeric arrays, or plain lists, dicts and scalars."""

    key: ClassVar[str]  # in `doc.spans`
    component: ClassVar[str]  # the factory that writes it
    counts_tokens: ClassVar[bool] = True  # if so, retokenising makes it wrong

    def spans(self) -> Iterable[tuple[int, int, str]]:
        """The token range and label of each span that `doc.spans[key]` shows."""
        return ()

    def save(self, doc: Doc) -> None:
        spans = [Span(doc, start, end, label) for start, end, label in self.spans()]
        attrs = {_STAMP: {"format": FORMAT, "tokens": len(doc)}, "fields": dict(vars(self))}
        doc.spans[self.key] = SpanGroup(doc, name=self.key, attrs=attrs, spans=spans)

    @classmethod
    def get(cls, doc: Doc) -> Self | None:
        """The layer, or None if its component has not run."""
        attrs = doc.spans[cls.key].attrs if cls.key in doc.spans else {}
        if (stamp := attrs.get(_STAMP)) is None:
            return None
        if stamp["format"] > FORMAT:
            raise LitkitError("A newer spacy_litkit saved this Doc. Upgrade to open it.")
        if cls.counts_tokens and stamp["tokens"] != len(doc):
            raise LitkitError(
                f"Tokens were merged or split after {cls.component} ran. "
                f"Move the step that does so before {cls.component}."
            )
        return cls(**attrs["fields"])

    @classmethod
    def of(cls, doc: Doc) -> Self:
        """The layer, or an error that names the component to add."""
        layer = cls.get(doc)
        if layer is None:
            raise MissingAnnotationError(cls.key, cls.component)
        return layer


@dataclass(frozen=True)
class SpanLayer(Layer):
    """A layer with a row for each range of tokens, in the order of the text."""

    start: Ints
    end: Ints

    def __len__(self) -> int:
        return len(self.start)

    def labels(self) -> Iterable[str]:
        return [""] * len(self)

    def spans(self) -> Iterable[tuple[int, int, str]]:
        return zip(self.start.tolist(), self.end.tolist(), self.labels(), strict=True)

    def row_at(self, tokens: Ints) -> Ints:
        """The row that holds each token, or -1. Rows must not overlap."""
        rows = self.start.searchsorted(tokens, "right") - 1
        return np.where(tokens < np.append(self.end, 0)[rows], rows, -1)


def require_doc(doc: object) -> None:
    """Refuse a Span, a string or the like, where a function needs a whole book."""
    if not isinstance(doc, Doc):
        raise LitkitError(f"Expected a whole Doc, from nlp(text), not a {type(doc).__name__}.")


def covered(starts: Ints, ends: Ints, size: int) -> Bools:
    """For each of `size` tokens, whether any of the ranges holds it."""
    depth = np.bincount(starts, minlength=size + 1) - np.bincount(ends, minlength=size + 1)
    return depth[:size].cumsum() > 0
