"""Move a novel's labels onto the turns and the cast that litkit itself finds in it."""

from collections import Counter, defaultdict
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray
from spacy.tokens import Doc

import spacy_litkit as litkit
from spacy_litkit.annotations.cast import Mentions
from spacy_litkit.annotations.layer import Ints
from spacy_litkit.annotations.speech import Quotes
from spacy_litkit.annotations.tokens import Tokens
from spacy_litkit.inference.speech.dialogue import Dialogue, describe
from spacy_litkit.inference.speech.exchange import Array
from spacy_litkit.inference.speech.prose import NOBODY, Prose
from spacy_litkit.inference.speech.turns import Turns, find_turns

from ..datasets.pdnc import Novel, Quotation
from ..evaluation.speech import rows_of

_TAG_VOTES = 3  # a tag tells who a character is as well as this many listed names do
_OTHER_HEARER = 0.1  # addressees are labelled less surely than speakers, so others stay possible


@dataclass(frozen=True, eq=False)
class LabelledBook:
    novel: Novel
    doc: Doc
    prose: Prose
    turns: Turns
    dialogue: Dialogue
    identities: dict[str, str]  # the labelled person behind each found name
    allowed: Array  # for each turn, how well each pair of slots agrees with the labels


def label_book(novel: Novel, doc: Doc) -> LabelledBook:
    """`doc` is the novel's text, with its quotes and characters found."""
    mentions = Mentions.of(doc)
    prose = Prose(doc, Quotes.of(doc), mentions)
    turns = find_turns(prose)
    dialogue = describe(prose, turns)
    rows = rows_of(novel.quotations, litkit.table(doc, "quotes")).tolist()
    pairs = zip(reversed(rows), reversed(novel.quotations), strict=True)
    labels = {int(turns.of_quote[row]): quotation for row, quotation in pairs if row >= 0}
    identities = _identities(novel, doc, prose.character[turns.after], labels)
    people = np.array([*map(identities.get, mentions.names), None], object)[dialogue.candidates]
    return LabelledBook(novel, doc, prose, turns, dialogue, identities, _allowed(people, labels))


def _identities(
    novel: Novel, doc: Doc, tagged: Ints, labels: dict[int, Quotation]
) -> dict[str, str]:
    """Who each found character is, by the vote of its names and its tags."""

    def plain(name: str) -> str:
        return name.lower().removeprefix("the ")

    mentions = Mentions.of(doc)
    owner = {plain(alias): person for person, aliases in novel.aliases.items() for alias in aliases}
    votes: dict[str, Counter[str]] = defaultdict(Counter)
    texts = Tokens.of(doc).texts(mentions.start, mentions.end)
    for name, text in zip(mentions.labels(), texts, strict=True):
        if plain(text) in owner:
            votes[name][owner[plain(text)]] += 1
    for turn, quotation in labels.items():
        if tagged[turn] != NOBODY:
            votes[mentions.names[tagged[turn]]][quotation.speaker] += _TAG_VOTES
    return {name: counts.most_common(1)[0][0] for name, counts in votes.items()}


def _allowed(people: NDArray[np.object_], labels: dict[int, Quotation]) -> Array:
    count, slots = people.shape
    allowed = np.ones((count, slots, slots), np.float32)
    for turn, quotation in labels.items():
        speaks = people[turn] == quotation.speaker
        hears = np.array([person in quotation.addressees for person in people[turn]])
        # Someone who is no candidate is NOBODY, in the first slot.
        speaks[0], hears[0] = not speaks.any(), not hears.any()
        allowed[turn] *= speaks[:, None]
        if quotation.addressees:
            allowed[turn] *= np.where(hears, 1, _OTHER_HEARER)
    return allowed
