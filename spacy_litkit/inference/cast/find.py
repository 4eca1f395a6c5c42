"""From a Doc to its characters."""

from collections import Counter

import numpy as np
from spacy.tokens import Doc

from ...annotations.cast import NAME, NARRATOR, Mentions
from ...annotations.layer import Floats, Ints
from .candidates import Candidates, find_candidates
from .character import Character
from .evidence import Evidence
from .gender import gender_of, gender_votes
from .linking import Linker
from .narrators import choose_narrators, find_narrators, first_person_words, narrator_scores, told_chapters
from .persons import find_persons, find_roles
from .settling import settle
from .story import Story

UNNAMED = "Narrator"


def find_cast(doc: Doc) -> Mentions:
    story = Story(doc)
    candidates = find_candidates(story)
    cast = discover(story, candidates) if len(candidates.start) else []
    return mentions_of(story, candidates, cast)


def discover(story: Story, candidates: Candidates) -> list[Character]:
    is_person = find_persons(story, candidates)
    evidence = Evidence(story, candidates, is_person)
    votes = gender_votes(story, candidates, is_person)
    people = Linker(candidates, votes, evidence).link(is_person, find_roles(story, candidates))
    selves = first_person_words(story)
    narrators = find_narrators(people, selves, evidence) if len(selves) else []
    cast = [Character(p.aliases, p.shared, gender=p.gender, narrator=p in narrators) for p in people]
    if None in narrators:
        cast.append(Character(name=UNNAMED, gender="unknown", narrator=True))
    return cast


def mentions_of(story, candidates, cast):
    meant = settle(candidates, cast)
    keep = meant >= 0
    start, end, who, alias = candidates.start[keep], candidates.end[keep], meant[keep], candidates.alias[keep]
    aliases = [{} for _ in cast]
    for (row, a), n in Counter(zip(who.tolist(), alias.tolist())).most_common():
        aliases[row][candidates.spellings[a]] = n
    kind = np.zeros(len(start), np.int64)
    narrators = [row for row, c in enumerate(cast) if c.narrator]
    if narrators:
        selves = first_person_words(story, certain=True)
        evidence = Evidence(story, candidates, np.ones(len(candidates.keys), bool))
        scores = np.array([narrator_scores(start[who == row], evidence) for row in narrators])
        rows = np.array(narrators)[choose_narrators(scores, told_chapters(story, selves))[story.chapter[selves]]]
        order = np.argsort(np.append(start, selves))
        start, end, who, kind = (np.append(a, b)[order] for a, b in ((start, selves), (end, selves + 1), (who, rows), (kind, np.ones(len(selves), np.int64))))
    counts = np.bincount(who, minlength=len(cast))
    order = np.argsort(-counts, kind="stable")
    names = []
    for row in order:
        names.append(cast[row].name or next((a for a in aliases[row] if a not in names), "?"))
    rank = np.argsort(order)
    s, e = story.token_ranges(start, end)
    return Mentions(s, e, rank[who], kind, names, [cast[r].gender for r in order], [aliases[r] for r in order])
