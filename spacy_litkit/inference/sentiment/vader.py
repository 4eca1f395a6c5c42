"""VADER."""

from vaderSentiment.vaderSentiment import SentimentIntensityAnalyzer

from .scorer import Scorer


class VaderScorer(Scorer):
    method = "vader"

    def __init__(self, *, mend: bool) -> None:
        super().__init__(mend=mend)
        self.analyzer = SentimentIntensityAnalyzer()

    def score(self, texts: list[str]) -> list[tuple[float, ...]]:
        return [tuple(self.analyzer.polarity_scores(text).values()) for text in texts]
