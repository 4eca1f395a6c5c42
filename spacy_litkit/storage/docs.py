"""An analysed book as one file: a DocBin, which holds arrays and strings and runs no code."""

from collections.abc import Iterator
from pathlib import Path
from typing import Any

import numpy as np
import pandas as pd
from spacy.lang.en import English
from spacy.tokens import Doc, DocBin, Token
from spacy.vocab import Vocab, create_vocab

from ..annotations.layer import require_doc
from ..errors import LitkitError
from .files import write_whole

_STRINGS = ["ORTH", "TAG", "LEMMA", "NORM", "MORPH", "DEP", "ENT_TYPE", "ENT_KB_ID", "ENT_ID"]


class _Abridged:
    """A Doc that iterates over only the tokens that bring a new string.

    DocBin takes a Doc's annotations as arrays, but visits every token to collect their strings.
    """

    def __init__(self, doc: Doc) -> None:
        self._doc = doc

    def __getattr__(self, name: str) -> Any:
        return getattr(self._doc, name)

    def __iter__(self) -> Iterator[Token]:
        columns = self._doc.to_array([*_STRINGS]).reshape(-1, len(_STRINGS)).T
        repeats = np.all([pd.Index(column).duplicated() for column in columns], axis=0)
        return map(self._doc.__getitem__, np.flatnonzero(~repeats).tolist())


def save_doc(doc: Doc, path: str | Path) -> None:
    """Write an analysed Doc to a .spacy file."""
    require_doc(doc)
    docs = DocBin(store_user_data=True)
    docs.add(_Abridged(doc))  # type: ignore[arg-type]
    write_whole(Path(path), docs.to_bytes())


def load_doc(path: str | Path, vocab: Vocab | None = None) -> Doc:
    """The Doc in a .spacy file, such as the book.spacy of `litkit analyze`."""
    data = Path(path).read_bytes()
    try:
        docs = DocBin(store_user_data=True).from_bytes(data)
    except (ValueError, KeyError, TypeError) as error:
        raise LitkitError(f"{path} is damaged, or is not a .spacy file.") from error
    if len(docs) != 1:
        raise LitkitError(f"{path} holds {len(docs)} Docs, not one book. Open it with DocBin.")
    return next(docs.get_docs(create_vocab("en", English.Defaults) if vocab is None else vocab))
