"""The small network that scores candidates and moves."""

from typing import NamedTuple

import numpy as np

from .dialogue import Dialogue
from .exchange import Array, Exchange

Weights = dict[str, Array]

_RULED_OUT = 20  # taken off the score: odds too long for any other evidence to overcome


class Activations(NamedTuple):
    turn: Array
    first: Array
    second: Array
    scores: Array  # of each candidate, as speaker and as hearer
    moves: Array


def activate(weights: Weights, dialogue: Dialogue) -> Activations:
    count, slots, _ = dialogue.candidate_features.shape
    turn = _relu(dialogue.turn_features @ weights["turn"] + weights["turn_bias"])
    first = dialogue.candidate_features.reshape(count * slots, -1) @ weights["candidate"]
    context = turn @ weights["context"] + weights["first_bias"]
    first.reshape(count, slots, -1)[:] += context[:, None]
    second = _relu(_relu(first) @ weights["second"] + weights["second_bias"])
    scores = (second @ weights["scores"]).reshape(count, slots, 2)
    return Activations(turn, first, second, scores, turn @ weights["moves"] + weights["moves_bias"])


def believe(weights: Weights, dialogue: Dialogue) -> Array:
    """For each turn, the probability that each candidate speaks to each other."""
    *_, scores, moves = activate(weights, dialogue)
    scores[:, :, 0] -= _RULED_OUT * dialogue.ruled_out
    return Exchange(dialogue.candidates, dialogue.opens_chain).beliefs(scores, moves)


def _relu(values: Array) -> Array:
    return np.maximum(values, 0, out=values)
