"""A worker's pipeline, kept from book to book until its vocabulary has grown too large."""

import gc
import hashlib
import json
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

import spacy
from spacy.util import get_package_version, is_package

from ..annotations.provenance import installed_version
from ..errors import LitkitError
from ..pipeline import load
from ..storage.files import digest

MAX_NEW_STRINGS = 100_000  # spaCy never forgets one


class Pipeline:
    def __init__(self, config: str) -> None:
        self.nlp = load(config)
        self.nlp("")  # components check their order when first called
        self.fingerprint = _fingerprint(self.nlp.config)
        self._limit = len(self.nlp.vocab.strings) + MAX_NEW_STRINGS

    @property
    def is_full(self) -> bool:
        return len(self.nlp.vocab.strings) > self._limit


# A Dask worker may have several threads, and neither spaCy nor `warnings` is safe for them.
_lock = threading.Lock()
_kept: list[Pipeline] = []


@contextmanager
def borrow_pipeline(config: str, fingerprint: str | None) -> Iterator[Pipeline]:
    """The pipeline with this fingerprint; or with None, that of the config as it is now."""
    with _lock:
        if _kept and (_kept[0].fingerprint != fingerprint or _kept[0].is_full):
            _kept.clear()
            gc.collect()  # a pipeline and its components refer to each other
        if not _kept:
            _kept.append(Pipeline(config))
        if fingerprint not in (None, _kept[0].fingerprint):
            raise LitkitError(
                f"The config {config} changed during the run, or the workers differ in their "
                "versions of spacy_litkit or spaCy. Mend that, and run again to resume."
            )
        yield _kept[0]


def _fingerprint(config: dict[str, Any]) -> str:
    """It changes with the settings, the files and models that they name, and our version."""
    components = {
        name: {key: _content(key, value) for key, value in settings.items()}
        for name, settings in config["components"].items()
    }
    made_by = [installed_version(), spacy.__version__, config["nlp"], components]
    return hashlib.sha256(json.dumps(made_by, sort_keys=True).encode()).hexdigest()[:16]


def _content(key: str, value: Any) -> Any:
    if key not in ("cast", "model", "weights") or not isinstance(value, str):
        return value
    if is_package(value):
        return value, get_package_version(value)
    files = [Path(value), *sorted(Path(value).rglob("*"))]
    return [digest(file) for file in files if file.is_file()] or value
