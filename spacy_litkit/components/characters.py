"""litkit_characters: the cast of a book."""

import json
from collections.abc import Iterable
from dataclasses import asdict
from functools import cached_property
from pathlib import Path
from typing import Self

from spacy.language import Language
from spacy.tokens import Doc

from ..errors import LitkitError
from ..inference.cast.find import find_cast
from ..text.cast import FORMAT, Entry, list_cast, parse_cast
from ..text.decoding import decode
from .base import Component

_SAVED = "cast.json"


class CharacterFinder(Component):
    """Sets `doc.spans["mentions"]`: names and a narrator's "I", labelled with their character.

    `cast` corrects what is found: the path of a cast file, or a list of names.
    `min_mentions` leaves out characters with fewer mentions, unless a cast lists them.
    """

    after = ("litkit_cleaner", "litkit_chapters")

    def __init__(
        self, nlp: Language, name: str, *, cast: str | list[str] | None, min_mentions: int
    ) -> None:
        super().__init__(nlp, name)
        if min_mentions < 1:
            raise LitkitError(f"The min_mentions of {name} must be 1 or more, not {min_mentions}.")
        self.cast = cast
        self.min_mentions = min_mentions

    @cached_property
    def entries(self) -> list[Entry] | None:
        # Read on first use: a saved pipeline brings its own copy, and the file may be gone.
        if self.cast is None:
            return None
        try:
            if not isinstance(self.cast, str):
                return list_cast(self.cast)
            return parse_cast(decode(Path(self.cast).expanduser().read_bytes()))
        except OSError as error:
            raise LitkitError(
                f"The cast file {self.cast} cannot be read: {error.strerror}. "
                "Give the path of one, or a list of names."
            ) from error
        except LitkitError as error:
            source = f"file {self.cast}" if isinstance(self.cast, str) else "list"
            raise LitkitError(f"The cast {source} has a fault. {error}") from error

    def annotate(self, doc: Doc) -> Doc:
        find_cast(doc, entries=self.entries, min_mentions=self.min_mentions).save(doc)
        return doc

    def to_bytes(self, *, exclude: Iterable[str] = ()) -> bytes:
        entries = None if self.entries is None else [asdict(entry) for entry in self.entries]
        return json.dumps({"format": FORMAT, "setting": self.cast, "entries": entries}).encode()

    def from_bytes(self, data: bytes, *, exclude: Iterable[str] = ()) -> Self:
        saved = json.loads(data)
        if saved["format"] > FORMAT:
            raise LitkitError("A newer spacy_litkit saved this pipeline. Upgrade to load it.")
        # A cast that is set on loading, in place of the saved one, is read afresh.
        if self.cast in (None, saved["setting"]):
            self.entries = saved["entries"] and [Entry(**entry) for entry in saved["entries"]]
        return self

    def to_disk(self, path: str | Path, *, exclude: Iterable[str] = ()) -> None:
        Path(path).mkdir(parents=True, exist_ok=True)
        Path(path, _SAVED).write_bytes(self.to_bytes())

    def from_disk(self, path: str | Path, *, exclude: Iterable[str] = ()) -> Self:
        return self.from_bytes(Path(path, _SAVED).read_bytes())
