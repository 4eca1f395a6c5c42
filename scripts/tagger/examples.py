"""Turn tagged books into the arrays that the network learns from."""

from collections import Counter
from dataclasses import dataclass

import numpy as np
from spacy.tokens import Doc

from spacy_litkit.annotations.layer import Ints
from spacy_litkit.annotations.tokens import Tokens, attribute_types
from spacy_litkit.inference.grammar.capitals import Capitals
from spacy_litkit.inference.grammar.tag_features import feature_rows, spellings
from spacy_litkit.inference.grammar.tagging import NAME, REACH

from .views import views

Label = tuple[str, str]
Passage = tuple[list[str], list[Label]]


def labelled(doc: Doc) -> Passage:
    """The words of a book and their labels, with the teacher's usual slips mended."""
    tokens = Tokens.of(doc)
    (tags, tag_ids), (classes, pos_ids) = attribute_types(doc, "TAG"), attribute_types(doc, "POS")
    tag, pos = np.array(tags, object)[tag_ids], np.array(classes, object)[pos_ids]
    # Universal Dependencies calls "when", "where", "why" and "how" adverbs; spaCy does not.
    pos[tag == "WRB"] = "ADV"
    # The tagger tells an opening quote mark by its spacing, which the network does not see.
    is_quote = (tag == "``") | tokens.among({'"'})
    tag[is_quote], pos[is_quote] = "''", "PUNCT"
    # The teacher reads a chunk at a time, so it misses some uses of a name that the book shows.
    ids = tokens.type_ids
    mostly_proper = np.bincount(ids, pos == "PROPN") > np.bincount(ids) / 2
    is_missed = (Capitals.of(tokens).is_name & mostly_proper)[ids] & (pos != "PROPN")
    tag[is_missed], pos[is_missed] = NAME
    return tokens.words, list(zip(tag, pos, strict=True))


def settled_words(books: list[Passage], *, count: int, share: float) -> dict[str, Label]:
    """The spellings seen `count` times that have one label for that `share` of them."""
    totals = Counter(word for words, _ in books for word in words)
    pairs = Counter(pair for book in books for pair in zip(*book, strict=True))
    return {
        word: label
        for (word, label), uses in pairs.items()
        if uses >= max(count, share * totals[word]) and label != NAME and not word.isspace()
    }


@dataclass
class Examples:
    """Passages end to end, with REACH edges between them. Type 0 is the edge."""

    words: list[str]  # of each type
    features: Ints  # of each type
    types: Ints  # of each token
    targets: Ints  # each token's label, or -1 if it teaches nothing


def examples(
    books: list[Doc], labels: list[Label], settled: dict[str, Label], names: list[str]
) -> Examples:
    rng = np.random.default_rng(0)
    numbers = {label: number for number, label in enumerate(labels)}
    words, features, types, targets = [""], [], [], []
    edge = np.zeros(REACH, np.int64)
    for doc in books:
        _, gold = labelled(doc)
        is_proper = np.array([label == NAME for label in gold])
        target = np.array([numbers.get(label, -1) for label in gold])
        for tokens, shown, start in views(Tokens.of(doc), is_proper, names, rng):
            forms = spellings(tokens)
            solid = ~tokens.is_space
            teaches = shown & ~tokens.map(settled.__contains__)
            types += [edge, tokens.type_ids[solid] + len(words)]
            targets += [edge - 1, np.where(teaches, target[start:][: len(tokens)], -1)[solid]]
            words += forms
            features.append(feature_rows(tokens, forms))
    return Examples(
        words,
        np.concatenate([features[0][:1], *features]),
        np.concatenate([*types, edge]),
        np.concatenate([*targets, edge - 1]),
    )
