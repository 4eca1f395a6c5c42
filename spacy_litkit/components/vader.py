"""litkit_vader: the sentiment of each sentence, by VADER."""

from spacy.language import Language

from ..inference.sentiment.vader import VaderScorer
from .sentiment import SentimentComponent


class Vader(SentimentComponent):
    """Gives each sentence VADER's `neg`, `neu`, `pos` and `compound`.

    With `mend`, typography and the names of characters do not change a score. Without it, the
    scores are vaderSentiment's own.
    """

    after = (*SentimentComponent.after, "litkit_characters")

    def __init__(self, nlp: Language, name: str, *, mend: bool, threshold: float) -> None:
        super().__init__(nlp, name, VaderScorer(mend=mend), threshold=threshold)
