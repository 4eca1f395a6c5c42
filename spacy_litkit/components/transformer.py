"""litkit_transformer: the sentiment of each sentence, by a transformer."""

from spacy.language import Language

from ..inference.sentiment.transformer import TransformerScorer
from .sentiment import SentimentComponent


class TransformerSentiment(SentimentComponent):
    """Gives each sentence a model's probabilities `neg`, `neu` and `pos`, and their `compound`."""

    def __init__(
        self, nlp: Language, name: str, *, model: str, batch_size: int, threshold: float
    ) -> None:
        scorer = TransformerScorer(model=model, batch_size=batch_size)
        super().__init__(nlp, name, scorer, threshold=threshold)
