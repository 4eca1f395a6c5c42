"""The systems that are compared. Each is loaded once, and then analyses any number of texts."""

import re
from collections.abc import Callable, Iterable, Iterator
from functools import cache, partial

import pandas as pd
import spacy
from spacy.tokens import Doc
from vaderSentiment.vaderSentiment import SentimentIntensityAnalyzer

import spacy_litkit as litkit

BOOK_TABLES = ("sentences", "chapters", "characters", "mentions", "quotes", "edges")
_WORDNET_CLASSES = {"V": "v", "J": "a", "R": "r"}  # by a Penn tag's first letter; else a noun
_BATCH = 64  # paragraphs at a time, to bound the memory


class Litkit:
    """A whole bundled pipeline. For a book it builds the tables too."""

    def __init__(self, config: str) -> None:
        self.nlp = litkit.load(config)

    def pipe(self, texts: Iterable[str]) -> Iterator[Doc]:
        return self.nlp.pipe(texts)

    def book(self, text: str) -> list[pd.DataFrame]:
        doc = self.nlp(text)
        return [litkit.table(doc, name) for name in BOOK_TABLES]


class Peer:
    """A tool that takes a book by paragraphs. It finds no chapters, cast or speakers."""

    def pipe(self, texts: Iterable[str]) -> Iterator[object]:
        raise NotImplementedError

    def book(self, text: str) -> list[object]:
        paragraphs = (" ".join(block.split()) for block in re.split(r"\n\s*\n", text))
        return list(self.pipe(filter(None, paragraphs)))


class Nltk(Peer):
    """Punkt sentences, perceptron tags, WordNet lemmas (cached) and VADER scores."""

    def __init__(self) -> None:
        import nltk

        self.sentences = nltk.PunktTokenizer().tokenize
        self.words = nltk.NLTKWordTokenizer().tokenize
        self.tag = nltk.PerceptronTagger().tag
        self.lemmatize = cache(nltk.WordNetLemmatizer().lemmatize)
        self.score = SentimentIntensityAnalyzer().polarity_scores

    def pipe(self, texts: Iterable[str]) -> Iterator[object]:
        for text in texts:
            yield [(self.score(each), self._lemmas(each)) for each in self.sentences(text)]

    def _lemmas(self, sentence: str) -> list[str]:
        return [
            self.lemmatize(word.lower(), _WORDNET_CLASSES.get(tag[0], "n"))
            for word, tag in self.tag(self.words(sentence))
        ]


class StockSpacy(Peer):
    """All of en_core_web_sm, and VADER scores for its sentences."""

    def __init__(self) -> None:
        self.nlp = spacy.load("en_core_web_sm")
        self.score = SentimentIntensityAnalyzer().polarity_scores

    def pipe(self, texts: Iterable[str]) -> Iterator[object]:
        for doc in self.nlp.pipe(texts, batch_size=_BATCH):
            yield [self.score(sentence.text) for sentence in doc.sents]


SYSTEMS: dict[str, Callable[[], Litkit | Peer]] = {
    "litkit": partial(Litkit, "default"),
    "litkit with en_core_web_sm": partial(Litkit, "en_core_web_sm"),
    "nltk": Nltk,
    "spacy": StockSpacy,
}
