"""Score sentences, parts of speech and lemmas against a treebank."""

import pandas as pd

from ..datasets.ud import Passage

CONTENT_CLASSES = ["NOUN", "PROPN", "VERB", "ADJ", "ADV"]


def grammar_scores(
    passage: Passage, sentences: pd.DataFrame, tokens: pd.DataFrame
) -> dict[str, float]:
    """F1 over sentence starts, and the shares of content words with the right class and lemma.

    A word that was tokenised in another way counts as wrong. A verb may be called an auxiliary.
    """
    wanted, found = set(passage.sentence_starts), set(sentences.start)
    words = pd.DataFrame(passage.words)
    words = words[words.pos.isin(CONTENT_CLASSES) & words.text.map(str.isalpha)]
    pairs = words.merge(tokens, "left", ["start", "end"], suffixes=("", "_found"))
    classes = pairs.pos_found.astype(object).replace("AUX", "VERB")
    return {
        "sentence_f1": 2 * len(wanted & found) / (len(wanted) + len(found)),
        "pos": (classes == pairs.pos).mean(),
        "lemma": (pairs.lemma_found.astype(object).str.lower() == pairs.lemma.str.lower()).mean(),
    }
