"""Fit the tagger's network by gradient descent, in numpy."""

import numpy as np
from scipy.sparse import csr_array

from spacy_litkit.annotations.layer import Ints
from spacy_litkit.inference.grammar.tag_features import FEATURE_ROWS
from spacy_litkit.inference.grammar.tagging import WINDOW, Matrix

from .examples import Examples

WIDTH = 32
HIDDEN = 96
BATCH = 1024
RATE = 0.004
DROPOUT = 0.1
WORD_DROPOUT = 0.03  # words shown as unknown, so that affixes learn to stand alone
OWN_VECTOR_USES = 20  # a rarer word has only what its facts give it


class Parameter:
    """An array and its state under the Adam optimiser."""

    def __init__(self, value: np.ndarray) -> None:
        self.value: Matrix = value.astype(np.float32)
        self.mean, self.square = np.zeros_like(self.value), np.zeros_like(self.value)

    def step(self, gradient: Matrix, rate: float, rows: Ints | slice = slice(None)) -> None:
        mean = self.mean[rows] = 0.9 * self.mean[rows] + 0.1 * gradient
        square = self.square[rows] = 0.99 * self.square[rows] + 0.01 * gradient**2
        self.value[rows] -= rate * mean / (np.sqrt(square) + 1e-3)


class Network:
    """A word's vector is its facts, projected, plus rows of `table`: its own and its features'."""

    def __init__(self, facts: Matrix, uses: Ints, labels: int) -> None:
        self.rng = np.random.default_rng(0)
        self.facts = facts
        # After the features come the edge, all rare words, unknown words, and each common word.
        self.edge_row = FEATURE_ROWS
        is_common = uses >= OWN_VECTOR_USES
        self.own_rows = FEATURE_ROWS + np.append(np.where(is_common, 2 + is_common.cumsum(), 1), 2)
        self.table = self._random(FEATURE_ROWS + 3 + is_common.sum(), WIDTH, 0.02)
        self.projection = self._random(facts.shape[1], WIDTH, 0.3)
        self.hidden = self._random(len(WINDOW) * WIDTH, HIDDEN, 0.06)
        self.output = self._random(HIDDEN, labels, 0.08)
        self.hidden_bias = Parameter(np.zeros(HIDDEN))
        self.output_bias = Parameter(np.zeros(labels))

    def _random(self, rows: int, columns: int, scale: float) -> Parameter:
        return Parameter(self.rng.normal(0, scale, (rows, columns)))

    def word_vectors(self) -> Matrix:
        return self.facts @ self.projection.value + self.table.value[self.own_rows]

    def fit(self, examples: Examples, word_rows: Ints, epochs: int) -> None:
        """`word_rows` gives each type's row of the facts."""
        # Runs of neighbours share most of their windows, which makes a batch cheaper.
        teaching = np.flatnonzero(examples.targets >= 0)
        runs = teaching[: len(teaching) // 8 * 8].reshape(-1, 8)
        batches = max(runs.size // BATCH, 1)
        for epoch in range(epochs):
            right = 0
            for number, batch in enumerate(np.array_split(self.rng.permutation(runs), batches)):
                rate = RATE * (1 - (epoch + number / batches) / epochs)
                right += self._learn(examples, word_rows, batch.ravel(), rate)
            print(f"Epoch {epoch + 1}: {right / runs.size:.4f} of undecided words", flush=True)

    def _learn(self, examples: Examples, word_rows: Ints, at: Ints, rate: float) -> int:
        """Take one step on the tokens `at`, and count those that were right before it."""
        types, windows = np.unique(examples.types[at[:, None] + WINDOW], return_inverse=True)
        words = word_rows[types]
        is_dropped = self.rng.random(len(types)) < WORD_DROPOUT
        words[is_dropped | (types == 0)] = len(self.facts) - 1
        rows = np.column_stack([examples.features[types], self.own_rows[words]])
        rows[types == 0] = self.edge_row
        used, places = np.unique(rows, return_inverse=True)
        sums, facts = _selector(places.reshape(rows.shape), len(used)), self.facts[words]

        vectors = sums @ self.table.value[used] + facts @ self.projection.value
        kept = (self.rng.random(vectors.shape, np.float32) > DROPOUT) / np.float32(1 - DROPOUT)
        inputs = (vectors * kept).take(windows.ravel(), axis=0).reshape(len(at), -1)
        hidden = np.maximum(inputs @ self.hidden.value + self.hidden_bias.value, 0)
        scores = hidden @ self.output.value + self.output_bias.value

        d_scores = np.exp(scores - scores.max(axis=1, keepdims=True))
        d_scores /= d_scores.sum(axis=1, keepdims=True)
        d_scores[np.arange(len(at)), examples.targets[at]] -= 1
        d_hidden = (d_scores @ self.output.value.T) * (hidden > 0)
        d_inputs = (d_hidden @ self.hidden.value.T).reshape(-1, WIDTH)
        d_vectors = (_selector(windows.reshape(-1, 1), len(types)).T @ d_inputs) * kept

        self.output.step(hidden.T @ d_scores, rate)
        self.output_bias.step(d_scores.sum(axis=0), rate)
        self.hidden.step(inputs.T @ d_hidden, rate)
        self.hidden_bias.step(d_hidden.sum(axis=0), rate)
        self.projection.step(facts.T @ d_vectors, rate)
        self.table.step(sums.T @ d_vectors, rate, used)
        return int((scores.argmax(axis=1) == examples.targets[at]).sum())


def _selector(rows: Ints, size: int) -> csr_array:
    """A matrix that, times a table of `size` rows, adds up each line of `rows`."""
    starts = np.arange(0, rows.size + 1, rows.shape[1])
    return csr_array((np.ones(rows.size, np.float32), rows.ravel(), starts), (len(rows), size))
