"""Train the tagger on a folder of books, with a spaCy model as its teacher.

python -m scripts.train_tagger BOOKS --out weights.npz --cache tagged/
"""

import argparse
from collections import Counter
from pathlib import Path

import numpy as np
from spacy.tokens import Doc

from spacy_litkit.annotations.tokens import Tokens
from spacy_litkit.inference.grammar.tag_features import FEATURE_ROWS, spellings, word_keys
from spacy_litkit.inference.grammar.tagging import TagModel, word_rows

from .tagger.examples import examples, labelled, settled_words
from .tagger.lexicon import lexicon, likely_names
from .tagger.network import Network
from .tagger.teaching import tagged_books

KNOWN_WORDS = 64_000  # with these, the file stays under 5 MB
MIN_LABEL_USES = 20
TEST_EVERY = 20  # one book in so many is kept back, to measure agreement with the teacher

# LitBank's books that PDNC or the UD treebanks draw on, and Great Expectations, by their numbers
# at Project Gutenberg. The package is scored on them, so the tagger must not learn from them.
HELD_OUT = {11, 84, 158, 160, 208, 219, 730, 1245, 1342, 1400, 1695, 2641, 5230}


def train(books: list[Doc], teacher: str, epochs: int) -> TagModel:
    passages = [labelled(book) for book in books]
    label_uses = Counter(label for _, labels in passages for label in labels if label[0] != "_SP")
    labels = sorted(label for label, uses in label_uses.items() if uses >= MIN_LABEL_USES)
    settled = settled_words(passages, count=200, share=0.995)
    counts: Counter[str] = Counter()
    for tokens in map(Tokens.of, books):
        counts.update(np.array(spellings(tokens), object)[tokens.type_ids[~tokens.is_space]])
    words, facts = lexicon(counts, teacher, KNOWN_WORDS)
    keys = word_keys(words)

    lessons = examples(books, labels, settled, likely_names())
    network = Network(facts, np.array([counts[word] for word in words]), len(labels))
    network.fit(lessons, word_rows(keys, lessons.words), epochs)

    vectors, table = network.word_vectors(), network.table.value
    scale = np.abs(vectors).max(axis=0) / np.iinfo(np.int8).max
    return TagModel(
        labels=np.array(labels),
        settled=np.array(list(settled)),
        settled_labels=np.array([labels.index(label) for label in settled.values()]),
        keys=keys,
        words=np.round(vectors / scale).astype(np.int8),
        word_scale=scale,
        features=table[:FEATURE_ROWS],
        edge=table[[network.edge_row]] * (lessons.features.shape[1] + 1),
        hidden=network.hidden.value,
        hidden_bias=network.hidden_bias.value,
        output=network.output.value,
        output_bias=network.output_bias.value,
    )


def agreement(model: TagModel, book: Doc) -> np.ndarray:
    """The shares of a book's tokens whose tag, and whose POS, are the teacher's."""
    tokens = Tokens.of(book)
    agrees = model.labels[model.predict(tokens)] == np.array(labelled(book)[1])
    return agrees[~tokens.is_space].mean(axis=0)


def main() -> None:
    parser = argparse.ArgumentParser(description="Train the tagger on a folder of books.")
    parser.add_argument("books", type=Path, help="a folder of novels as .txt files")
    parser.add_argument("--out", type=Path, required=True, help="the .npz file to write")
    parser.add_argument("--cache", type=Path, required=True, help="a folder for the teacher's tags")
    parser.add_argument("--teacher", default="en_core_web_lg", help="an installed spaCy model")
    parser.add_argument("--epochs", type=int, default=12)
    args = parser.parse_args()

    held_out = tuple(f"{number}_" for number in HELD_OUT)
    paths = [p for p in sorted(args.books.glob("*.txt")) if not p.name.startswith(held_out)]
    books = tagged_books(paths, args.teacher, args.cache)
    if not books:
        parser.error(f"{args.books} has no .txt file as long as a novel")
    tests = books[TEST_EVERY - 1 :: TEST_EVERY]
    model = train([book for book in books if book not in tests], args.teacher, args.epochs)
    args.out.write_bytes(model.to_bytes())
    if tests:
        tag, pos = np.mean([agreement(model, book) for book in tests], axis=0)
        print(f"Agreement with the teacher on {len(tests)} unseen books: {tag=:.4f} {pos=:.4f}")


if __name__ == "__main__":
    main()
