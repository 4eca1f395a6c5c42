"""Score a `quotes` table against a novel's labelled quotations."""

from collections.abc import Iterable, Sequence

import numpy as np
import pandas as pd
from scipy.optimize import linear_sum_assignment

from spacy_litkit.annotations.layer import Bools, Ints, SpanLayer, covered

from ..datasets.pdnc import Novel, Quotation


def speech_scores(novel: Novel, quotes: pd.DataFrame) -> dict[str, float]:
    """F1 over the letters inside speech, and the share of main speakers' quotations got right.

    An unknown speaker counts as wrong. `speaker_explicit` is for quotations with a named tag.
    """
    main = novel.main_speakers
    quotations = [quotation for quotation in novel.quotations if quotation.speaker in main]
    right = judge(quotations, quotes)
    explicit = np.array([quotation.explicit for quotation in quotations])
    return {
        "quote_f1": quote_f1(novel, quotes),
        "speaker": right.mean(),
        "speaker_explicit": right[explicit].mean(),
        "speaker_other": right[~explicit].mean(),
    }


def quote_f1(novel: Novel, quotes: pd.DataFrame) -> float:
    size = len(novel.text)
    is_letter = np.fromiter(map(str.isalnum, novel.text), bool, size)
    starts, ends = np.array([span for quotation in novel.quotations for span in quotation.spans]).T
    wanted = covered(starts, ends, size)[is_letter]
    found = covered(quotes.start.to_numpy(), quotes.end.to_numpy(), size)[is_letter]
    return float(2 * (wanted & found).sum() / (wanted.sum() + found.sum()))


def judge(quotations: Sequence[Quotation], quotes: pd.DataFrame) -> Bools:
    """Whether each quotation got its speaker, once the two casts are matched one to one."""
    guesses = np.array([*quotes.speaker, None], object)[rows_of(quotations, quotes)]
    speakers = [quotation.speaker for quotation in quotations]
    partner = match_casts(speakers, guesses)
    pairs = zip(speakers, guesses, strict=True)
    return np.array([speaker in partner and partner[speaker] == guess for speaker, guess in pairs])


def rows_of(quotations: Iterable[Quotation], quotes: pd.DataFrame) -> Ints:
    """The row that holds the middle of each quotation's first stretch, or -1."""
    middles = np.array([sum(quotation.spans[0]) // 2 for quotation in quotations], np.int64)
    return SpanLayer(quotes.start.to_numpy(), quotes.end.to_numpy()).row_at(middles)


def match_casts(speakers: Sequence[str], guesses: Iterable[str | None]) -> dict[str, str]:
    """The found name for each true one, such that the most quotations agree."""
    counts = pd.crosstab(pd.Series(speakers), pd.Series(guesses, dtype=object))
    rows, columns = linear_sum_assignment(counts.to_numpy(), maximize=True)
    return dict(zip(counts.index[rows], counts.columns[columns], strict=True))
