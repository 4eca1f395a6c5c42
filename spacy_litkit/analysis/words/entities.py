"""People and places as a named-entity model finds them, beside the tagger's proper nouns."""

import numpy as np
import pandas as pd

from ...annotations.layer import Bools
from ...annotations.tokens import Tokens
from ...errors import MissingAnnotationError
from ..grouping import By
from ..options import at_least
from ..selection import Text
from ..stop_words import TITLES
from ..tables.columns import strings
from ..terms import Terms
from .counting import ranked
from .stream import ALL_TOKENS, Stream

LABELS = {"person": {"PERSON"}, "place": {"GPE", "LOC", "FAC"}}
_BEGINS = 3  # spaCy's code for an entity's first token
# Models take these into a name on some occasions and not on others.
_FRINGE = TITLES | {"the", "'s", "'", '"'}


def named_entities(
    text: Text, *, by: By = None, min_count: int = 1, top: int | None = None
) -> pd.DataFrame:
    """Names, most frequent first: term, person, place, proper_noun.

    Each is a count: of entities with that label, and of runs of proper nouns with that text.
    """
    stream = Stream.read(text, by, ALL_TOKENS)
    if not all(doc.has_annotation("ENT_IOB") for doc in stream.docs):
        raise MissingAnnotationError("named entities", "litkit_model (or spaCy's ner)")
    labels, tags = Terms.read(stream.docs, "ENT_TYPE"), Terms.read(stream.docs, "POS")
    breaks = stream.breaks(sentences=False)
    begins = breaks | (stream.gather(lambda doc: doc.to_array("ENT_IOB")) == _BEGINS)
    kinds = {kind: (labels.test(own.__contains__), begins) for kind, own in LABELS.items()}
    kinds["proper_noun"] = (tags.test("PROPN".__eq__), breaks)
    found = {
        kind: _names(stream, inside[stream.place], cuts).value_counts()
        for kind, (inside, cuts) in kinds.items()
    }
    counts = pd.concat(found, axis=1).fillna(0).astype(np.int64).sort_index().reset_index()
    group, most = counts.pop("group").to_numpy(np.int64), counts[list(kinds)].to_numpy().max(axis=1)
    best = ranked(group, most, top, most >= at_least(1, min_count=min_count))
    table = {kind: counts[kind].to_numpy()[best] for kind in kinds}
    return stream.groups.label(group[best], {"term": strings(counts["term"]).take(best), **table})


def _names(stream: Stream, inside: Bools, cuts: Bools) -> pd.DataFrame:
    """The group and the text of each run of tokens, without titles and the like at its ends."""
    fringe = np.array([term in _FRINGE for term in stream.strings] + [True])[stream.ids]
    core = np.flatnonzero(inside & ~fringe)
    run = np.cumsum(cuts | ~inside)[core]
    first, last = core[np.diff(run, prepend=-1) > 0], core[np.diff(run, append=len(stream) + 1) > 0]
    names = [
        " ".join(name.split())
        for doc, starts, ends in stream.in_docs(first, last)
        for name in Tokens.of(doc).texts(starts, ends)
    ]
    return pd.DataFrame({"group": stream.group[first], "term": strings(names)})
