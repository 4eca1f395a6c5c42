"""What is measured. A suite's docstring heads its results."""

from collections.abc import Callable, Iterator
from itertools import cycle, islice
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any, NamedTuple

from .measuring import Cost, apart, entry_points, in_new_process, python_command

PEERS = ["nltk", "spacy"]
SHORT_TEXTS = 10_000
JOINED_BOOKS = 10
COMMANDS = [
    "analyze BOOK --out OUT",
    "analyze BOOK --out OUT --no-report",
    "table BOOK characters",
    "network BOOK",
    "sentiment BOOK",
    "frequencies BOOK",
    "ngrams BOOK",
    "collocations BOOK",
    "concordance BOOK door",
    "keywords BOOK",
    "topics BOOK",
    "next BOOK at",
    "generate BOOK",
    "stats BOOK",
    "corpus BOOK --out OUT",
]

Rows = Iterator[tuple[str, Cost, str]]  # what was done, its cost and a remark


class Plan(NamedTuple):
    books: list[Path]
    texts: Path | None
    peers: list[str]
    runs: int

    def best(self, measure: Callable[..., Cost], *arguments: Any) -> Cost:
        return min(measure(*arguments) for _ in range(self.runs))

    def beside_peers(self, label: str, job: str, work: object) -> Rows:
        ours = self.best(apart, job, "litkit", work)
        yield f"{label}, litkit", ours, ""
        for peer in self.peers:
            theirs = self.best(apart, job, peer, work)
            yield f"{label}, {peer}", theirs, f"{theirs.seconds / ours.seconds:.1f} times ours"

    def steps(self, job: str) -> Rows:
        runs = [apart(job, self.books[0]) for _ in range(self.runs)]
        return ((name, min(run[name] for run in runs), "") for name in runs[0])


def books(plan: Plan) -> Rows:
    """The default pipeline and its tables, on the first book that a loaded process sees."""
    for book in plan.books:
        yield from plan.beside_peers(book.stem, "one_text", [book])


def short(plan: Plan) -> Rows:
    """Short texts through nlp.pipe."""
    texts = apart("short_texts", plan.books[0], plan.texts, SHORT_TEXTS)
    yield from plan.beside_peers("one text", "many_texts", texts[:1])
    yield from plan.beside_peers(f"{SHORT_TEXTS:,} texts", "many_texts", texts)


def scale(plan: Plan) -> Rows:
    """Many books as one text, repeated if there are too few."""
    joined = list(islice(cycle(plan.books), JOINED_BOOKS))
    one, many = (plan.best(apart, "one_text", "litkit", part) for part in (joined[:1], joined))
    growth = apart("characters", joined) / apart("characters", joined[:1])
    remark = f"{many.seconds / one.seconds:.1f} times the time, for {growth:.1f} times the text"
    yield "the first book", one, ""
    yield f"{JOINED_BOOKS} books", many, remark


def model(plan: Plan) -> Rows:
    """The pipeline of load("en_core_web_sm") and its tables."""
    cost = plan.best(apart, "one_text", "litkit with en_core_web_sm", plan.books[:1])
    yield plan.books[0].stem, cost, ""


def components(plan: Plan) -> Rows:
    """Each component, added to spacy.blank("en") by add_pipe."""
    return plan.steps("components")


def functions(plan: Plan) -> Rows:
    """The first call of each function on an analysed Doc, one after another."""
    return plan.steps("functions")


def commands(plan: Plan) -> Rows:
    """Each command, from a cold start."""

    def run(command: str) -> Cost:
        with TemporaryDirectory() as folder:
            paths = {"BOOK": plan.books[0], "OUT": Path(folder, "out")}
            words = (paths.get(word, word) for word in command.split())
            return python_command("-m", "spacy_litkit", *words)

    return ((f"litkit {command}", plan.best(run, command), "") for command in COMMANDS)


def start(plan: Plan) -> Rows:
    """What comes before any work."""
    yield "litkit --help", plan.best(python_command, "-m", "spacy_litkit", "--help"), ""
    yield "import spacy", plan.best(python_command, "-c", "import spacy"), ""
    first = "import spacy_litkit as litkit; litkit.load()('It was late.')"
    yield "import, load and analyse one sentence", plan.best(python_command, "-c", first), ""
    yield "our share of any other spacy.load", plan.best(in_new_process, entry_points), ""


SUITES: dict[str, Callable[[Plan], Rows]] = {
    suite.__name__: suite
    for suite in (books, short, scale, model, components, functions, commands, start)
}
