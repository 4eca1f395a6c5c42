"""Tags that describe a speaker without a name, such as `said the doctor`."""

from collections.abc import Iterator

import numpy as np

from ...annotations.layer import Ints
from .columns import Column, is_best, size
from .evidence import Evidence
from .prose import NOBODY, Prose, count_between
from .turns import Turns

_NO_NOUN = -1
_INDEFINITE = frozenset({"a", "an", "another"})
_POSSESSIVE = frozenset({"his", "her", "my", "our"})
_PRIOR = 3  # added to a count of cases, so that a share of very few stays small


def tag_nouns(prose: Prose, turns: Turns) -> Ints:
    """The word that heads each turn's description, or -1."""
    return np.where(prose.is_any(turns.tag, "MFEwR"), prose.word[turns.tag], _NO_NOUN)


def description_turn_columns(prose: Prose, turns: Turns) -> Iterator[Column]:
    noun = tag_nouns(prose, turns)
    is_described = noun != _NO_NOUN
    yield is_described * size(np.bincount(noun + 1)[noun + 1])
    for determiners in (_INDEFINITE, _POSSESSIVE):
        yield is_described & prose.is_among(turns.tag - 1, determiners)


def description_columns(
    prose: Prose, turns: Turns, evidence: Evidence, candidates: Ints
) -> Iterator[Column]:
    """How the noun of each turn's tag goes with each candidate, anywhere in the book."""
    noun, cast_size = tag_nouns(prose, turns), len(prose.genders)
    wanted = noun[:, None] * cast_size + candidates
    applies = (noun != _NO_NOUN)[:, None] & (candidates != NOBODY)

    def count(words: Ints, mentions: Ints) -> Ints:
        seen = np.sort(words * cast_size + prose.character[mentions])
        return count_between(seen, wanted, wanted + 1) * applies

    # Doctor Lowe; the doctor, Lowe; Lowe, the doctor; Lowe was a good doctor.
    names = prose.mentions[prose.is_any(prose.mentions, "N")]
    follows = names[prose.is_any(names - 1, ",")]
    leads = names[prose.is_any(names + 1, ",B") & prose.is_any(names + 2, "Dr")]
    beside = count(
        prose.word[np.concatenate([names, names - 1, follows - 2, leads + 3, leads + 4])],
        np.concatenate([names, names, follows, leads, leads]),
    )
    yield from (np.log1p(beside) / 2, is_best(beside))

    # The doctor is whoever is addressed in the turns next to his, and never in his own.
    turn = turns.holding(evidence.called)
    neighbours = np.concatenate([turn - 1, turn + 1]).clip(0, len(turns) - 1)
    for called in (
        count(noun[neighbours], np.tile(evidence.called, 2)),
        count(noun[turn], evidence.called),
    ):
        yield 2 * called / (_PRIOR + called.sum(axis=1, keepdims=True))
