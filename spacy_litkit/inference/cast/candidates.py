"""Runs of capitalised words that may be names."""

from collections import Counter
from dataclasses import dataclass
from functools import cached_property
from itertools import accumulate, pairwise

import numpy as np

from ...annotations.arrays import following, previous
from ...annotations.layer import Bools, Ints
from ...text.cast import name_key
from . import words
from .lexicon import Kind, look_up
from .names import Name, parse_name
from .story import Story, listed_form

LONGEST = 8  # words; a longer run is a heading or a notice
BY_CHANCE = 2  # times that two names may meet without being one
WELL_KNOWN = 5
TITLED_SHARE = 0.05  # a first name has a title less often than a surname does
VOUCHED_SHARE = 0.1


@dataclass(frozen=True)
class Candidates:
    """A row for each run, in order. An alias is an index into `keys` and `spellings`."""

    start: Ints  # positions in the story
    end: Ints
    alias: Ints
    keys: list[str]  # as `name_key` gives them
    spellings: list[str]  # the book's commonest

    @cached_property
    def names(self) -> list[Name]:
        return [parse_name(key) for key in self.keys]

    @cached_property
    def alias_of(self) -> dict[str, int]:
        return {key: alias for alias, key in enumerate(self.keys)}

    @cached_property
    def counts(self) -> Ints:
        return np.bincount(self.alias, minlength=len(self.keys))

    @cached_property
    def positions(self) -> list[Ints]:
        """Where each alias starts."""
        ordered = self.start[self.alias.argsort(kind="stable")]
        return [ordered[a:b] for a, b in pairwise(accumulate(self.counts.tolist(), initial=0))]

    def places(self, aliases: list[int]) -> Ints:
        """Where any of the aliases starts, in order."""
        return np.sort(np.concatenate([self.start[:0], *(self.positions[a] for a in aliases)]))

    def tally(self, rows: Bools) -> Ints:
        """How many of the chosen rows each alias has."""
        return np.bincount(self.alias[rows], minlength=len(self.keys))


def may_name_anyone(story: Story) -> bool:
    """A quick test that lets most short texts go without more work."""
    if not story.has_any("capital|upper|i"):
        return False
    capitals = np.flatnonzero(story.has("capital|upper"))
    capitals = capitals[~story.has("never", capitals) | story.has("cry", capitals)]
    if capitals.tolist() == [0]:
        word = look_up(listed_form(story.tokens.types[story.type_ids[0]]))
        if word.is_first_name or not word.is_ordinary or story.has("title")[0]:
            return True
    return bool(capitals.any() or np.count_nonzero(story.has("i")) > 1)


def find_candidates(story: Story) -> Candidates:
    """Names of people, places and things alike, each with its titles."""
    named = _name_words(story)
    if story.has_any("kin|particle"):
        leads = story.has("kin") | (story.has("particle") & story.has("capital"))
        named |= leads & following(named) & story.in_body
    if story.has_any("hyphen|particle|realm"):
        named |= _links(story, named)
    # A title starts a new name, unless it follows another or is a surname itself.
    title = story.has("title")
    fresh = title & ~story.has("initial") & following(named) & ~previous(title)
    continues = named & previous(named) & ~fresh & ~story.opens_paragraph
    start = np.flatnonzero(named & ~continues)
    end = np.flatnonzero(named & ~following(continues)) + 1
    keep = (end - start <= LONGEST) & ((end - start > 1) | ~story.has("initial", start))
    return _part_neighbours(story, gather(story, start[keep], end[keep]))


def _part_neighbours(story: Story, found: Candidates) -> Candidates:
    """Part two names that meet by chance, as in "she told Ann Tom was gone"."""
    uses = dict(zip(found.keys, found.counts.tolist(), strict=True))
    titled: Counter[str] = Counter()
    for name, count in zip(found.names, uses.values(), strict=True):
        if name.titles and name.words:
            titled[name.words[-1]] += count

    def is_accident(key: str, name: Name) -> bool:
        if name.titles or len(name.words) != 2:
            return False
        first, last = name.words
        if first in words.WEEKDAYS:
            return last in uses or look_up(last).is_first_name
        if uses[key] > BY_CHANCE or uses.get(last, 0) < WELL_KNOWN:
            return False
        head, tail = look_up(first), look_up(last)
        if titled[last] > (TITLED_SHARE * uses[last] if tail.is_first_name else 0):
            return False
        if head.is_first_name:
            is_known = tail.is_first_name or tail.kind == Kind.PEOPLE
            return is_known and first in uses and not titled[last]
        return uses.get(first, 0) > uses[key]

    accidents = list(map(is_accident, found.keys, found.names))
    if not any(accidents):
        return found
    cuts = found.start[np.array(accidents)[found.alias] & (found.end - found.start == 2)] + 1
    return gather(story, np.union1d(found.start, cuts), np.union1d(found.end, cuts))


