"""The bundled tagger: a vector for each word type, a window of them, and one hidden layer."""

from dataclasses import dataclass, fields
from functools import cached_property
from io import BytesIO
from typing import Self
from zipfile import BadZipFile

import numpy as np
from numpy.typing import NDArray

from ...annotations.layer import Bools, Ints
from ...annotations.tokens import Tokens
from ...errors import LitkitError
from .capitals import Capitals
from .tag_features import feature_rows, spellings, word_keys

FORMAT = 1
REACH = 3  # words seen on each side
WINDOW = np.arange(-REACH, REACH + 1)
SKIPPED = -1  # the label of white space
NAME = ("NNP", "PROPN")

_NAME_USES = 3  # with a capital in mid-sentence; fewer may be a title, or emphasis
_BLOCK = 1024  # tokens at a time, so that the work stays in the processor's cache

Matrix = NDArray[np.float32]


@dataclass(frozen=True)
class TagModel:
    """The arrays of a weights file."""

    labels: NDArray[np.str_]  # a Penn tag and a universal POS in each row
    settled: NDArray[np.str_]  # common spellings that always take one label,
    settled_labels: Ints  # which spares the network half of all tokens
    keys: NDArray[np.uint32]  # of the known words, in order
    words: NDArray[np.int8]  # a vector for each key, then one for unknown words
    word_scale: Matrix
    features: Matrix
    edge: Matrix
    hidden: Matrix
    hidden_bias: Matrix
    output: Matrix
    output_bias: Matrix

    @classmethod
    def from_bytes(cls, data: bytes, source: str) -> Self:
        try:
            with np.load(BytesIO(data), allow_pickle=False) as arrays:
                version = int(arrays["format"])
                if version == FORMAT:
                    return cls(**{field.name: arrays[field.name] for field in fields(cls)})
        except (ValueError, KeyError, TypeError, EOFError, BadZipFile) as error:
            raise LitkitError(
                f"{source} holds no tagger weights. Give a file made by scripts/train_tagger.py."
            ) from error
        raise LitkitError(
            f"{source} has tagger weights of format {version}, and this spacy_litkit reads "
            f"format {FORMAT}. Upgrade, or train them again with scripts/train_tagger.py."
        )

    def to_bytes(self) -> bytes:
        file = BytesIO()
        np.savez(file, format=FORMAT, **{f.name: getattr(self, f.name) for f in fields(self)})
        return file.getvalue()

    def predict(self, tokens: Tokens) -> Ints:
        """Each token's row of `labels`, or SKIPPED."""
        seen = (~tokens.is_space).nonzero()[0]
        ids = tokens.type_ids[seen]
        words = spellings(tokens)
        labels = self._settled_labels(tokens, words)[ids]
        rows = word_rows(self.keys, words)
        vectors = np.concatenate([self._embed(tokens, words, rows), self.edge])
        margin = np.full(REACH, len(vectors) - 1)
        padded = np.concatenate([margin, ids, margin])
        undecided = (labels == SKIPPED).nonzero()[0]
        for start in range(0, len(undecided), _BLOCK):
            block = undecided[start : start + _BLOCK]
            windows = vectors.take(padded[block[:, None] + (WINDOW + REACH)], axis=0)
            hidden = windows.reshape(len(block), -1) @ self.hidden
            hidden += self.hidden_bias
            scores = np.maximum(hidden, 0, out=hidden) @ self.output
            scores += self.output_bias
            labels[block] = scores.argmax(axis=1)
        is_name = _names(Capitals.of(tokens), is_unknown=rows == len(self.keys))[ids]
        labels[is_name] = self._as_names[labels[is_name]]
        result = np.full(len(tokens), SKIPPED)
        result[seen] = labels
        return result

    def _settled_labels(self, tokens: Tokens, words: list[str]) -> Ints:
        """Each type's label, or SKIPPED. Capitals count here, but typography does not."""
        label, pairs = self._settled.get, zip(tokens.types, words, strict=True)
        return np.array([label(raw if raw.isalpha() else even, SKIPPED) for raw, even in pairs])

    def _embed(self, tokens: Tokens, words: list[str], rows: Ints) -> Matrix:
        own = self.words.take(rows, axis=0) * self.word_scale
        return own + self.features.take(feature_rows(tokens, words).T, axis=0).sum(axis=0)

    @cached_property
    def _as_names(self) -> Ints:
        """The label that each label becomes on a name: a noun turns proper, and the rest stay."""
        numbers = np.arange(len(self.labels))
        for proper in np.flatnonzero((self.labels == NAME).all(axis=1)):
            numbers[self.labels[:, 1] == "NOUN"] = proper
        return numbers

    @cached_property
    def _settled(self) -> dict[str, int]:
        return dict(zip(self.settled.tolist(), self.settled_labels.tolist(), strict=True))


def _names(capitals: Capitals, *, is_unknown: Bools) -> Bools:
    """The types that are names, whatever the network makes of their endings."""
    is_shown = is_unknown | (capitals.capitalised >= _NAME_USES)
    return is_shown & capitals.has_capital & (capitals.lower == 0)


def word_rows(keys: NDArray[np.uint32], words: list[str]) -> Ints:
    """Each word's place among the sorted keys, or their length if it is unknown."""
    wanted = word_keys(words)
    rows = keys.searchsorted(wanted)
    return np.where(keys.take(rows, mode="clip") == wanted, rows, len(keys))
