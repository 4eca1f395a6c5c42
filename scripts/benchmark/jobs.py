"""The work that is timed. Each job has a new process, and loads its models before the clock."""

from collections import deque
from collections.abc import Callable
from functools import partial
from itertools import cycle, islice
from pathlib import Path
from tempfile import TemporaryDirectory

import spacy
from spacy.tokens import Doc

import spacy_litkit as litkit
from spacy_litkit.analysis.tables import TABLES
from spacy_litkit.text.cleaning import clean

from .measuring import Cost, timed, with_peak
from .systems import SYSTEMS

FIRST_TEXT = '"The lamps are lit," said Mr. Hale. Two boats came in.'  # makes lazy models load
PLAIN_FUNCTIONS = """overview statistics diversity frequencies tag_counts funnel terms ngrams
    collocations word_pairs distinctive_words term_matrix topics network arc
    sentence_sentiment mean_sentiment extreme_sentences character_sentiment
    pair_sentiment""".split()  # noqa: SIM905


def one_text(system: str, books: list[Path]) -> Cost:
    """The books as one text."""
    text = litkit.read(books[0]) if len(books) == 1 else "\n\n".join(map(_clean_text, books))
    loaded = SYSTEMS[system]()
    list(loaded.pipe([FIRST_TEXT]))
    return with_peak(timed(loaded.book, text))


def _clean_text(book: Path) -> str:
    """Without the boilerplate, which would end a joined text at the end of its first book."""
    return clean(litkit.read(book)).text


def characters(books: list[Path]) -> int:
    return sum(len(_clean_text(book)) for book in books)


def short_texts(book: Path, file: Path | None, count: int) -> list[str]:
    if file:
        texts = litkit.read(file).splitlines()
    else:
        texts = litkit.table(litkit.load()(litkit.read(book)), "sentences").text.tolist()
    return list(islice(cycle(filter(str.strip, texts)), count))


def many_texts(system: str, texts: list[str]) -> Cost:
    loaded = SYSTEMS[system]()
    list(loaded.pipe([FIRST_TEXT]))
    return with_peak(timed(deque, loaded.pipe(texts), 0))


def components(book: Path) -> dict[str, Cost]:
    nlp = spacy.blank("en")
    for name in litkit.load().pipe_names:
        nlp.add_pipe(name)
    nlp(FIRST_TEXT)
    results = [litkit.read(book)]
    return {
        name: timed(lambda step: results.append(step(results.pop())), step)
        for name, step in [("spaCy's tokenizer", nlp.make_doc), *nlp.pipeline]
    }


def functions(book: Path) -> dict[str, Cost]:
    doc = litkit.load()(litkit.read(book))
    with TemporaryDirectory() as folder:
        costs = {name: timed(call) for name, call in _calls(doc, Path(folder)).items()}
    return {"read": timed(litkit.read, book), **costs}


def _calls(doc: Doc, folder: Path) -> dict[str, Callable[[], object]]:
    return {
        **{f"table {name}": partial(litkit.table, doc, name) for name in TABLES},
        **{name: partial(getattr(litkit, name), doc) for name in PLAIN_FUNCTIONS},
        "concordance": partial(litkit.concordance, doc, "door"),
        "next_words": partial(litkit.next_words, doc, "at"),
        "compare_arcs": partial(litkit.compare_arcs, {"one": doc, "other": doc}),
        "keyness": partial(litkit.keyness, doc, by="speaker"),
        "dispersion": partial(litkit.dispersion, doc, ["door", "window"]),
        "network and centrality": lambda: litkit.centrality(litkit.network(doc)),
        "save_doc": partial(litkit.save_doc, doc, folder / "book.spacy"),
        "load_doc": partial(litkit.load_doc, folder / "book.spacy"),
        "save_report": partial(litkit.save_report, doc, folder / "report.html"),
        "save_results, no report": partial(litkit.save_results, doc, folder / "out", report=False),
    }
