"""The book and its annotations, as the data from which the page's script shows passages.

A table is an object of equal-length arrays. `start` and `end` are offsets into `text`.
"""

from itertools import pairwise
from typing import Any, NamedTuple

import numpy as np
import pandas as pd
from spacy.tokens import Doc

from ..analysis.terms import DROPPED, Terms, WordFilter
from ..analysis.words.counting import combined
from ..analysis.words.stream import ALL_WORDS, Stream
from ..annotations.cast import NAME, Mentions
from ..annotations.chapters import Chapters, Matter, chapter_numbers
from ..annotations.meetings import Meetings
from ..annotations.source import Source
from ..annotations.speech import Quotes, Speakers
from ..annotations.tokens import Tokens
from ..storage.escaping import xml_safe
from .offsets import PageOffsets
from .typesetting import break_verse, curl

Table = dict[str, list[Any]]

SURE = 0.75  # a speaker with less confidence is shown as doubtful
_MATTER = {"front": "Front matter", "back": "Back matter", "part": "Part"}
_NO_ROWS: Table = {"start": [], "end": []}


def contents(
    doc: Doc,
    offsets: PageOffsets,
    words: WordFilter,
    sentences: pd.DataFrame | None,
    meetings: Meetings | None,
) -> dict[str, Any]:
    tokens, mentions, source = Tokens.of(doc), Mentions.get(doc), Source.get(doc)
    return {
        "text": break_verse(
            curl(tokens.text), [] if source is None else source.lines[:, 0].tolist()
        ),
        "paragraphs": offsets.start[tokens.paragraph_starts].tolist(),
        "sections": _sections(doc, offsets),
        "names": [] if mentions is None else list(map(xml_safe, mentions.names)),  # as in charts
        "mentions": _NO_ROWS if mentions is None else _mentions(mentions, offsets),
        "quotes": _quotes(doc, offsets),
        "sentences": _NO_ROWS if sentences is None else _sentences(sentences, offsets),
        "meetings": _NO_ROWS if meetings is None else _meetings(doc, meetings, offsets),
        **_tokens(doc, offsets, words),
    }


def chapter_name(number: int, heading: str | None, part: str | None = None) -> str:
    name = heading if isinstance(heading, str) else f"Chapter {number}"
    return curl(" ".join((f"{part} · {name}" if isinstance(part, str) else name).split()))


class _Page(NamedTuple):
    body: int  # the first token after its heading
    chapter: int
    name: str


def _sections(doc: Doc, offsets: PageOffsets) -> Table:
    """The reader's pages, which between them hold the whole text."""
    pages = _pages(doc)
    solid_before = np.append(0, np.cumsum(~Tokens.of(doc).is_space))
    bounds = pairwise([*sorted(pages), len(doc)])
    starts = [start for start, end in bounds if solid_before[end] > solid_before[start]] or [0]
    places = np.append(offsets.start, offsets.end.max(initial=0))
    body, chapter, name = map(list, zip(*map(pages.__getitem__, starts), strict=True))
    return {
        "start": places[starts].tolist(),
        "body": places[body].tolist(),
        "chapter": chapter,
        "name": name,
    }


def _pages(doc: Doc) -> dict[int, _Page]:
    """By first token: chapters, matter, and whatever lies between them."""
    chapters, matter = Chapters.get(doc), Matter.get(doc)
    if chapters is None or matter is None:
        return {0: _Page(0, 1, "The text")}
    pages = {end: _Page(end, 0, "Outside the chapters") for end in (0, *chapters.end, *matter.end)}
    for start, kind, title in zip(matter.start, matter.kind, matter.title, strict=True):
        pages[start] = _Page(start, 0, curl(title or _MATTER[kind]))
    for row, start in enumerate(chapters.start):
        name = chapter_name(row + 1, chapters.heading[row], chapters.part[row])
        pages[start] = _Page(chapters.body_start[row], row + 1, name)
    return pages


def _mentions(mentions: Mentions, offsets: PageOffsets) -> Table:
    return offsets.of_tokens(mentions.start, mentions.end) | {
        "who": mentions.character.tolist(),
        "named": (mentions.kind == NAME).astype(int).tolist(),
    }


def _quotes(doc: Doc, offsets: PageOffsets) -> Table:
    """`who` is an index into the names, or -1. It is absent if speakers were not sought."""
    quotes, speakers = Quotes.get(doc), Speakers.get(doc)
    if speakers is None:
        return _NO_ROWS if quotes is None else offsets.of_tokens(quotes.start, quotes.end)
    return offsets.of_tokens(speakers.start, speakers.end) | {
        "who": pd.Index(Mentions.of(doc).names).get_indexer(list(speakers.speaker)).tolist(),
        "sure": (speakers.confidence >= SURE).astype(int).tolist(),
    }


def _sentences(sentences: pd.DataFrame, offsets: PageOffsets) -> Table:
    scores = {"score": sentences.compound.round(4).tolist()} if "compound" in sentences else {}
    return offsets.of_source(sentences.start, sentences.end) | scores


def _meetings(doc: Doc, meetings: Meetings, offsets: PageOffsets) -> Table:
    return offsets.of_tokens(meetings.start, meetings.end) | {
        "source": meetings.source.tolist(),
        "target": meetings.target.tolist(),
        "chapter": chapter_numbers(doc, meetings.start).tolist(),
    }


def _tokens(doc: Doc, offsets: PageOffsets, words: WordFilter) -> dict[str, Table]:
    """Each token of the story as two small numbers: the gap before it, and its row of `types`.

    A type's `stages` counts those of the word filter that it passes. A mark has no form or tag.
    """
    stream, stages = Stream.read(doc, None, ALL_WORDS), [left for _, left in words.stages([doc])]
    tokens = stream.place
    start, end = offsets.start[tokens], offsets.end[tokens]
    passed = np.sum([left.ids[tokens] != DROPPED for left in stages], axis=0)
    columns = {
        "form": (stream.ids, stream.strings),
        "term": (stages[-1].ids[tokens], stages[-1].strings),
    }
    if doc.has_annotation("POS"):
        tags = Terms.read([doc], "POS")
        columns["tag"] = np.where(stream.ids == DROPPED, DROPPED, tags.ids[tokens]), tags.strings
    row, _ = pd.factorize(combined(end - start, passed, *(ids + 1 for ids, _ in columns.values())))
    example = np.unique(row, return_index=True)[1]
    types = {
        name: np.array([*strings, None], object)[ids[example]].tolist()
        for name, (ids, strings) in columns.items()
    }
    return {
        "types": types
        | {"size": (end - start)[example].tolist(), "stages": passed[example].tolist()},
        "tokens": {"gap": (start - np.append(0, end)[:-1]).tolist(), "type": row.tolist()},
    }
