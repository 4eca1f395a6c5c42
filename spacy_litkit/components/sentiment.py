"""What the sentiment components share."""

from typing import ClassVar

from spacy.language import Language
from spacy.tokens import Doc

from ..annotations.sentiment import Scoring, Sentiment, scorer_name
from ..annotations.tokens import sentence_bounds
from ..errors import LitkitError
from ..inference.sentiment.scorer import Scorer
from .base import Component


class SentimentComponent(Component):
    """Scores each sentence, and keeps the scores of any scorer that ran before it.

    Sets `doc.spans["sentiment"]`: the sentences, labelled positive, neutral or negative.
    """

    after: ClassVar[tuple[str, ...]] = ("litkit_sentencizer", "sentencizer", "senter", "parser")

    def __init__(self, nlp: Language, name: str, scorer: Scorer, *, threshold: float) -> None:
        super().__init__(nlp, name)
        if not 0 <= threshold <= 1:
            raise LitkitError(f"The threshold of {name} must be from 0 to 1, not {threshold}.")
        self.scorer = scorer
        self.threshold = threshold

    def annotate(self, doc: Doc) -> Doc:
        starts, ends = sentence_bounds(doc)
        earlier = Sentiment.get(doc)
        scorers = {} if earlier is None else dict(earlier.scorers)
        scorers[scorer_name(self.name)] = Scoring(
            method=self.scorer.method,
            settings=self.scorer.settings,
            threshold=self.threshold,
            scores=self.scorer(doc, starts, ends),
        )
        Sentiment(starts, ends, scorers).save(doc)
        return doc
