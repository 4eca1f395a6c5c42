"""Sentiment of any part of a book: by sentence, on average, as an arc, and around characters."""

from .arcs import arc, compare_arcs, table_arc
from .means import mean_sentiment
from .people import character_sentiment, pair_sentiment
from .sentences import extreme_sentences, sentence_sentiment
from .smoothing import smooth

__all__ = [
    "arc",
    "character_sentiment",
    "compare_arcs",
    "extreme_sentences",
    "mean_sentiment",
    "pair_sentiment",
    "sentence_sentiment",
    "smooth",
    "table_arc",
]
