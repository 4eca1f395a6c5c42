"""Time every way into spacy_litkit on your own books, beside NLTK and stock spaCy.

    pip install nltk
    python -m nltk.downloader punkt_tab averaged_perceptron_tagger_eng wordnet
    python -m spacy download en_core_web_sm
    python -m scripts.benchmark BOOK [BOOK ...]

Times are CPU seconds on one thread, and memory is the process's peak, on Linux or macOS.
The suites `books` and `scale` read every BOOK, and the others the first.
"""

import argparse
import os
from pathlib import Path

from .suites import PEERS, SUITES, Plan

ONE_THREAD = dict.fromkeys(("OMP_NUM_THREADS", "OPENBLAS_NUM_THREADS", "BLIS_NUM_THREADS"), "1")


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawTextHelpFormatter
    )
    parser.add_argument("books", type=Path, nargs="+", metavar="BOOK")
    parser.add_argument("--only", nargs="+", choices=SUITES, default=list(SUITES), help="suites")
    parser.add_argument("--peers", nargs="*", choices=PEERS, default=PEERS)
    parser.add_argument("--runs", type=int, default=1, help="the fastest one counts")
    parser.add_argument(
        "--texts", type=Path, help="short texts, one a line; without it, the book's sentences"
    )
    arguments = parser.parse_args()
    if arguments.runs < 1:
        parser.error("--runs must be 1 or more.")
    for path in filter(None, [*arguments.books, arguments.texts]):
        if not path.is_file():
            parser.error(f"There is no file {path}.")

    os.environ.update(ONE_THREAD)
    plan = Plan(arguments.books, arguments.texts, arguments.peers, arguments.runs)
    for name in arguments.only:
        print(f"\n{name}: {SUITES[name].__doc__}")
        for label, cost, remark in SUITES[name](plan):
            memory = f"{cost.megabytes:.0f} MB" if cost.megabytes else ""
            print(f"  {label:44}{cost.seconds:9.4f} s{memory:>9}  {remark}".rstrip(), flush=True)


if __name__ == "__main__":
    main()
