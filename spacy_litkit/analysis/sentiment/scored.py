"""The scored sentences of a grouped text, from which every analysis of sentiment starts.

A selection or a group may hold only a part of a sentence, such as the speech in `"Go," he sighed.`
The lexicon scorers then score that part anew. A transformer's scores stay those of the whole
sentence, since running it again would mean loading a model that a saved Doc names.
"""

from dataclasses import dataclass
from functools import cache
from typing import Any

import numpy as np
import pandas as pd

from ...annotations.arrays import count_in
from ...annotations.layer import Ints
from ...annotations.sentiment import Sentiment
from ...annotations.tokens import Tokens
from ...errors import LitkitError
from ...inference.sentiment.scorer import Scorer
from ...inference.sentiment.textblob import TextBlobScorer
from ...inference.sentiment.vader import VaderScorer
from ..grouping import Groups, Part
from ..selection import Selection, Text, by_book
from ..tables.columns import place_columns, strings
from ..tables.sentences import score_columns

# Each row's index into `Groups.keys` and `Groups.parts`, its sentence, and its first token.
KEYS = ["group", "part", "sentence", "token"]
_LEXICONS: dict[str, Any] = {scorer.method: scorer for scorer in (VaderScorer, TextBlobScorer)}


def books(text: Text) -> dict[str, list[Selection]]:
    """As `by_book`, but there must be one at least."""
    named = by_book(text)
    if not named:
        raise LitkitError("There is no text to score. Give at least one Doc or Span.")
    return named


def scored(groups: Groups, scorer: str | None) -> pd.DataFrame:
    """A row for each sentence in each group, in the order of the text."""
    tables = [_rows(part, scorer).assign(part=number) for number, part in enumerate(groups.parts)]
    return pd.concat(tables, ignore_index=True)


@dataclass(frozen=True)
class _Shares:
    """Each group's share of each sentence: the tokens from `bounds[row]` to `bounds[row + 1]`."""

    tokens: Ints
    bounds: Ints
    group: Ints
    sentence: Ints

    @classmethod
    def of(cls, part: Part, sentiment: Sentiment) -> "_Shares":
        solid = ~Tokens.of(part.doc).is_space[part.tokens]
        tokens, group = part.tokens[solid], part.group[solid]
        sentence = sentiment.row_at(tokens)
        order = np.lexsort((group, sentence))
        tokens, group, sentence = tokens[order], group[order], sentence[order]
        firsts = np.flatnonzero(np.diff(group, prepend=-1) | np.diff(sentence, prepend=-1))
        return cls(tokens, np.append(firsts, len(tokens)), group[firsts], sentence[firsts])

    def texts(self, rows: Ints, tokens: Tokens, text: str) -> list[str]:
        """The words of some rows as `text` spells them, with a space for each gap."""
        joined = []
        for row in rows.tolist():
            own = self.tokens[self.bounds[row] : self.bounds[row + 1]]
            runs = np.split(own, np.flatnonzero(np.diff(own) > 1) + 1)
            joined.append(" ".join(text[tokens.start[r[0]] : tokens.end[r[-1]]] for r in runs))
        return joined


def _rows(part: Part, scorer: str | None) -> pd.DataFrame:
    sentiment, tokens = Sentiment.of(part.doc), Tokens.of(part.doc)
    scoring, shares = sentiment.scoring(scorer), _Shares.of(part, sentiment)
    starts, ends = tokens.trim(sentiment.start[shares.sentence], sentiment.end[shares.sentence])
    texts = np.array(tokens.texts(starts, ends), object)
    scores = {measure: values[shares.sentence] for measure, values in scoring["scores"].items()}
    own_words = count_in(tokens.is_word[shares.tokens], shares.bounds[:-1], shares.bounds[1:])
    whole = own_words == count_in(tokens.is_word, starts, ends)
    first, last = shares.tokens[shares.bounds[:-1]], shares.tokens[shares.bounds[1:] - 1]

    if scoring["method"] in _LEXICONS and not whole.all():
        cut, lexicon = np.flatnonzero(~whole), _lexicon(scoring["method"], **scoring["settings"])
        anew = lexicon.measure(shares.texts(cut, tokens, lexicon.text(part.doc)))
        for measure, values in anew.items():
            scores[measure][cut] = values
        texts[cut] = shares.texts(cut, tokens, tokens.text)
        starts[cut], ends[cut] = first[cut], last[cut] + 1

    columns = {"group": shares.group, "sentence": shares.sentence, "token": first}
    columns |= place_columns(part.doc, starts, ends) | {"text": strings(texts)}
    table = pd.DataFrame(columns | score_columns(scores, scoring["threshold"]))
    return table[whole | (own_words > 0)]


@cache
def _lexicon(method: str, **settings: Any) -> Scorer:
    return _LEXICONS[method](**settings)
