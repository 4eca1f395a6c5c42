"""What every scorer of sentiment does."""

from collections.abc import Sequence
from importlib import import_module
from types import ModuleType
from typing import Any, ClassVar

import numpy as np
from spacy.tokens import Doc

from ...annotations.layer import Floats, Ints
from ...annotations.sentiment import MEASURES
from ...annotations.tokens import Tokens
from ...errors import LitkitError


class Scorer:
    """Gives each of some ranges of a Doc's tokens a score for each of its `measures`."""

    method: ClassVar[str]
    measures: ClassVar[tuple[str, ...]] = MEASURES

    def __init__(self, **settings: Any) -> None:
        self.settings = settings

    def __call__(self, doc: Doc, starts: Ints, ends: Ints) -> dict[str, Floats]:
        tokens, text = Tokens.of(doc), self.text(doc)
        bounds = zip(tokens.start[starts].tolist(), tokens.end[ends - 1].tolist(), strict=True)
        return self.measure([text[start:end] for start, end in bounds])

    def measure(self, texts: list[str]) -> dict[str, Floats]:
        rows = self.score(texts) if texts else []
        columns = np.array(rows, np.float64).reshape(-1, len(self.measures)).T.copy()
        return dict(zip(self.measures, columns, strict=True))

    def text(self, doc: Doc) -> str:
        """The Doc's text as the scorer reads it, with the same offsets."""
        return Tokens.of(doc).text

    def score(self, texts: list[str]) -> Sequence[Sequence[float]]:
        """A row of `measures` for each text."""
        raise NotImplementedError


def import_extra(module: str, packages: str) -> ModuleType:
    """An optional library, or an error that gives the command to install it."""
    try:
        return import_module(module)
    except ImportError as error:
        raise LitkitError(
            f"This scorer needs {module}. Install it with: pip install {packages}"
        ) from error
