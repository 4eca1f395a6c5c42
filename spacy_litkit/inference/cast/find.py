"""From a Doc to its characters."""

from collections import Counter

import numpy as np
from spacy.tokens import Doc

from ...annotations.cast import Mentions
from ...annotations.chapters import in_body
from ...annotations.tokens import Tokens

TITLES = {"Mr.": "male", "Sir": "male", "Mrs.": "female", "Miss": "female", "Lady": "female"}


def find_cast(doc: Doc) -> Mentions:
    """Runs of capitalised words that the book never has in lower case."""
    tokens = Tokens.of(doc)
    known = set(tokens.types)
    named = in_body(doc) & tokens.map(
        lambda w: w in TITLES or (w.istitle() and w[1:].isalpha() and w.lower() not in known)
    )
    start, end = np.flatnonzero(np.diff(named, prepend=False, append=False)).reshape(-1, 2).T
    texts = tokens.texts(start, end)
    counts = Counter(texts)
    rows = {name: row for row, (name, _) in enumerate(counts.most_common())}
    return Mentions(
        start=start.copy(),
        end=end.copy(),
        character=np.array([rows[text] for text in texts], np.int64),
        kind=np.zeros(len(start), np.int64),
        names=list(rows),
        genders=[TITLES.get(name.split()[0], "unknown") for name in rows],
        aliases=[{name: counts[name]} for name in rows],
    )
