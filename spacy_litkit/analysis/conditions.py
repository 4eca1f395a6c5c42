"""The conditions by which text is selected, each as a mask over a Doc's tokens."""

from collections.abc import Iterable
from numbers import Integral

import numpy as np
from spacy.tokens import Doc

from ..annotations.cast import Mentions
from ..annotations.chapters import Chapters, chapter_numbers
from ..annotations.layer import Bools, covered
from ..annotations.speech import Quotes, Speakers
from ..annotations.tokens import sentence_bounds
from ..errors import LitkitError
from .lookup import find_character
from .options import one_or_many


def in_chapters(doc: Doc, numbers: int | Iterable[int]) -> Bools:
    count, wanted = len(Chapters.of(doc)), one_or_many(numbers)
    for number in wanted:
        if not isinstance(number, Integral) or not 1 <= int(number) <= count:
            raise LitkitError(f"There is no chapter {number!r}. They run from 1 to {count}.")
    return np.isin(chapter_numbers(doc, np.arange(len(doc))), wanted)


def in_speech(doc: Doc) -> Bools:
    quotes = Quotes.of(doc)
    return covered(quotes.start, quotes.end, len(doc))


def spoken_by(doc: Doc, names: str | Iterable[str]) -> Bools:
    speakers, cast = Speakers.of(doc), Mentions.of(doc).names
    wanted = {cast[find_character(doc, name)] for name in one_or_many(names)}
    theirs = np.array([name in wanted for name in speakers.speaker], bool)
    return covered(speakers.start[theirs], speakers.end[theirs], len(doc))


def in_sentences_about(doc: Doc, names: str | Iterable[str]) -> Bools:
    mentions, (starts, ends) = Mentions.of(doc), sentence_bounds(doc)
    wanted = [find_character(doc, name) for name in one_or_many(names)]
    places = mentions.start[np.isin(mentions.character, wanted)]
    sentences = np.searchsorted(starts, places, "right") - 1
    return covered(starts[sentences], ends[sentences], len(doc))
