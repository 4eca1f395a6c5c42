"""Have a spaCy model tag the books that the tagger learns from."""

from pathlib import Path

from spacy.language import Language
from spacy.tokens import Doc, DocBin
from spacy.vocab import Vocab

import spacy_litkit as litkit

SKIPPED_START = 150_000  # characters; LitBank's labelled openings stay unseen, for testing
SKIPPED_END = 20_000  # a licence, or notes
EXCERPT = 300_000  # many authors teach more than long books do


def tagged_books(books: list[Path], teacher: str, cache: Path) -> list[Doc]:
    """An excerpt of each book that is long enough, with the teacher's tags."""
    cache.mkdir(parents=True, exist_ok=True)
    nlp = None
    docs: list[Doc] = []
    for book in books:
        saved = cache / f"{book.stem}.spacy"
        if not saved.exists():
            text = litkit.read(book)[SKIPPED_START:-SKIPPED_END][:EXCERPT]
            if len(text) < SKIPPED_END:
                continue
            print(f"Tagging {book.name}", flush=True)
            nlp = nlp or _pipeline(teacher)
            DocBin(attrs=["TAG", "POS"], docs=[nlp(text)]).to_disk(saved)
        docs.extend(DocBin().from_disk(saved).get_docs(Vocab()))
    return docs


def _pipeline(teacher: str) -> Language:
    # Only the parse tells "have" the auxiliary from "have" the verb.
    settings = {"litkit_model": {"model": teacher, "entities": False, "parse": True}}
    nlp = litkit.load("en_core_web_sm", settings=settings)
    nlp.select_pipes(enable=["litkit_cleaner", "litkit_model"])
    return nlp
