"""Time the word analyses against NLTK and textacy, from the same analysed Doc.

pip install nltk textacy
python scripts/time_words.py BOOK [--copies 10]
"""

import argparse
import time
from collections import Counter
from collections.abc import Callable

import nltk
from spacy.tokens import Doc, Span
from textacy import extract

import spacy_litkit as litkit
from spacy_litkit.analysis.stop_words import FUNCTION_WORDS

RUNS = 3


def content_lemmas(text: Doc | Span) -> list[str]:
    return [
        token.lemma_.lower()
        for token in text
        if not (token.is_punct or token.is_space) and token.lower_ not in FUNCTION_WORDS
    ]


def nltk_bigrams(doc: Doc) -> object:
    pairs = (pair for sentence in doc.sents for pair in nltk.bigrams(content_lemmas(sentence)))
    return nltk.FreqDist(pairs).most_common()


def nltk_collocations(doc: Doc) -> object:
    finder = nltk.BigramCollocationFinder.from_documents(map(content_lemmas, doc.sents))
    finder.apply_freq_filter(5)
    return finder.score_ngrams(nltk.BigramAssocMeasures.pmi)


JOBS: dict[str, Callable[[Doc], object]] = {
    "frequencies, litkit": litkit.frequencies,
    "frequencies, NLTK": lambda doc: nltk.FreqDist(content_lemmas(doc)).most_common(),
    "frequencies, textacy": lambda doc: Counter(
        token.lemma_.lower() for token in extract.words(doc)
    ).most_common(),
    "bigrams, litkit": litkit.ngrams,
    "bigrams, NLTK": nltk_bigrams,
    "bigrams, textacy": lambda doc: Counter(
        span.lemma_.lower() for span in extract.ngrams(doc, 2)
    ).most_common(),
    "collocations, litkit": litkit.collocations,
    "collocations, NLTK": nltk_collocations,
    "concordance, after the first": lambda doc: litkit.concordance(doc, "door"),
    "next word, after the first": lambda doc: litkit.next_words(doc, "at"),
}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("book")
    parser.add_argument("--copies", type=int, default=1, help="repeat the book in one Doc")
    options = parser.parse_args()
    nlp = litkit.load()
    doc = nlp(litkit.read(options.book))
    if options.copies > 1:
        doc = nlp("\n\n".join([doc.text] * options.copies))
    print(f"{len(doc):,} tokens; CPU milliseconds, best of {RUNS}")
    for name, job in JOBS.items():
        times = []
        for _ in range(RUNS):
            start = time.process_time()
            job(doc)
            times.append(time.process_time() - start)
        print(f"{name:30}{1000 * min(times):8.0f}")


if __name__ == "__main__":
    main()
