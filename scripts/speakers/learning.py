"""Fit the speaker network, as a conditional random field over whole conversations."""

from collections.abc import Sequence

import numpy as np
from thinc.api import Adam

from spacy_litkit.inference.speech.dialogue import Dialogue
from spacy_litkit.inference.speech.exchange import MOVES, Array, Exchange, move_odds, outcomes
from spacy_litkit.inference.speech.network import Weights, activate

TURN_WIDTH, FIRST_WIDTH, SECOND_WIDTH = 32, 48, 24
STEPS, LEARNING_RATE, DECAY = 500, 0.01, 0.15
WARM_UP = 20  # steps
DROPOUT = 0.1
MISLABELLED = 0.002  # a reading against the labels stays possible, as they and the cast have faults
WINDOWS, WINDOW_TURNS = 32, 20  # a batch


def fit(dialogues: Sequence[Dialogue], labels: Sequence[Array], *, seed: int = 0) -> Weights:
    """`labels` says, for each turn, how well each pair of slots agrees with what is known."""
    random = np.random.default_rng(seed)
    fields = zip(*(vars(dialogue).values() for dialogue in dialogues), strict=True)
    columns = [np.ascontiguousarray(np.concatenate(field)) for field in fields]
    allowed = np.concatenate(labels)
    # Windows centre on labelled turns, each of which rules out some pair.
    labelled = np.flatnonzero(allowed.min(axis=(1, 2)) == 0)
    weights = _initial_weights(dialogues[0], random)
    allowed = np.maximum(allowed, MISLABELLED)
    adam = Adam(grad_clip=0)
    for step in range(STEPS):
        starts = random.choice(labelled, (WINDOWS, 1)) - WINDOW_TURNS // 2
        rows = ((starts + np.arange(WINDOW_TURNS)) % len(allowed)).ravel()
        batch = Dialogue(*(column[rows] for column in columns))
        batch.opens_chain[::WINDOW_TURNS] = True
        _drop_features(batch, random)
        adam.learn_rate = LEARNING_RATE * min((step + 1) / WARM_UP, 1 - step / STEPS)
        for name, gradient in _gradients(weights, batch, allowed[rows]).items():
            weights[name] *= 1 - DECAY * adam.learn_rate
            weights[name], _ = adam((0, name), weights[name], gradient)
    return weights


def _drop_features(batch: Dialogue, random: np.random.Generator) -> None:
    """Hide some features of each turn, from all of its candidates alike."""
    for features in (batch.turn_features[:, None], batch.candidate_features):
        kept = random.random((len(features), 1, features.shape[-1])) > DROPOUT
        features *= kept / np.float32(1 - DROPOUT)


def _initial_weights(dialogue: Dialogue, random: np.random.Generator) -> Weights:
    shapes = {
        "turn": (dialogue.turn_features.shape[-1], TURN_WIDTH),
        "moves": (TURN_WIDTH, len(MOVES)),
        "candidate": (dialogue.candidate_features.shape[-1], FIRST_WIDTH),
        "context": (TURN_WIDTH, FIRST_WIDTH),
        "second": (FIRST_WIDTH, SECOND_WIDTH),
        "scores": (SECOND_WIDTH, 2),
    }
    weights = {
        name: random.normal(0, 0.7 * shape[0] ** -0.5, shape) for name, shape in shapes.items()
    }
    weights |= {
        "turn_bias": np.zeros(TURN_WIDTH),
        "first_bias": np.zeros(FIRST_WIDTH),
        "second_bias": np.zeros(SECOND_WIDTH),
        "moves_bias": np.array([0, 2, -2, -2, -2, -2, -4]),  # most turns answer the last
    }
    return {name: values.astype(np.float32) for name, values in weights.items()}


def _expected(
    exchange: Exchange, odds: Array, moves: Array, opens: np.ndarray
) -> tuple[Array, Array]:
    """How likely each candidate is to speak and to hear, and each move to be made."""
    forward, backward = exchange.sweep(odds, moves)
    pairs = forward * backward
    pairs /= pairs.sum(axis=(1, 2), keepdims=True) + 1e-30
    ahead = odds * backward
    reached = outcomes(np.roll(forward, 1, axis=0), exchange.same)
    made = moves * np.stack([np.einsum("tij,tij->t", part, ahead) for part in reached], axis=1)
    made *= ~opens[:, None] / (made.sum(axis=1, keepdims=True) + 1e-30)
    return np.stack([pairs.sum(axis=2), pairs.sum(axis=1)], axis=2), made


def _gradients(weights: Weights, batch: Dialogue, allowed: Array) -> Weights:
    """Of the loss: minus the log probability of all the readings that agree with the labels."""
    turn, first, second, scores, moves = activate(weights, batch)
    exchange = Exchange(batch.candidates, batch.opens_chain)
    odds, moves = exchange.pair_odds(scores), move_odds(moves)
    free = _expected(exchange, odds, moves, batch.opens_chain)
    bound = _expected(exchange, odds * allowed, moves, batch.opens_chain)
    d_scores = (free[0] - bound[0]).reshape(-1, 2) / len(turn)
    d_moves = (free[1] - bound[1]) / len(turn)
    d_second = d_scores @ weights["scores"].T * (second > 0)
    d_first = d_second @ weights["second"].T * (first > 0)
    d_context = d_first.reshape(len(turn), -1, FIRST_WIDTH).sum(axis=1)
    d_turn = (d_context @ weights["context"].T + d_moves @ weights["moves"].T) * (turn > 0)
    return {
        "scores": second.T @ d_scores,
        "second": first.T @ d_second,
        "second_bias": d_second.sum(axis=0),
        "candidate": batch.candidate_features.reshape(len(first), -1).T @ d_first,
        "context": turn.T @ d_context,
        "first_bias": d_context.sum(axis=0),
        "moves": turn.T @ d_moves,
        "moves_bias": d_moves.sum(axis=0),
        "turn": batch.turn_features.T @ d_turn,
        "turn_bias": d_turn.sum(axis=0),
    }
