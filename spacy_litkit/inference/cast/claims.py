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
SAME_TITLE = 10
ANSWERS_TO_IT = 0.15
ANSWER_BONUS = 4
YOUNGER_SISTER = 5


def claim(titled: Person, title: str, other: Person, evidence: Evidence) -> float:
    """How strongly `other` seems to be the person called by `title` and a surname; 0 if not."""
    tolerance = TOLERANCE_FOR_MISS if title == "miss" else TOLERANCE
    if not titled.fits(other) or evidence.apart(titled.places, other.places, tolerance=tolerance):
        return 0
    if (
        title in words.NEUTRAL_TITLES
        and other.usually_bears(words.FEMALE_TITLES)
        and titled.gender != "female"
    ):
        return 0
    if (
        title in words.SENIOR_RANKS
        and title not in other.titles
        and other.titles["mr"] > titled.size
        and other.given
    ):
        return 0
    listeners = evidence.listeners(titled.places)
    answers = count_among(listeners, other.places) / (len(listeners) + 2)
    if answers < ANSWERS_TO_IT and _is_elder(titled, title, other, evidence):
        return 0
    in_full = sum(count for name, count in other.forms.items() if name.words[-1] in other.surnames)
    strength = (0.1 + evidence.near(titled.places, other.places)) * log(
        2 + in_full * (1 + evidence.narrated(other.places))
    )
    strength *= 1 + ANSWER_BONUS * answers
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


def _is_elder(titled: Person, title: str, other: Person, evidence: Evidence) -> bool:
    """Whether the narration has a Mrs. or an Uncle, and also someone who goes without the title."""
    if title not in words.ELDER_TITLES and evidence.called_old(titled.places) < 2:
        return False
    if other.usually_bears(words.ELDER_TITLES):
        return title in words.KIN_TITLES and titled.size > max(HABIT, other.size / 2)
    is_narrated = 2 * evidence.narrated(titled.places) > titled.size
    by_first_name = other.given and not other.usually_bears(words.TITLES)
    return (
        bool(by_first_name)
        and evidence.narrated(other.places) > WELL_KNOWN
        and (is_narrated or title != "mrs")
    )
