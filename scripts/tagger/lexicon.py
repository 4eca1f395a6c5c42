"""The words that the tagger knows, and what it is told about them before it learns."""

from collections import Counter
from functools import cache
from itertools import islice

import numpy as np
import spacy
from spacy.util import load_language_data
from spacy_lookups_data import en

from spacy_litkit.inference.grammar.tag_features import word_keys
from spacy_litkit.inference.grammar.tagging import Matrix

UNSEEN = -20.0  # a log probability below any in the table
NAME_RANKS = 400_000  # names are drawn from so many of the commonest words


@cache
def _log_probabilities() -> dict[str, float]:
    """Spellings from spacy-lookups-data, the commonest first."""
    table = dict(load_language_data(en["lexeme_prob"]))
    return dict(sorted(table.items(), key=lambda item: -item[1]))


def _capital_lead(word: str) -> float:
    """The log of how much more often a word has a capital than not."""
    table = _log_probabilities()
    return table.get(word.title(), UNSEEN) - table.get(word.lower(), UNSEEN)


def likely_names() -> list[str]:
    common = islice(_log_probabilities(), NAME_RANKS)
    return [w for w in common if w.isalpha() and w.istitle() and _capital_lead(w) > 0]


def lexicon(counts: Counter[str], teacher: str, size: int) -> tuple[list[str], Matrix]:
    """Words in the order of their keys, with a row of facts for each and zeros for the unknown.

    Common words of today fill the places that the books leave. Their vectors in the teacher let
    the tagger place words that no book showed it.
    """
    vocab = spacy.load(teacher, enable=["tok2vec"]).vocab
    common = islice(_log_probabilities(), 4 * size)
    candidates = [word for word, uses in counts.most_common() if uses > 1]
    candidates += [w.lower() for w in common if w.isalpha() and vocab.has_vector(w)]
    chosen = list(dict.fromkeys(candidates))[:size]
    words = [chosen[i] for i in np.unique(word_keys(chosen), return_index=True)[1]]

    facts = np.zeros((len(words) + 1, vocab.vectors_length + 1), np.float32)
    for row, word in enumerate(words):
        if vocab.has_vector(word):
            vector = np.asarray(vocab.get_vector(word))
            facts[row, :-1] = vector / (np.linalg.norm(vector) or 1)
        facts[row, -1] = np.tanh(_capital_lead(word) / 3) / 3  # on the scale of the vector
    return words, facts
