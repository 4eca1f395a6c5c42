"""Train the model that tells people's names from other capitalised words.

    python -m scripts.train_persons LITBANK [--folds 5] [--out FILE]

It first prints the F1 of named mentions, with each book scored by a model that never saw it.
"""

import argparse
from dataclasses import dataclass
from pathlib import Path
from unittest.mock import patch

import numpy as np
from sklearn.linear_model import LogisticRegression
from spacy.tokens import Doc

import spacy_litkit as litkit
from spacy_litkit.annotations.layer import Bools, Floats
from spacy_litkit.annotations.source import source_offsets
from spacy_litkit.inference.cast import person_model
from spacy_litkit.inference.cast.candidates import find_candidates
from spacy_litkit.inference.cast.cues import person_features
from spacy_litkit.inference.cast.find import find_cast
from spacy_litkit.inference.cast.story import Story

from .datasets.litbank import Opening, read_openings
from .evaluation.names import LEAST_NAMES, name_f1

NEEDED = ("litkit_cleaner", "litkit_chapters", "litkit_quotes")
C = 1.0


@dataclass(frozen=True)
class Book:
    opening: Opening
    doc: Doc
    features: Floats  # a row for each labelled alias
    is_person: Bools


def label(opening: Opening, doc: Doc) -> Book:
    """An alias is a person's if most of its labelled uses are."""
    story = Story(doc)
    candidates = find_candidates(story)
    start, end = source_offsets(doc, *story.token_ranges(candidates.start, candidates.end))
    is_read, is_name = opening.mask(opening.labelled)[start], opening.mask(opening.names)
    read, named = candidates.tally(is_read), candidates.tally(is_read & is_name[end - 1])
    ruled = person_model.rulings(story, candidates, person_model.find_speaking(story, candidates))
    # Common names teach the most, so they are kept even where a rule settles them.
    is_useful = [
        rule is None or (not name.titles and count >= person_model.HABIT)
        for rule, name, count in zip(ruled, candidates.names, candidates.counts, strict=True)
    ]
    rows = (read > 0) & is_useful
    return Book(opening, doc, person_features(story, candidates)[rows], (2 * named >= read)[rows])


def train(books: list[Book]) -> Floats:
    model = LogisticRegression(C=C, max_iter=1000)
    model.fit(np.vstack([b.features for b in books]), np.concatenate([b.is_person for b in books]))
    return np.append(model.coef_, model.intercept_)


def cross_validate(books: list[Book], folds: int) -> list[float]:
    scores = []
    for fold in range(folds):
        weights = train([book for row, book in enumerate(books) if row % folds != fold])
        with patch.object(person_model, "weights", return_value=weights):
            for book in books[fold::folds]:
                if len(book.opening.names) >= LEAST_NAMES:
                    find_cast(book.doc).save(book.doc)
                    scores.append(name_f1(book.opening, litkit.table(book.doc, "mentions")))
    return scores


def main(arguments: list[str] | None = None) -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("litbank", type=Path, help="a checkout of dbamman/litbank")
    parser.add_argument("--folds", type=int, default=5)
    parser.add_argument("--out", type=Path, default=person_model.WEIGHTS)
    options = parser.parse_args(arguments)
    nlp = litkit.load()
    with nlp.select_pipes(enable=NEEDED):
        books = [label(opening, nlp(opening.text)) for opening in read_openings(options.litbank)]
    if len(books) < options.folds:
        parser.error(f"{options.litbank} has {len(books)} labelled books, too few for the folds.")
    scores = cross_validate(books, options.folds)
    print(f"names F1 {np.mean(scores):.3f} over {len(scores)} books, cross-validated by book")
    np.save(options.out, train(books))


if __name__ == "__main__":
    main()
