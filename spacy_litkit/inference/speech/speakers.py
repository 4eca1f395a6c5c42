"""Who says each quote, and to whom."""

import numpy as np
from spacy.tokens import Doc

from ...annotations.cast import Mentions
from ...annotations.layer import Floats, Ints
from ...annotations.speech import METHODS, Quotes, Speakers
from .exchange import Array
from .features import find_roles
from .model import SpeakerModel, bundled_model
from .prose import NOBODY, Prose
from .turns import Turns, find_turns

_CONVERSATION_GAP = 200  # places of narration that end a conversation
_ADDRESSEE_BELIEF = 0.7  # below this, the addressee is unknown


def find_speakers(
    doc: Doc, *, min_confidence: float = 0.0, model: SpeakerModel | None = None
) -> Speakers:
    """Attribute the Doc's quotes to its characters. A speaker under `min_confidence` is unknown."""
    quotes, mentions = Quotes.of(doc), Mentions.of(doc)
    if not len(quotes):
        return Speakers(quotes.start, quotes.end, [], [], [], np.zeros(0), np.zeros(0, np.int64))
    prose = Prose(doc, quotes, mentions.with_left_out())
    turns = find_turns(prose)
    speaker, confidence, addressee = _attribute(prose, turns, model or bundled_model())
    cast_size = len(mentions.names)
    addressee = np.where(addressee < cast_size, addressee, NOBODY)
    is_known = (speaker != NOBODY) & (speaker < cast_size) & (confidence >= min_confidence)
    speaker, confidence = np.where(is_known, speaker, NOBODY), confidence * is_known
    method = np.where(is_known, _methods(prose, turns, speaker), NOBODY)
    opens_conversation = turns.opens_chapter | (turns.gap > _CONVERSATION_GAP)

    def by_quote(labels: list[str] | tuple[str, ...], indices: Ints) -> list[str | None]:
        return np.array([*labels, None], object)[indices[turns.of_quote]].tolist()

    return Speakers(
        quotes.start,
        quotes.end,
        speaker=by_quote(mentions.names, speaker),
        addressee=by_quote(mentions.names, addressee),
        method=by_quote(METHODS, method),
        confidence=confidence[turns.of_quote],
        conversation=np.cumsum(opens_conversation, dtype=np.int64)[turns.of_quote],
    )


def _attribute(prose: Prose, turns: Turns, model: SpeakerModel) -> tuple[Ints, Floats, Ints]:
    """Each turn's speaker, the confidence in that speaker, and the addressee."""
    named = prose.character[turns.plain_tag]
    cast_size = len(prose.genders) - 1
    if cast_size == 0 or (cast_size == 1 and NOBODY not in named):
        # There is no choice to make, and many short texts pass quickly.
        speaker, addressee = named, np.full(len(turns), NOBODY)
        belief = np.ones(len(turns), np.float32)
    else:
        speaker, belief, addressee = _likeliest(*model.read(prose, turns))
    # A play's label leaves no doubt, even when it names nobody in the cast.
    is_labelled = turns.label > 0
    confidence = np.where(is_labelled, 1, model.confidence(belief).round(3))
    return np.where(is_labelled, named, speaker), confidence, addressee


def _likeliest(candidates: Ints, pairs: Array) -> tuple[Ints, Array, Ints]:
    """Each turn's speaker, the belief in that speaker, and the addressee."""
    rows = np.arange(len(candidates))
    speaks, hears = pairs.sum(axis=2), pairs.sum(axis=1)
    speaker = speaks.argmax(axis=1)
    hears[rows, speaker] = 0
    is_clear = hears.max(axis=1) >= _ADDRESSEE_BELIEF
    addressee = np.where(is_clear, candidates[rows, hears.argmax(axis=1)], NOBODY)
    return candidates[rows, speaker], speaks[rows, speaker], addressee


def _methods(prose: Prose, turns: Turns, speaker: Ints) -> Ints:
    """The first of the `METHODS` that applies to each turn."""
    has_verb, roles = (turns.verb > 0) | (turns.label > 0), find_roles(prose, turns)
    nearby = [roles[role] for role in ("before", "first in lead", "last in lead", "aside")]
    applies = [
        has_verb & (prose.character[turns.tag] == speaker),
        has_verb & prose.is_any(turns.tag, "HSIT"),
        has_verb & (turns.tag > 0) & ~prose.is_any(turns.tag, "N"),
        (prose.referent[nearby] == speaker).any(axis=0),
        np.ones(len(turns), bool),
    ]
    return np.argmax(applies, axis=0)
