"""Each mention of a cast, and what to call its characters."""

from collections import Counter

import numpy as np

from ...annotations.cast import NAME, NARRATOR, Mentions
from ...annotations.layer import Ints
from .candidates import Candidates
from .character import UNNAMED, Character
from .evidence import Evidence
from .first_person import first_person_words
from .gender import gender_of, gender_votes
from .narrators import narrator_of_each
from .settling import settle
from .story import Story

_NONE = np.zeros(0, np.int64)
NO_MENTIONS = Mentions(_NONE, _NONE, _NONE, _NONE, [], [])


def list_mentions(
    story: Story, candidates: Candidates, cast: list[Character], min_mentions: int
) -> Mentions:
    """The layer for a cast, with the most mentioned character first."""
    meant = settle(candidates, cast)
    start, end, kind, who = _rows(story, candidates, cast, meant)
    # Characters who are mentioned equally often keep the order in which they first appear.
    counts = dict(Counter(who.tolist()).most_common())
    wanted = {row for row in counts if counts[row] >= min_mentions and not cast[row].dropped}
    rows, size = sorted(counts, key=lambda row: row not in wanted), len(wanted)
    rank = np.full(len(cast), -1)
    rank[rows] = range(len(rows))
    uses = _alias_uses(candidates, meant, rows)
    genders = _genders(story, candidates, [cast[row] for row in rows], uses)
    characters, uses = [cast[row] for row in rows[:size]], uses[:size]
    columns = np.array([*story.token_ranges(start, end), rank[who], kind], np.int64)
    kept = rank[who] < size
    start, end, who, kind = columns[:, kept]
    shared = {candidates.alias_of[key] for character in characters for key in character.shared}
    return Mentions(
        start,
        end,
        who,
        kind,
        names=_display_names(characters, uses, candidates),
        genders=genders[:size],
        aliases=[{candidates.spellings[a]: count for a, count in used.items()} for used in uses],
        shared=sorted(candidates.spellings[alias] for alias in shared),
        left_out=columns[:, ~kept],
        left_out_genders=genders[size:],
    )


def _rows(
    story: Story, candidates: Candidates, cast: list[Character], meant: Ints
) -> tuple[Ints, Ints, Ints, Ints]:
    """The start, end, kind and character of each mention, in order."""
    named = meant >= 0
    who = meant[named]
    names = candidates.start[named], candidates.end[named], np.full(len(who), NAME), who
    selves, narrators = _narration(story, candidates, cast, meant)
    if not len(selves):
        return names
    rows = np.hstack([names, (selves, selves + 1, np.full(len(selves), NARRATOR), narrators)])
    start, end, kind, who = rows[:, rows[0].argsort()]
    return start, end, kind, who


def _narration(
    story: Story, candidates: Candidates, cast: list[Character], meant: Ints
) -> tuple[Ints, Ints]:
    """Each I, me and my of a narrator, and whose it is."""
    places = {row: candidates.start[meant == row] for row, c in enumerate(cast) if c.narrator}
    if not places:
        return _NONE, _NONE
    selves = first_person_words(story, certain=True)
    rows = candidates.start.searchsorted(selves, "right") - 1
    is_named = (selves < np.append(candidates.end, 0)[rows]) & (np.append(meant, -1)[rows] >= 0)
    selves = selves[~is_named]  # a user may list "my sister"
    if len(places) == 1 or not len(selves):
        return selves, np.full(len(selves), min(places))
    order = sorted(places, key=lambda row: places[row][:1].tolist())
    evidence = Evidence(story, candidates, candidates.tally(meant >= 0) > 0)
    whose = narrator_of_each([places[row] for row in order], selves, evidence)
    return selves, np.array(order)[whose]


def _alias_uses(candidates: Candidates, meant: Ints, rows: list[int]) -> list[dict[int, int]]:
    """How often each of the characters goes by each alias, the commonest first."""
    uses: dict[int, dict[int, int]] = {row: {} for row in rows}
    pairs = Counter(zip(meant.tolist(), candidates.alias.tolist(), strict=True))
    for (row, alias), count in pairs.most_common():
        if row in uses:
            uses[row][alias] = count
    return list(uses.values())


def _display_names(
    characters: list[Character], uses: list[dict[int, int]], candidates: Candidates
) -> list[str]:
    """Each one's commonest alias, unless it is mostly someone else's, or only a title."""
    names = []
    for character, used in zip(characters, uses, strict=True):
        own = [alias for alias, count in used.items() if 2 * count > candidates.counts[alias]]
        own.sort(key=lambda alias: not candidates.names[alias].words)
        names.append(character.name or (candidates.spellings[own[0]] if own else UNNAMED))
    return names


def _genders(
    story: Story, candidates: Candidates, characters: list[Character], uses: list[dict[int, int]]
) -> list[str]:
    if all(character.gender for character in characters):
        return [str(character.gender) for character in characters]
    is_person = np.zeros(len(candidates.keys), bool)
    is_person[[alias for used in uses for alias in used]] = True
    votes = gender_votes(story, candidates, is_person)
    return [
        character.gender or gender_of(votes[list(used)].sum(axis=0))
        for character, used in zip(characters, uses, strict=True)
    ]
