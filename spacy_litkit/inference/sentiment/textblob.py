"""Polarity and subjectivity, by TextBlob."""

from .marks import plain_text
from .scorer import Scorer, import_extra


class TextBlobScorer(Scorer):
    method = "textblob"
    measures = ("compound", "polarity", "subjectivity")

    def __init__(self) -> None:
        super().__init__()
        self.analyzer = import_extra("textblob.sentiments", "textblob").PatternAnalyzer()

    def score(self, texts: list[str]) -> list[tuple[float, ...]]:
        rows = (self.analyzer.analyze(plain_text(text)) for text in texts)
        return [(polarity, polarity, subjectivity) for polarity, subjectivity in rows]
