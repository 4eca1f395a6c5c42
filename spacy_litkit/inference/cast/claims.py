"""Which member of a family a title and a surname mean."""

from math import log

from . import words
from .evidence import Evidence, count_among
from .people import Person

# The share of sentences that two names of one person may have in common. Authors vary a young
# woman's name within a sentence more freely than anyone else's.
TOLERANCE = 0.025
TOLERANCE_FOR_MISS = 0.1
HABIT = 15  # uses that make a form of a name someone's usual one
WELL_KNOWN = 10  # mentions in narration
LEAST_ANSWERS = 3
CALLED_OLD = 2
# What strengthens or weakens a claim, as factors.
SAME_TITLE = 100
ANSWERING = 4
YOUNGER_SISTER = 5


def claim(titled: Person, title: str, other: Person, evidence: Evidence) -> float:
    """How strongly `other` seems to be the person called by `title` and a surname; 0 if not."""
    tolerance = TOLERANCE_FOR_MISS if title == "miss" else TOLERANCE
    if not titled.fits(other) or _is_not_their_rank(titled, title, other):
        return 0
    if evidence.apart(titled.places, other.places, tolerance=tolerance):
        return 0
    listeners = evidence.listeners(titled.places)
    answers = count_among(listeners, other.places)
    if answers < LEAST_ANSWERS and _is_elder(titled, title, other, evidence):
        return 0
    in_full = sum(count for name, count in other.forms.items() if name.words[-1] in other.surnames)
    strength = log(2 + in_full * (1 + evidence.narrated(other.places)))
    strength *= 0.1 + evidence.near(titled.places, other.places)
    strength *= 1 + ANSWERING * answers / (len(listeners) + 2)
    if title == "miss":
        # The eldest is Miss Grey, and her sisters are Miss Ann and Miss May.
        return strength / (1 + YOUNGER_SISTER * uses_with_first_name(other, title) / titled.size)
    return strength * (SAME_TITLE if title in other.titles and title != "mr" else 1)


def uses_with_first_name(person: Person, title: str) -> int:
    """How often someone is called by `title` and a first name."""
    return sum(
        count
        for name, count in person.forms.items()
        if title in name.titles and name.words[0] not in person.surnames
    )


def _is_not_their_rank(titled: Person, title: str, other: Person) -> bool:
    """Captain Grey is not Mrs. Grey, and Admiral Grey is not a man who is mostly Mr. John Grey."""
    if title in words.NEUTRAL_TITLES and other.usually_bears(words.FEMALE_TITLES):
        return titled.gender != "female"
    is_civilian = title not in other.titles and other.titles["mr"] > titled.size
    return title in words.SENIOR_RANKS and is_civilian and bool(other.given)


def _is_elder(titled: Person, title: str, other: Person, evidence: Evidence) -> bool:
    """Whether the narration has a Mrs. or an old Mr., and also one who goes by a first name."""
    if title not in words.ELDER_TITLES and evidence.called_old(titled.places) < CALLED_OLD:
        return False
    if other.usually_bears(words.ELDER_TITLES):
        # Mrs. Grey may be someone's aunt Grey, but not if both names are in constant use.
        return title in words.KIN_TITLES and titled.size > max(HABIT, other.size / 2)
    if not other.given or other.usually_bears(words.COURTESIES - {"miss"}):
        return False
    # She may yet be a Mrs. Grey whose first name only her friends use, or a wife whom only they call so.
    narrated, theirs = evidence.narrated(titled.places), evidence.narrated(other.places)
    is_private = theirs <= WELL_KNOWN <= narrated and not other.shared
    return not (is_private or (title == "mrs" and WELL_KNOWN <= titled.size > 2 * narrated))
