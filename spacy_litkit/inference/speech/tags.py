"""Speech tags, such as `said Ann` after a quote or `he turned and whispered,` before one.

The patterns are written in the letters of symbols.py.
"""

import re
from dataclasses import dataclass

import numpy as np

from ...annotations.layer import Ints
from .prose import Prose

_PERSON = (
    # poor Ann; Ann's voice; the low voice of Ann
    r"(?:(?:D[wvg]{0,3}Ro)?[Dr]?A?[wvVgd=MFE]{0,4}?(?P<name>N)(?:s[wvg]{0,2}R|(?!s))"
    r"|(?P<pronoun>[HSIT])"
    # the old man; Ann's aunt; the mariner
    r"|(?:[Dr]|D?Ns)A?(?:[wvg=d]{0,3}(?P<noun>[MFE]+)|[vg]?(?P<thing>[wR=]{1,3})))"
)
_SUBJECT_FIRST = re.compile(rf"[-,]*{_PERSON}(?:,[^,.?!]{{1,12}},)?A*(?P<verb>[VvwB])")
_VERB_FIRST = re.compile(rf"[-,]*A*(?P<verb>[VvB]|w(?=P))[PoA]?{_PERSON}")
_OVERHEARD = re.compile(rf"[-,]*[NHSI]v{_PERSON}(?P<verb>G)")  # he heard Ann say
_OWNED = re.compile(r"[-,]*(?P<verb>B)A?(?P<name>N)s")  # was Ann's only protest
_CLAUSE = re.compile(rf"(?:(?<=[,;:\-cuA])|^){_PERSON}(?=[,AVvBw])")
# Whoever stands right before the verb: `she heard Tom say`, `by Tom, who said`.
_NEXT_TO_VERB = re.compile(r"(?P<name>[NHSIhr])(?:s|,?W(?:,[^,]*,|[^,V]{0,10}))?A*$")
_HEARER = re.compile(r"[^.?!]{0,8}?(?:t|[VvgG]P?)D?(?P<name>[Nhri])(?![sMFEwR])")
_LEAD_IN = 80  # places before a quote in which its tag may start


@dataclass(frozen=True)
class Tags:
    """For each quote, places in the `Prose`; 0 where there is none."""

    after: Ints  # the subject of the tag that follows it
    before: Ints  # the subject of the clause that leads into it
    verb: Ints
    hearer: Ints  # as in `said to Ann`


def find_tags(prose: Prose) -> Tags:
    start, end = prose.quote_start, prose.quote_end
    paragraph = prose.paragraph(start)
    # A paragraph that ends in a colon or a comma leads into the next.
    led = (start == prose.paragraphs[paragraph]) & prose.is_any(start - 1, ":,-V") & (paragraph > 0)
    left = np.maximum(prose.paragraphs[paragraph - led], np.append(0, end[:-1]))
    right = np.minimum(prose.paragraphs[paragraph + 1], np.append(start[1:], len(prose)))
    left = np.where(prose.is_any(start - 1, ".?!"), start, np.maximum(left, start - _LEAD_IN))

    found = np.zeros((4, len(start)), np.int64)
    after, before, verb, hearer = found
    for row in np.flatnonzero(left < start).tolist():
        before[row], verb[row] = _tag_before(prose.symbols, int(left[row]), int(start[row]))
    for row in np.flatnonzero(end < right).tolist():
        if match := _tag_after(prose.symbols, int(end[row]), int(right[row])):
            after[row], verb[row] = _subject(match), match.start("verb")
    for row in np.flatnonzero(verb).tolist():
        limit = right[row] if after[row] else start[row]
        first = max(verb[row], after[row] + 1)
        if match := _HEARER.match(prose.symbols, int(first), int(limit)):
            hearer[row] = match.start("name")
    return Tags(*found)


def _subject(match: re.Match[str]) -> int:
    """The place of the name, the pronoun or the head noun."""
    if match["name"]:
        return match.start("name")
    return max(match.end("pronoun"), match.end("noun"), match.end("thing")) - 1


def _tag_after(symbols: str, start: int, end: int) -> re.Match[str] | None:
    last = symbols[start - 2] if symbols[start - 1] == '"' else symbols[start - 1]
    for pattern in (_OWNED, _VERB_FIRST, _OVERHEARD):
        if match := pattern.match(symbols, start, end):
            return match
    match = _SUBJECT_FIRST.match(symbols, start, end)
    if match is None or last == ",":
        return match
    # After a finished sentence, only a verb of speech makes a tag, and not one that leads on.
    if match["verb"] != "V" or symbols[match.end()] == "u":
        return None
    return None if last == "." and "." not in symbols[match.end() : match.end() + 2] else match


def _tag_before(symbols: str, start: int, end: int) -> tuple[int, int]:
    """The subject and the verb of the clause that leads into a quote."""
    start = max(start, *(symbols.rfind(stop, start, end) + 1 for stop in ".?!"))
    sentence = symbols[start:end]
    verb = max(sentence.rfind("V"), sentence.rfind("G"))
    if verb >= 0:
        match = _VERB_FIRST.match(sentence)
        if match and match.start("verb") == verb:
            return start + _subject(match), start + verb
        if match := _NEXT_TO_VERB.search(sentence, 0, verb):
            return start + match.start(), start + verb
    clauses = _CLAUSE.finditer(sentence, 0, verb + 1 if verb >= 0 else len(sentence))

    def fitness(clause: re.Match[str]) -> tuple[bool, bool, int]:
        is_person = not clause["thing"] and clause["pronoun"] != "T"
        return is_person, not sentence.endswith("u", 0, clause.start()), clause.start()

    best = max(clauses, key=fitness, default=None)
    return (0, 0) if best is None else (start + _subject(best), start + verb if verb >= 0 else 0)
