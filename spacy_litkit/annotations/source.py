"""The way back from a cleaned Doc to the string that the user gave."""

from dataclasses import dataclass

from spacy.tokens import Doc

from ..text.offsets import OffsetMap
from .layer import Ints, Layer, require_doc
from .tokens import Tokens


@dataclass(frozen=True)
class Source(Layer):
    key = "source"
    component = "litkit_cleaner"
    counts_tokens = False

    edits: Ints  # of an OffsetMap
    metadata: dict[str, str]  # title, author and language, where the book gives them
    lines: Ints  # the layout of the source, as in `CleanText.lines`
    removed: list[tuple[int, int, str, str]]  # start, end, reason, text


def source_offsets(doc: Doc, starts: Ints, ends: Ints) -> tuple[Ints, Ints]:
    """Ranges of tokens as character offsets into the string given to `nlp`."""
    tokens, source = Tokens.of(doc), Source.get(doc)
    start, end = tokens.start[starts], tokens.end[ends - 1]
    if source is None:
        return start, end
    offsets = OffsetMap(source.edits)
    return offsets.starts(start), offsets.ends(end)


def metadata(doc: Doc) -> dict[str, str]:
    """The title, author and language, where the book gives them."""
    require_doc(doc)
    source = Source.get(doc)
    return dict(source.metadata) if source else {}
