"""Show a book in the other ways that users' texts come, so that the tagger copes with them."""

from collections.abc import Iterator
from itertools import pairwise

import numpy as np
from spacy.tokens import Doc
from spacy.vocab import Vocab

from spacy_litkit.annotations.layer import Bools
from spacy_litkit.annotations.tokens import Tokens
from spacy_litkit.inference.grammar.capitals import Capitals

STRETCH = 2000  # tokens
# The share of stretches shown as they are, with the whole book as evidence for their capitals;
# in short passages, with little evidence; in lower case; and in capitals.
VIEWS = {"book": 0.70, "short": 0.22, "lower": 0.07, "upper": 0.01}
SHORT = 40  # tokens, at most, before the next sentence's end
SHOUTED_NAMES, SHOUTED_WORDS = 0.03, 0.002  # shares put in capitals
RENAMED = 0.7  # the share of names swapped for others, outside the whole book


def views(
    book: Tokens, is_proper: Bools, names: list[str], rng: np.random.Generator
) -> Iterator[tuple[Tokens, Bools, int]]:
    """Texts made from a book: their tokens, which of those to learn from, and where they start."""
    vocab, size = Vocab(), len(book)
    is_name = is_proper & Capitals.of(book).is_name[book.type_ids] & book.map(str.isalpha)
    shouted = rng.random(size) < np.where(is_name, SHOUTED_NAMES, SHOUTED_WORDS)

    def shout(words: np.ndarray) -> list[str]:
        words[shouted] = [word.upper() for word in words[shouted]]
        return words.tolist()

    starts = range(0, size, STRETCH)
    chosen = rng.choice(list(VIEWS), len(starts), p=list(VIEWS.values()))
    whole = Tokens(Doc(vocab, shout(np.array(book.words, object))))
    yield whole, np.repeat(chosen != "short", STRETCH)[:size], 0

    # A few dozen casts are too few to show that "Hodges" or "Fielding" can be a name.
    renamed = np.array(book.words, object)
    swapped = is_name & (rng.random(size) < RENAMED)
    renamed[swapped] = [names[i] for i in rng.integers(len(names), size=swapped.sum())]
    words = shout(renamed)
    breaks = np.flatnonzero(book.among({".", "!", "?"}) | book.is_space) + 1
    for start, view in zip(starts, chosen, strict=True):
        if view == "book":
            continue
        cuts = [start, start + STRETCH]
        if view == "short":
            steps = start + np.cumsum(rng.integers(1, SHORT, 2 * STRETCH // SHORT))
            cuts = np.unique(breaks.take(breaks.searchsorted(steps), mode="clip")).tolist()
        change = {"lower": str.lower, "upper": str.upper}.get(view, str)
        for first, last in pairwise(cuts):
            part = Tokens(Doc(vocab, [change(word) for word in words[first:last]]))
            yield part, np.ones(len(part), bool), first
