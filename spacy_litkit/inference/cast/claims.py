"""Which member of a family a surname means, with a title or without."""

from math import log

from . import words
from .evidence import THE_I, Evidence, count, count_among
from .people import Person

# The share of sentences that two names of one person may have in common. Authors vary a
# woman's name within a sentence more freely than anyone else's.
TOLERANCE = 0.025
TOLERANCES = {"miss": 0.1, "mrs": 0.05}
TOLERANCE_IF_ANSWERED = 0.1
TOLERANCE_FOR_SONS = 0.015
SLIP = 0.25  # how often, for each time with it, a woman may be named without her title
SLIP_BESIDE_MEN = 0.1
HABIT = 15  # uses that make a form of a name someone's usual one
WELL_KNOWN = 10  # mentions in narration
LEAST_ANSWERS = 3
FULL_SHARE = 0.25  # of mentions
CALLED_OLD = 2
# What strengthens or weakens a claim, as factors.
SAME_TITLE = 100
ANSWERING = 4
YOUNGER_SISTER = 5


def claim(titled: Person, title: str, other: Person, evidence: Evidence) -> float:
    """How strongly `other` seems to be the person called by `title` and a surname; 0 if not."""
    if not titled.fits(other) or _is_not_their_rank(titled, title, other):
        return 0
    listeners = evidence.listeners(titled.places)
    answers = count_among(listeners, other.places)
    is_answered = answers >= max(HABIT, len(listeners) / 2)
    tolerance = TOLERANCE_IF_ANSWERED if is_answered else TOLERANCES.get(title, TOLERANCE)
    if evidence.apart(titled.places, other.places, tolerance=tolerance):
        return 0
    if evidence.converse(titled.places, other.places):
        return 0
    if answers < LEAST_ANSWERS and _is_elder(titled, title, other, evidence):
        return 0
    # A name to which the "I" answers is not that of someone whom the narration talks about.
    is_narrator = 2 * count(listeners == THE_I) > len(listeners) >= HABIT
    if is_narrator and evidence.told_of_meanwhile(titled.places, other.places):
        return 0
    strength = log(2 + uses_with_surname(other) * (1 + evidence.narrated(other.places)))
    strength *= 0.1 + evidence.near(titled.places, other.places)
    strength *= 1 + ANSWERING * answers / (len(listeners) + 2)
    if title == "miss":
        # The eldest is Miss Grey, and her sisters are Miss Ann and Miss May.
        return strength / (1 + YOUNGER_SISTER * uses_with_first_name(other, title) / titled.size)
    return strength * (SAME_TITLE if title in other.titles and title != "mr" else 1)


def bearers_of_surname(bare: Person, family: list[Person], evidence: Evidence) -> list[Person]:
    """Those of a family who may go by the bare surname. It is mostly men who do."""
    family = [kin for kin in family if not _is_stranger(kin, bare, evidence)]
    men = [kin for kin in family if kin.gender != "female" or bare.surnames & kin.given]
    fathers = [kin for kin in men if not _is_son(kin, bare, evidence)] if men[1:] else men
    if any(father.size > HABIT for father in fathers):
        return fathers
    women = [kin for kin in family if kin not in men]
    if men:
        are_minor = sum(man.size for man in men) < bare.size
        return men + [w for w in women if are_minor and bare.size < SLIP_BESIDE_MEN * w.size]
    return [
        w for w in women if bare.gender == "female" or not w.titles or bare.size < SLIP * w.size
    ]


def _is_stranger(kin: Person, bare: Person, evidence: Evidence) -> bool:
    """Whether two common names were once side by side, and yet are often seen to be two."""
    return (
        uses_with_surname(kin) == 1
        and min(bare.size, kin.size) > HABIT
        and evidence.apart(bare.places, kin.places)
    )


def _is_son(kin: Person, bare: Person, evidence: Evidence) -> bool:
    """Whether someone goes by a first name, and meets the one who goes by the bare surname."""
    return min(bare.size, kin.size - 2 * uses_with_surname(kin)) > HABIT and (
        evidence.apart(bare.places, kin.places, tolerance=TOLERANCE_FOR_SONS)
        or evidence.converse(bare.places, kin.places)
    )


def uses_with_surname(person: Person) -> int:
    forms = person.forms.items()
    return sum(uses for name, uses in forms if person.surnames.intersection(name.words[-1:]))


def uses_with_first_name(person: Person, title: str) -> int:
    """How often someone is called by `title` and a first name."""
    return sum(
        uses
        for name, uses in person.forms.items()
        if title in name.titles and name.words[0] not in person.surnames
    )


def _is_not_their_rank(titled: Person, title: str, other: Person) -> bool:
    """Captain Grey is not Mrs. Grey, and Admiral Grey is not a man who is mostly Mr. John Grey."""
    if title in words.NEUTRAL_TITLES and title not in other.titles and other.gender == "female":
        return titled.gender != "female"
    if title in ("mrs", "lady") and other.gender != "female":
        return True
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
    is_wife = title in ("mrs", "lady") and _is_wife(titled, other, evidence)
    return not (is_wife or _is_private(titled, other, evidence))


def _is_private(titled: Person, other: Person, evidence: Evidence) -> bool:
    """Whether the narration uses the title, and the first name is left to friends."""
    narrated = evidence.narrated(titled.places)
    return evidence.narrated(other.places) <= WELL_KNOWN <= narrated and not other.shared


def _is_wife(titled: Person, other: Person, evidence: Evidence) -> bool:
    """Whether a Mrs. is so called only in speech, or a much-named woman is never called Miss."""
    if WELL_KNOWN <= titled.size > 2 * evidence.narrated(titled.places):
        return True
    # A daughter is seldom given her full name.
    is_full = uses_with_surname(other) > FULL_SHARE * other.size > FULL_SHARE * HABIT
    return not other.titles["miss"] and (is_full or min(titled.size, other.size) >= 2 * HABIT)