def gather(story: Story, start: Ints, end: Ints) -> Candidates:
    """Ranges of the story, with those that differ only in case or spacing as one alias."""
    texts = story.tokens.texts(*story.token_ranges(start, end))
    aliases: dict[str, int] = {}
    spellings: list[str] = []
    alias_of = {}
    for text, _ in sorted(Counter(texts).most_common(), key=lambda item: item[0].isupper()):
        alias_of[text] = aliases.setdefault(name_key(text), len(aliases))
        if len(aliases) > len(spellings):
            spelling = " ".join(text.replace("_", " ").replace("’", "'").split())
            spellings.append(spelling.title() if spelling.isupper() else spelling)
    alias = np.fromiter(map(alias_of.__getitem__, texts), np.int64, len(texts))
    return Candidates(start, end, alias, list(aliases), spellings)


def opens_clause(story: Story, at: Ints) -> Bools:
    """Whether any word would have a capital there."""
    return ~story.has("word|comma|hyphen", at - 1) | story.opens_paragraph[at]


def _name_words(story: Story) -> Bools:
    """Which words owe their capital to being a name, by the evidence of the whole book."""
    at = np.flatnonzero(story.has("capital|upper|initial") & story.in_body)
    at = at[~story.has("never", at) | _is_vouched_for(story, at)]
    opening, shouted = opens_clause(story, at), story.has("upper", at)
    types, type_ids, uses = story.tokens.types, story.type_ids[at], story.uses
    forms = {type_id: listed_form(types[type_id]) for type_id in set(type_ids.tolist())}
    capitals = Counter(map(forms.__getitem__, type_ids[~opening & ~shouted].tolist()))
    facts = np.zeros((len(types), 4), np.int64)
    for type_id, form in forms.items():
        word = look_up(form)
        facts[type_id] = capitals[form], uses.get(form, 0), word.is_first_name, word.is_ordinary
    inside, lower, first_name, ordinary = facts[type_ids].T
    always = (inside > 2 * lower) | ((lower == 0) & (ordinary == 0) & ~shouted)
    acts = story.has("verb|possessive|and", at + 1)
    is_called = (inside > 2) & ~story.has("word|hyphen", at + 1)
    leads = story.has("capital", at + 1) & ~story.has("title|never", at + 1)
    here = (((inside > 0) | (first_name > 0)) & acts) | is_called
    here |= leads & ((first_name > 0) | (inside > lower))
    here &= ~story.has("never", at)
    named = np.zeros(len(story), bool)
    named[at] = always | story.has("title|initial", at) | (~shouted & (~opening | here))
    return named


def _is_vouched_for(story: Story, at: Ints) -> Bools:
    """Whether each word often follows a title, or is a cry that speaks or acts."""
    if not story.has_any("title|cry"):
        return np.zeros(len(at), bool)
    doubted = at[story.has("never", at) & story.has("capital", at)]
    is_titled = story.has("title", doubted - 1) & story.has("capital", doubted - 1)
    is_titled &= ~story.has("capital|hyphen", doubted + 1) & ~story.opens_paragraph[doubted]
    speaks = story.has("says", doubted - 1) & story.in_speech.take(doubted - 2, mode="clip")
    acts = (speaks | story.has("past", doubted + 1)) & ~story.in_speech[doubted]
    vouched = doubted[is_titled | (acts & story.has("cry", doubted))]
    counts = np.bincount(story.type_ids[vouched], minlength=len(story.type_counts))
    return (counts > VOUCHED_SHARE * story.type_counts)[story.type_ids[at]]


def _links(story: Story, named: Bools) -> Bools:
    """Small words inside a name: a hyphen, a particle, or the "of" of a realm."""
    at = np.flatnonzero(story.has("hyphen|particle|of") & previous(named))
    named = np.append(named, [False] * 3)
    tight = ~story.tokens.space_after[story.token[at]]
    single = named[at + 1] & (
        story.has("particle", at)
        | (story.has("hyphen", at) & tight)
        | (story.has("of", at) & story.has("realm", at - 1))
    )
    double = story.has("particle", at) & story.has("particle", at + 1) & named[at + 2]
    # A word that is never seen without its hyphen is only half of a name.
    halves = story.has("hyphen", at) & tight & story.has("lower", at + 1)
    stems = story.type_ids[at - 1]
    uses = np.bincount(stems[halves], minlength=len(story.type_counts))[stems]
    double |= halves & (uses == story.type_counts[stems]) & (uses > BY_CHANCE)
    triple = halves & story.has("article", at + 1) & story.has("hyphen", at + 2) & named[at + 3]
    links = np.zeros(len(story), bool)
    links[at[single | double | triple]] = True
    links[at[double | triple] + 1] = True
    links[at[triple] + 2] = True
    return links
