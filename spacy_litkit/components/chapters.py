"""litkit_chapters: chapters, parts, and front and back matter."""

import re
import warnings

import numpy as np
from spacy.language import Language
from spacy.tokens import Doc

from ..annotations.chapters import Chapters, Matter
from ..annotations.layer import Ints, covered
from ..annotations.source import Source
from ..annotations.tokens import Tokens
from ..errors import LitkitError, LitkitWarning
from ..text.cleaning import clean
from ..text.outline import Outline, find_outline, with_boilerplate
from .base import Component


class ChapterFinder(Component):
    """Divides a book by its own headings, by the lines that match `pattern`, or by `length` words.

    Sets `doc.spans["chapters"]` and `doc.spans["matter"]`.
    """

    after = ("litkit_cleaner",)

    def __init__(
        self, nlp: Language, name: str, *, pattern: str | None, length: int | None
    ) -> None:
        super().__init__(nlp, name)
        if pattern is not None and length is not None:
            raise LitkitError(f"Give {name} a pattern or a length, not both.")
        if length is not None and length < 1:
            raise LitkitError(f"The length of {name} must be 1 word or more, not {length}.")
        self.pattern = None if pattern is None else _compiled(pattern, name)
        self.length = length

    def annotate(self, doc: Doc) -> Doc:
        tokens = Tokens.of(doc)
        outline = self._outline(tokens.text, Source.get(doc))
        if self.pattern and outline.chapters and outline.chapters[0].heading is None:
            warnings.warn(
                f"No heading matches the pattern {self.pattern.pattern!r}, so the text is one "
                "chapter. The pattern is tried at the start of each line of the clean text.",
                LitkitWarning,
                stacklevel=2,
            )
        chapters, matter = _layers(outline, tokens)
        if self.length:
            chapters = _of_length(chapters, tokens, self.length)
        chapters.save(doc)
        matter.save(doc)
        return doc

    def _outline(self, text: str, source: Source | None) -> Outline:
        if source:
            return find_outline(text, source.lines, self.pattern)
        # Reading a cleaned copy gives the same chapters with the cleaner as without it.
        book = clean(text)
        return with_boilerplate(find_outline(book.text, book.lines, self.pattern), book, text)


def _compiled(pattern: str, name: str) -> re.Pattern[str]:
    try:
        return re.compile(pattern)
    except re.error as error:
        raise LitkitError(
            f"The pattern of {name}, {pattern!r}, is not a regular expression: {error}."
        ) from error


def _layers(outline: Outline, tokens: Tokens) -> tuple[Chapters, Matter]:
    """The outline in tokens instead of characters."""

    def in_tokens(rows: list[tuple[int, ...]], width: int) -> Ints:
        return np.searchsorted(tokens.start, np.array(rows, np.int64).reshape(-1, width))

    found = outline.chapters
    start, body_start, end = in_tokens([(c.start, c.body_start, c.end) for c in found], 3).T.copy()
    story = in_tokens([*outline.story()], 2)
    titles, parts = [c.title for c in found], [c.part for c in found]
    chapters = Chapters(start, end, body_start, titles, parts, [c.heading for c in found], story)

    matter = [section for section in outline.sections if section.kind != "story"]
    start, end = in_tokens([(section.start, section.end) for section in matter], 2).T.copy()
    return chapters, Matter(start, end, [s.kind for s in matter], [s.title for s in matter])


def _of_length(chapters: Chapters, tokens: Tokens, length: int) -> Chapters:
    """The same story, cut after every `length` words and the marks that close the last of them."""
    story = chapters.story
    if not len(story):
        return chapters
    words = np.flatnonzero(tokens.is_word & covered(story[:, 0], story[:, 1], len(tokens)))
    # Move each cut back to the space before its word, so that `"No` and `don't` stay whole.
    opens = np.flatnonzero(np.append(True, (tokens.space_after | tokens.is_space)[:-1]))
    cuts = opens[np.searchsorted(opens, words[length::length], "right") - 1]
    start = np.union1d(story.min(), cuts[cuts > story.min()])
    blanks: list[str | None] = [None] * len(start)
    return Chapters(start, np.append(start[1:], story.max()), start, blanks, blanks, blanks, story)
