"""Tokenise clean text, doing each distinct chunk only once."""

import re
from collections import defaultdict
from itertools import count

import numpy as np
from spacy.attrs import LENGTH, NORM, ORTH, SPACY
from spacy.tokenizer import Tokenizer
from spacy.tokens import Doc

from ...annotations.layer import Ints
from ...text.typography import DASH, PARAGRAPH_BREAK

# Each of these is a token wherever it stands, whatever the tokenizer's own rules say.
# The comma would be anyway, but cutting it off first leaves far fewer distinct chunks.
_APART = (DASH, '"', PARAGRAPH_BREAK, ", ")
# spaCy's time is quadratic in the length of a chunk, so one far longer than any word is cut up.
_LONGEST_CHUNK = 100
_OVERLONG = re.compile(rf"\S{{{_LONGEST_CHUNK}}}(?=\S)")


def tokenize(tokenizer: Tokenizer, text: str) -> Doc:
    """The tokens of `text`, with every dash and double quote mark a token of its own.

    The text must be clean: its only white space is one space between words and a paragraph break.
    """
    spaced = text
    for mark in _APART:
        spaced = spaced.replace(mark, f" {mark} ")
    distinct, chunk_ids = _number_chunks(spaced)
    if max(map(len, distinct), default=0) > _LONGEST_CHUNK:
        distinct, chunk_ids = _number_chunks(_OVERLONG.sub(r"\g<0> ", spaced))
    pieces = Tokenizer.__call__(tokenizer, " ".join([*distinct, PARAGRAPH_BREAK]))
    orth, norm, length, ends_chunk = pieces.to_array([ORTH, NORM, LENGTH, SPACY]).T

    bounds = np.concatenate([[0], ends_chunk.nonzero()[0] + 1, [len(pieces)]])
    ends, sizes = bounds[1:][chunk_ids], (bounds[1:] - bounds[:-1])[chunk_ids]
    shifts = (ends - sizes.cumsum()).repeat(sizes)
    piece_ids = np.arange(len(shifts)) + shifts

    is_space = np.frombuffer(text.encode("utf-32-le"), np.uint32) == ord(" ")
    # Each space follows the token that ends after as many other characters as precede it.
    space_offsets = is_space.nonzero()[0]
    is_spaced = np.zeros(len(text) + 1, bool)
    is_spaced[space_offsets - np.arange(len(space_offsets))] = True
    spaces = is_spaced[length.astype(np.int64)[piece_ids].cumsum()]

    words = orth.astype(object)[piece_ids].tolist()
    doc = Doc(tokenizer.vocab, words=words, spaces=spaces.tolist())
    return doc.from_array([NORM], norm[piece_ids]) if len(doc) else doc


def _number_chunks(spaced: str) -> tuple[list[str], Ints]:
    """The distinct chunks between spaces, and each chunk's index into them."""
    # The break is numbered -1 and goes last, where no space can follow and join it.
    numbers = defaultdict(count().__next__, {PARAGRAPH_BREAK: -1})
    chunk_ids = np.fromiter(map(numbers.__getitem__, filter(None, spaced.split(" "))), np.int64)
    return list(numbers)[1:], chunk_ids
