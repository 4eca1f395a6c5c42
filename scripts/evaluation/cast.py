"""Score a `mentions` table against a novel's list of characters and their aliases."""

import re
from collections import defaultdict
from statistics import harmonic_mean

import numpy as np
import pandas as pd

from spacy_litkit.annotations.layer import SpanLayer

from ..datasets.pdnc import Novel

LEADING = 10
_NOT_OF_THE_NAME = re.compile(r"^(?:the|my dear|my dearest) ")


def cast_scores(novel: Novel, mentions: pd.DataFrame) -> dict[str, float]:
    """How well the listed aliases were found, merged and kept apart."""
    names = mentions[mentions.kind == "name"]
    uses = alias_uses(novel)
    rows = SpanLayer(names.start.to_numpy(), names.end.to_numpy()).row_at(uses.end.to_numpy() - 1)
    uses["character"] = np.array([*names.character, None], object)[rows]
    return {"b3_f1": _b_cubed(uses, novel.main_speakers), "top10": _real_leaders(uses, names)}


def alias_uses(novel: Novel) -> pd.DataFrame:
    """The `end` and the `person` of each capitalised use of an alias that only one person has."""
    bearers = defaultdict(set)
    for person, aliases in novel.aliases.items():
        for alias in filter(None, map(_plain, aliases)):
            bearers[_NOT_OF_THE_NAME.sub("", alias)].add(person)
    # The longest alias that fits wins, and a line may break inside it.
    choices = (re.escape(alias).replace(r"\ ", r"\s+") for alias in sorted(bearers, reverse=True))
    pattern = re.compile(rf"\b(?=[A-Z])(?i:{'|'.join(choices)})\b")
    uses = ((use.end(), bearers[_plain(use[0])]) for use in pattern.finditer(novel.text))
    certain = [(end, *people) for end, people in uses if len(people) == 1]
    return pd.DataFrame(certain, columns=["end", "person"])


def _plain(alias: str) -> str:
    return " ".join(alias.lower().split())


def _b_cubed(uses: pd.DataFrame, people: set[str]) -> float:
    """B³ F1 over the uses of these people's aliases. One that was not found costs only recall."""
    together = uses.groupby(["person", "character"]).end.transform("size")
    precision = together / uses.groupby("character").end.transform("size")
    recall = together.fillna(0) / uses.groupby("person").end.transform("size")
    scored = uses.person.isin(people)
    if not recall[scored].any():
        return 0.0
    return harmonic_mean([precision[scored].mean(), recall[scored].mean()])


def _real_leaders(uses: pd.DataFrame, names: pd.DataFrame) -> float:
    """The share of the most mentioned characters that are, in most mentions, a distinct person."""
    people = set()
    for character, count in names.character.value_counts().head(LEADING).items():
        votes = uses.person[uses.character == character].value_counts()
        people.update(votes.index[votes > count / 2])
    return len(people) / LEADING
