"""The trained speaker model, and its file."""

from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Self

import numpy as np

from ...annotations.layer import Floats, Ints
from ...errors import LitkitError
from .dialogue import add_habits, describe
from .exchange import Array
from .network import Weights, believe
from .prose import Prose
from .turns import Turns

FORMAT = 1
BUNDLED = Path(__file__).with_name("speakers.npz")


@dataclass(frozen=True)
class SpeakerModel:
    """Reads the dialogue twice; the second time, it knows the habits that the first found."""

    first: Weights
    second: Weights
    calibration: Weights  # points on the curve from a "belief" to how often it is "right"

    def read(self, prose: Prose, turns: Turns) -> tuple[Ints, Array]:
        """Each turn's candidates, and the probability that each speaks to each other."""
        dialogue = describe(prose, turns)
        dialogue = add_habits(dialogue, prose, turns, believe(self.first, dialogue))
        return dialogue.candidates, believe(self.second, dialogue)

    def confidence(self, belief: Array) -> Floats:
        """How often a speaker believed so strongly was right, in novels new to the model."""
        return np.interp(belief, self.calibration["belief"], self.calibration["right"])

    def save(self, path: Path) -> None:
        arrays = {
            f"{part}.{name}": values
            for part, weights in vars(self).items()
            for name, values in weights.items()
        }
        np.savez_compressed(path, allow_pickle=False, format=FORMAT, **arrays)

    @classmethod
    def load(cls, path: Path) -> Self:
        with np.load(path, allow_pickle=False) as file:
            arrays = dict(file)
        if arrays.pop("format") != FORMAT:
            raise LitkitError(f"{path} is from another version of spacy_litkit. Reinstall it.")
        parts: dict[str, Weights] = {}
        for key, values in arrays.items():
            part, name = key.split(".")
            parts.setdefault(part, {})[name] = values
        return cls(**parts)


@cache
def bundled_model() -> SpeakerModel:
    return SpeakerModel.load(BUNDLED)
