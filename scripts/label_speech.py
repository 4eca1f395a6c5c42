"""Make examples for a classifier: the stretches of a book, labelled speech or narration.

    python scripts/label_speech.py BOOK --out examples.csv

The labels are the pipeline's own, so they show how the commands work and measure nothing.
"""

import argparse
from pathlib import Path

import pandas as pd
from spacy.tokens import Doc

import spacy_litkit as litkit
from spacy_litkit.analysis.selection import MODES
from spacy_litkit.storage.csv import to_csv

MIN_WORDS = 4  # fewer are mostly tags, such as "she said"


def examples(doc: Doc) -> pd.DataFrame:
    rows = [
        # Without its quotation marks, which would give the label away.
        (" ".join(words).strip("\"' "), mode)
        for mode in MODES
        for span in litkit.select(doc, mode=mode)
        if len(words := span.text.split()) >= MIN_WORDS
    ]
    return pd.DataFrame(rows, columns=["text", "label"])


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawTextHelpFormatter
    )
    parser.add_argument("book", type=Path)
    parser.add_argument("--out", type=Path, required=True, help="the CSV file to write")
    arguments = parser.parse_args()
    table = examples(litkit.load()(litkit.read(arguments.book)))
    arguments.out.write_text(to_csv(table), "utf-8", newline="")
    print(f"Wrote {len(table)} examples to {arguments.out}")


if __name__ == "__main__":
    main()
