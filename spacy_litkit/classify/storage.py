"""A classifier as one .npz file: arrays and a JSON header, so that loading it runs no code."""

import io
import json
import zlib
from dataclasses import asdict
from pathlib import Path
from zipfile import BadZipFile

import numpy as np

from ..analysis.terms import WordFilter
from ..errors import LitkitError
from ..storage.files import write_whole
from .classifier import Classifier
from .ngrams import PADDING, Ngrams, checked_range

FORMAT = 1
_SETTINGS = ("scale", "normalize", "positive", "threshold")
_ARRAYS = ("idf", "weights", "bias")
_DAMAGE = (BadZipFile, EOFError, LookupError, TypeError, ValueError, zlib.error)


def save(classifier: Classifier, path: str | Path) -> None:
    """Write a classifier. A label that is not a string, a number or a bool is stored as text."""
    write_whole(Path(path), to_bytes(classifier))


def load(path: str | Path) -> Classifier:
    """The classifier in a file that `save` or `litkit classify train` wrote."""
    if not Path(path).is_file():
        raise LitkitError(f"There is no model file {path}. Make one with litkit classify train.")
    return from_bytes(Path(path).read_bytes(), str(path))


def to_bytes(classifier: Classifier) -> bytes:
    header = {
        "format": FORMAT,
        "classes": [
            label if type(label) in (int, float, bool) else str(label)
            for label in classifier.classes
        ],
        "words": asdict(classifier.words),
        "terms": classifier.ngrams.terms,
        "shortest": classifier.ngrams.shortest,
        **{name: getattr(classifier, name) for name in _SETTINGS},
    }
    file = io.BytesIO()
    np.savez_compressed(
        file,
        header=np.frombuffer(json.dumps(header).encode(), np.uint8),
        grams=classifier.ngrams.grams.astype(np.int32),
        **{name: getattr(classifier, name) for name in _ARRAYS},
    )
    return file.getvalue()


def from_bytes(data: bytes, source: str = "The model") -> Classifier:
    try:
        arrays = np.load(io.BytesIO(data), allow_pickle=False)
        header = json.loads(arrays["header"].tobytes())
        if header["format"] <= FORMAT:
            classifier = Classifier(
                classes=header["classes"],
                words=WordFilter(**header["words"]),
                ngrams=Ngrams(header["terms"], arrays["grams"], header["shortest"]),
                **{name: header[name] for name in _SETTINGS},
                **{name: arrays[name] for name in _ARRAYS},
            )
            _check_shapes(classifier)
            return classifier
    except _DAMAGE as error:
        raise LitkitError(f"{source} is damaged, or is not a litkit classifier.") from error
    raise LitkitError(f"{source} was saved by a newer spacy_litkit. Upgrade to open it.")


def _check_shapes(classifier: Classifier) -> None:
    ngrams, classes = classifier.ngrams, len(classifier.classes)
    checked_range((ngrams.shortest, ngrams.grams.shape[1]))
    shapes = (classifier.idf.shape, classifier.weights.shape, classifier.bias.shape)
    if shapes != ((len(ngrams),), (len(ngrams), classes), (classes,)):
        raise ValueError("The arrays differ in size.")
    if not PADDING <= ngrams.grams.min() <= ngrams.grams.max() < len(ngrams.terms):
        raise ValueError("An n-gram has a term that is not listed.")
