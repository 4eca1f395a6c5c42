"""The sentiment of each sentence, by one scorer or by several."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Any, Self, TypedDict

import numpy as np
from numpy.typing import NDArray
from spacy.tokens import Doc

from ..errors import LitkitError
from .layer import Floats, SpanLayer
from .tokens import sentence_bounds

MEASURES = ("neg", "neu", "pos", "compound")
LABELS = ("negative", "neutral", "positive")


class Scoring(TypedDict):
    """One component's scores, and how it made them."""

    method: str  # "vader", "textblob" or "transformer"
    settings: dict[str, Any]
    threshold: float
    scores: dict[str, Floats]  # by measure; every method gives `compound`, from -1 to 1


@dataclass(frozen=True)
class Sentiment(SpanLayer):
    """A row for each sentence. Its label is that of the scorer that ran first."""

    key = "sentiment"
    component = "litkit_vader"

    scorers: dict[str, Scoring]  # by the component's name without "litkit_", in order of running

    @classmethod
    def get(cls, doc: Doc) -> Self | None:
        layer = super().get(doc)
        if layer is not None and not np.array_equal(layer.start, sentence_bounds(doc)[0]):
            raise LitkitError(
                "Sentence boundaries changed after sentiment was scored. "
                "Move the step that sets them before the sentiment components."
            )
        return layer

    def scoring(self, scorer: str | None = None) -> Scoring:
        """The work of the named scorer, or of the one that ran first."""
        name = next(iter(self.scorers)) if scorer is None else scorer_name(scorer)
        if name not in self.scorers:
            raise LitkitError(
                f"This Doc has no scores from {scorer!r}, only from {', '.join(self.scorers)}. "
                "Add litkit_vader, litkit_textblob or litkit_transformer to the pipeline."
            )
        return self.scorers[name]

    def labels(self) -> Iterable[str]:
        first = self.scoring()
        return label_scores(first["scores"]["compound"], first["threshold"]).tolist()


def scorer_name(component: str) -> str:
    return component.removeprefix("litkit_")


def label_scores(compound: Floats, threshold: float) -> NDArray[np.object_]:
    """One of `LABELS` for each score. A score of 0 is neutral, even at a threshold of 0."""
    sign = np.sign(compound) * (np.abs(compound) >= threshold)
    return np.array(LABELS, object)[sign.astype(np.int64) + 1]
