"""A row for each stretch that statistics leave out: front matter, back matter, a part's heading."""

import pandas as pd
from spacy.tokens import Doc

from ...annotations.arrays import count_in
from ...annotations.chapters import Matter
from ...annotations.tokens import Tokens
from .columns import place_columns, strings


def build(doc: Doc) -> pd.DataFrame:
    matter = Matter.of(doc)
    place = place_columns(doc, matter.start, matter.end)
    return pd.DataFrame(
        {
            "start": place["start"],
            "end": place["end"],
            "kind": strings(matter.kind),
            "title": strings(matter.title),
            "words": count_in(Tokens.of(doc).is_word, matter.start, matter.end),
        }
    )
