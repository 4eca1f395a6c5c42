"""Cut a book into chunks that a neural model can hold in memory."""

import numpy as np
from spacy.attrs import SENT_START
from spacy.tokens import Doc

from ...annotations.tokens import Tokens


def chunk_bounds(doc: Doc, size: int) -> list[int]:
    """Where to cut so that no chunk has over `size` tokens, from 0 to the Doc's length.

    A cut falls between paragraphs if it can, else between sentences, else after a full stop.
    """
    if len(doc) <= size:
        return [0, len(doc)]
    tokens = Tokens.of(doc)
    places = (
        tokens.paragraph_starts,
        np.flatnonzero(doc.to_array(SENT_START) == 1),
        np.flatnonzero(tokens.among({".", "!", "?"})) + 1,
    )
    bounds = [0]
    while (limit := bounds[-1] + size) < len(doc):
        within = (cuts[slice(*cuts.searchsorted([bounds[-1], limit], "right"))] for cuts in places)
        bounds.append(next((int(cuts[-1]) for cuts in within if len(cuts)), limit))
    return [*bounds, len(doc)]
