"""An analysed book as one file: a DocBin, which holds arrays and strings and runs no code."""

from pathlib import Path

import spacy
from spacy.tokens import Doc, DocBin
from spacy.vocab import Vocab

from ..errors import LitkitError


def save_doc(doc: Doc, path: str | Path) -> None:
    """Write an analysed Doc to a .spacy file."""
    DocBin(docs=[doc], store_user_data=True).to_disk(path)


def load_doc(path: str | Path, vocab: Vocab | None = None) -> Doc:
    """The Doc in a .spacy file, such as the book.spacy of `litkit analyze`."""
    data = Path(path).read_bytes()
    try:
        docs = DocBin(store_user_data=True).from_bytes(data)
    except (ValueError, KeyError, TypeError) as error:
        raise LitkitError(f"{path} is damaged, or is not a .spacy file.") from error
    if len(docs) != 1:
        raise LitkitError(f"{path} holds {len(docs)} Docs, not one book. Open it with DocBin.")
    return next(docs.get_docs(spacy.blank("en").vocab if vocab is None else vocab))
