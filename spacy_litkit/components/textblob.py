"""litkit_textblob: the polarity and subjectivity of each sentence."""

from spacy.language import Language

from ..inference.sentiment.textblob import TextBlobScorer
from .sentiment import SentimentComponent


class TextBlobSentiment(SentimentComponent):
    """Gives each sentence TextBlob's `polarity` (its `compound` too) and `subjectivity`."""

    def __init__(self, nlp: Language, name: str, *, threshold: float) -> None:
        super().__init__(nlp, name, TextBlobScorer(), threshold=threshold)
