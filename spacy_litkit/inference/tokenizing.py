"""Tokenise clean text, doing each distinct chunk only once."""

import numpy as np
from spacy.attrs import LENGTH, NORM, ORTH, SPACY
from spacy.tokenizer import Tokenizer
from spacy.tokens import Doc

from ..text.typography import DASH, PARAGRAPH_BREAK


def tokenize(tokenizer: Tokenizer, text: str) -> Doc:
    """The tokens of `text`, with every dash a token of its own.

    The text must be clean: its only white space is one space between words and a paragraph break.
    """
    spaced = text.replace(DASH, f" {DASH} ").replace(PARAGRAPH_BREAK, f" {PARAGRAPH_BREAK} ")
    chunks = list(filter(None, spaced.split(" ")))
    # The break goes last, where no space can follow and join it.
    distinct = [*dict.fromkeys(chunk for chunk in chunks if chunk != PARAGRAPH_BREAK)]
    distinct.append(PARAGRAPH_BREAK)
    pieces = Tokenizer.__call__(tokenizer, " ".join(distinct))
    orth, norm, length, ends_chunk = pieces.to_array([ORTH, NORM, LENGTH, SPACY]).T
    bounds = np.concatenate([[0], np.flatnonzero(ends_chunk) + 1, [len(pieces)]])

    index = {chunk: i for i, chunk in enumerate(distinct)}
    chunk_ids = np.fromiter(map(index.__getitem__, chunks), np.int64, len(chunks))
    sizes = np.diff(bounds)[chunk_ids]
    piece_ids = np.arange(sizes.sum()) + np.repeat(bounds[chunk_ids + 1] - sizes.cumsum(), sizes)

    is_space = np.frombuffer((text + "$").encode("utf-32-le"), np.uint32) == ord(" ")
    last_characters = np.flatnonzero(~is_space)[length[piece_ids].astype(np.int64).cumsum() - 1]
    spaces = is_space[last_characters + 1]
    doc = Doc(tokenizer.vocab, words=orth[piece_ids].tolist(), spaces=spaces.tolist())
    return doc.from_array([NORM], norm[piece_ids]) if len(doc) else doc
