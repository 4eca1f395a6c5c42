"""Sentiment from a text classifier of the transformers library."""

from math import ceil
from typing import Any

import numpy as np

from ...annotations.layer import Floats
from ...annotations.sentiment import MEASURES
from ...errors import LitkitError
from .marks import plain_text
from .scorer import Scorer, import_extra

_CLASSES = MEASURES[:3]
_POSITION_OFFSET = 2  # some models reserve this many of their positions


class TransformerScorer(Scorer):
    """`neg`, `neu` and `pos` are the model's probabilities, and `compound` is `pos - neg`.

    A text too long for the model is read in equal pieces, whose probabilities are averaged.
    """

    method = "transformer"

    def __init__(self, *, model: str, batch_size: int) -> None:
        super().__init__(model=model)
        if batch_size < 1:
            raise LitkitError(f"batch_size must be 1 or more, not {batch_size}.")
        self.batch_size = batch_size
        import_extra("torch", "torch transformers")
        transformers = import_extra("transformers", "torch transformers")

        def load(kind: Any) -> Any:
            return kind.from_pretrained(model, trust_remote_code=False)

        try:
            config = load(transformers.AutoConfig)
            self.classes = _classes(model, config.id2label)
            self.tokenizer = load(transformers.AutoTokenizer)
            self.model = load(transformers.AutoModelForSequenceClassification)
        except LitkitError:
            raise
        except (OSError, ValueError) as error:
            cause = str(error).partition("\n")[0]
            raise LitkitError(
                f"Cannot load the model {model}. Give a folder, or a name on the Hugging Face Hub "
                f"while online. ({cause})"
            ) from error
        positions = getattr(config, "max_position_embeddings", np.inf) - _POSITION_OFFSET
        self.limit = int(min(self.tokenizer.model_max_length, positions))

    def score(self, texts: list[str]) -> list[list[float]]:
        split = [self._pieces(plain_text(text)) for text in texts]
        pieces = [piece for own in split for piece in own]
        counts = np.array([len(own) for own in split])
        sums = np.add.reduceat(self._probabilities(pieces), np.cumsum(counts) - counts)
        neg, neu, pos = (sums / counts[:, None]).T
        return np.column_stack([neg, neu, pos, pos - neg]).round(4).tolist()

    def _pieces(self, text: str) -> list[str]:
        """The text in pieces that the model can take whole, cut at spaces where it has any."""
        parts = ceil(len(self.tokenizer(text, verbose=False)["input_ids"]) / self.limit)
        if parts <= 1:
            return [text]
        units, joint = (text.split(), " ") if " " in text else (list(text), "")
        size = ceil(len(units) / parts)
        cuts = (joint.join(units[at : at + size]) for at in range(0, len(units), size))
        return [piece for cut in cuts for piece in self._pieces(cut)]

    def _probabilities(self, texts: list[str]) -> Floats:
        import torch

        result = np.zeros((len(texts), len(_CLASSES)))
        # Texts of like length share a batch, so that little of it is padding.
        order = np.argsort([len(text) for text in texts], kind="stable")
        for at in range(0, len(texts), self.batch_size):
            rows = order[at : at + self.batch_size]
            batch = self.tokenizer([texts[row] for row in rows], padding=True, return_tensors="pt")
            with torch.inference_mode():
                result[rows] = self.model(**batch).logits.float().softmax(-1).numpy() @ self.classes
        return result


def _classes(model: str, labels: dict[int, str]) -> Floats:
    """For each of the model's labels, which of negative, neutral and positive it is."""
    names = [labels[label] for label in sorted(labels)]
    classes = np.array([[kind in name.lower() for kind in _CLASSES] for name in names], np.float64)
    if (classes.sum(axis=1) != 1).any():
        raise LitkitError(
            f"The labels of {model} are {', '.join(names)}. "
            "Choose a model whose labels are negative, positive and perhaps neutral."
        )
    return classes
