"""Train the bundled speaker model, and print its figures on novels that it did not learn from.

    python -m scripts.train_speakers PDNC_FOLDER LITBANK_FOLDER

The model learns from the quotes and the cast that litkit finds, faults and all, so train it again
when either finder changes. Its weights hold no text.
"""

import argparse
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from pathlib import Path

import numpy as np
import pandas as pd

import spacy_litkit as litkit
from spacy_litkit.annotations.speech import Quotes
from spacy_litkit.inference.speech.dialogue import add_habits
from spacy_litkit.inference.speech.model import BUNDLED, SpeakerModel
from spacy_litkit.inference.speech.network import Weights, believe
from spacy_litkit.inference.speech.speakers import find_speakers

from .datasets.litbank_speech import read_openings
from .datasets.pdnc import Novel, read_novels
from .evaluation.speech import rows_of, speech_scores
from .speakers.disguises import disguise
from .speakers.labels import LabelledBook, label_book
from .speakers.learning import fit

UNCALIBRATED: Weights = dict.fromkeys(("belief", "right"), np.array([0, 1], np.float32))
BELIEF_BANDS = (0, 0.3, 0.4, 0.5, 0.6, 0.7, 0.8, 0.9, 0.95, 0.98, 0.995, 1)
CONFIDENCE_BANDS = (0, 0.5, 0.6, 0.7, 0.8, 0.9, 0.95, 1)


def label_books(novels: Iterable[Novel]) -> list[LabelledBook]:
    nlp = litkit.load(exclude=["litkit_speakers", "litkit_cooccurrence", "litkit_vader"])
    analysed = ((novel, nlp(novel.text)) for novel in novels)
    return [label_book(novel, doc) for novel, doc in analysed if len(Quotes.of(doc))]


def train(books: Sequence[LabelledBook]) -> SpeakerModel:
    allowed = [book.allowed for book in books]
    first = fit([book.dialogue for book in books], allowed)
    reread = [
        add_habits(book.dialogue, book.prose, book.turns, believe(first, book.dialogue))
        for book in books
    ]
    return SpeakerModel(first, fit(reread, allowed), UNCALIBRATED)


def cross_validate(
    books: Sequence[LabelledBook], copies: Sequence[LabelledBook], folds: int
) -> Iterator[tuple[LabelledBook, pd.DataFrame]]:
    """Each book with its `quotes` table, from a model that did not learn from it or its copy."""
    for fold in range(folds):
        held_out = {book.novel.name for book in books[fold::folds]}
        model = train([book for book in (*books, *copies) if book.novel.name not in held_out])
        for book in books[fold::folds]:
            find_speakers(book.doc, model=model).save(book.doc)
            yield book, litkit.table(book.doc, "quotes")


def outcomes(book: LabelledBook, quotes: pd.DataFrame) -> pd.DataFrame:
    """A row for each labelled quotation, with what was found and whether that is right."""
    quotations = book.novel.quotations
    found = quotes.reindex(rows_of(quotations, quotes)).reset_index(drop=True)
    hearers = zip(found.addressee.map(book.identities), quotations, strict=True)
    speakers = pd.Series([quotation.speaker for quotation in quotations])
    return found.assign(
        book=book.novel.name,
        is_named=speakers.isin(book.identities.values()),
        right=found.speaker.map(book.identities) == speakers,
        right_addressee=[hearer in quotation.addressees for hearer, quotation in hearers],
    )


def calibrate(attributed: pd.DataFrame) -> Weights:
    """How often the uncalibrated model was right at each strength of belief."""
    bands = attributed.groupby(pd.cut(attributed.confidence, BELIEF_BANDS))
    return {
        "belief": bands.confidence.mean().to_numpy(np.float32),
        "right": bands.right.mean().cummax().to_numpy(np.float32),
    }


def report(results: pd.DataFrame, model: SpeakerModel) -> None:
    """Print accuracy by method and by confidence. Each novel is calibrated on the others."""
    attributed = results.dropna(subset="speaker").copy()
    for _, own in attributed.groupby("book"):
        calibrated = replace(model, calibration=calibrate(attributed.drop(own.index)))
        attributed.loc[own.index, "calibrated"] = calibrated.confidence(own.confidence.to_numpy())
    for grouping in (attributed.method, pd.cut(attributed.calibrated, CONFIDENCE_BANDS)):
        summary = attributed.groupby(grouping).agg(
            quotes=("right", "size"), confidence=("calibrated", "mean"), right=("right", "mean")
        )
        print(summary.round(3), end="\n\n")
    heard = results.dropna(subset="addressee")
    print(f"Speaker given for {len(attributed) / len(results):.3f} of quotations.")
    print(f"Addressee given for {len(heard) / len(results):.3f} of quotations,", end=" ")
    print(f"and right for {heard.right_addressee.mean():.3f} of those.")


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawTextHelpFormatter
    )
    parser.add_argument("pdnc", type=Path, help="the folder that holds a folder for each novel")
    parser.add_argument("litbank", type=Path, help="the folder that holds quotations/")
    parser.add_argument("--folds", type=int, default=6)
    parser.add_argument("--out", type=Path, default=BUNDLED)
    arguments = parser.parse_args()

    novels = label_books(read_novels(arguments.pdnc))
    if not 2 <= arguments.folds <= len(novels):
        parser.error(f"{arguments.pdnc} has {len(novels)} novels; --folds must be from 2 to that.")
    # A book that both sets have would be in two folds.
    openings = label_books(
        opening
        for opening in read_openings(arguments.litbank)
        if not any(is_same_book(opening, book.novel) for book in novels)
    )
    random = np.random.default_rng(0)
    copies = label_books(disguise(book, random) for book in novels)
    tables = dict(cross_validate(novels + openings, copies, arguments.folds))
    scores = pd.DataFrame(
        {book.novel.name: speech_scores(book.novel, tables[book]) for book in novels}
    )
    print(f"Cross-validated by novel, in {arguments.folds} folds")
    print(scores.assign(mean=scores.mean(axis=1)).T.round(3).to_string(), end="\n\n")

    results = pd.concat([outcomes(book, tables[book]) for book in novels], ignore_index=True)
    model = replace(
        train(novels + openings + copies), calibration=calibrate(results.dropna(subset="speaker"))
    )
    model.save(arguments.out)
    report(results, model)
    if openings:
        found = pd.concat([outcomes(book, tables[book]) for book in openings], ignore_index=True)
        named, unnamed = found[found.is_named], found[~found.is_named]
        print(
            f"LitBank: right for {named.right.mean():.3f} of {len(named)} quotations by the cast;"
        )
        print(f"unknown for {unnamed.speaker.isna().mean():.3f} of {len(unnamed)} by anyone else.")


def is_same_book(opening: Novel, novel: Novel) -> bool:
    """Whether `158_emma` is `Emma`."""
    return novel.name.lower() in opening.name.replace("_", "")


if __name__ == "__main__":
    main()
