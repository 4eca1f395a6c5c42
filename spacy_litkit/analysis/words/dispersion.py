"""Where in a book words and characters occur."""

from collections.abc import Iterable

import numpy as np
import pandas as pd

from ...annotations.cast import Mentions
from ...annotations.layer import Ints
from ...errors import LitkitError
from ..grouping import By
from ..lookup import find_character
from ..options import one_or_many
from ..selection import Text
from ..tables.columns import strings
from ..terms import WordFilter
from .search import find
from .stream import ALL_TOKENS, Stream


def dispersion(
    text: Text,
    query: str | Iterable[str] = (),
    *,
    characters: str | Iterable[str] = (),
    by: By = None,
    words: WordFilter = ALL_TOKENS,
) -> pd.DataFrame:
    """Each occurrence, in the order of the text: start, end, chapter, term, position.

    `query` holds words or phrases. `characters` are found under all their names. `position` runs
    from 0 at the start of the book's selected text to 1 at its end.
    """
    stream = Stream.read(text, by, words, places=True)
    found = {term: find(stream, term, words) for term in one_or_many(query)}
    found_people = dict(_mentions(stream, name) for name in one_or_many(characters))
    names, matches = [*found, *found_people], [*found.values(), *found_people.values()]
    if not names:
        raise LitkitError("Give dispersion() the words or the characters to look for.")
    first, last = np.concatenate(matches, axis=1)
    term = np.repeat(np.arange(len(names)), [len(own) for own, _ in matches])
    order = np.argsort(first, kind="stable")
    first, last, term = first[order], last[order], term[order]

    cuts = np.searchsorted(stream.place, stream.bounds)
    book = np.searchsorted(cuts, first, "right") - 1
    position = (first - cuts[book]) / np.diff(cuts)[book]
    return stream.places(first, last, {"term": strings(names).take(term), "position": position})


def _mentions(stream: Stream, name: str) -> tuple[str, tuple[Ints, Ints]]:
    """A character's display name, and the first and last token of each selected mention."""
    if len(set(stream.docs)) != 1:
        raise LitkitError("Characters belong to one book. Give dispersion() one book at a time.")
    mentions, character = Mentions.of(stream.docs[0]), find_character(stream.docs[0], name)
    theirs = mentions.character == character
    first, after = (
        np.searchsorted(stream.place, (stream.bounds[:-1, None] + tokens[theirs]).ravel())
        for tokens in (mentions.start, mentions.end)
    )
    return mentions.names[character], (first[after > first], after[after > first] - 1)
