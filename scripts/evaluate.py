"""Score a pipeline, as it is shipped, on labelled fiction.

    python -m scripts.evaluate DATA --out FOLDER

DATA is the folder that scripts.select_data makes. Each figure is a mean over books.
"""

import argparse
from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path

import pandas as pd
from spacy.language import Language

import spacy_litkit as litkit

from .datasets.litbank import read_openings
from .datasets.pdnc import read_novels
from .datasets.ud import read_passages
from .evaluation.cast import cast_scores
from .evaluation.grammar import grammar_scores
from .evaluation.names import LEAST_NAMES, name_f1
from .evaluation.speech import speech_scores

# What each suite's figures are worth. The cross-validated ones come from the training scripts.
STANDING = {
    "grammar": "UD fiction; shipped weights, which did not learn from it",
    "names": "LitBank; shipped weights, which LEARNED FROM THESE BOOKS",
    "cast": "PDNC; shipped weights, which did not learn from its labels",
    "speech": "PDNC; shipped weights, which LEARNED FROM THESE BOOKS",
}

Row = tuple[str, str, dict[str, float]]  # a suite, a book and its figures


def score(nlp: Language, data: Path) -> Iterator[Row]:
    for passage in read_passages(data / "ud"):
        doc = nlp(passage.text)
        tables = litkit.table(doc, "sentences"), litkit.table(doc, "tokens")
        yield "grammar", passage.name, grammar_scores(passage, *tables)
    for opening in read_openings(data / "litbank"):
        if len(opening.names) >= LEAST_NAMES:
            mentions = litkit.table(nlp(opening.text), "mentions")
            yield "names", opening.name, {"f1": name_f1(opening, mentions)}
    for novel in read_novels(data / "pdnc"):
        doc = nlp(novel.text)
        yield "cast", novel.name, cast_scores(novel, litkit.table(doc, "mentions"))
        yield "speech", novel.name, speech_scores(novel, litkit.table(doc, "quotes"))


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawTextHelpFormatter
    )
    parser.add_argument("data", type=Path, help="the folder that holds pdnc/, litbank/ and ud/")
    parser.add_argument("--out", type=Path, required=True, help="for a CSV file of each suite")
    parser.add_argument("--config", default="default", help="a bundled config, or a path")
    arguments = parser.parse_args()

    suites = defaultdict(list)
    for suite, book, figures in score(litkit.load(arguments.config), arguments.data):
        suites[suite].append({"book": book, **figures})
    if not suites:
        parser.error(f"{arguments.data} has no labelled book. Make it with scripts.select_data.")

    arguments.out.mkdir(parents=True, exist_ok=True)
    for suite, standing in STANDING.items():
        table = pd.DataFrame(suites[suite], columns=None if suites[suite] else ["book"])
        table.to_csv(arguments.out / f"{suite}.csv", index=False)
        means = (f"{name}={mean:.3f}" for name, mean in table.set_index("book").mean().items())
        print(f"{suite} ({standing})\n  n={len(table)}", *means)


if __name__ == "__main__":
    main()
