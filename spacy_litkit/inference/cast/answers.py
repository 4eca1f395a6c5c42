"""Who answers to a name: one who is called Miss Grey, say, and then speaks as Ann."""

from .evidence import Evidence, count_among
from .people import Person
from .register import Register

LEAST_ANSWERS = 5
# Less is asked where a surname lacks a first name, and the first name a surname.
LEAST_FOR_HALF_A_NAME = 3
SURE_ANSWERS = 20  # these outweigh the two names' meeting in a sentence
ANSWER_SHARE = 0.45
ANSWERS_A_CALL = 5  # nobody addresses themselves, but who speaks is only guessed here


def find_answerer(called: Person, register: Register, evidence: Evidence) -> Person | None:
    """Someone who answers to the names of `called`, though the narration has another for them."""
    if called.size < LEAST_ANSWERS:
        return None
    listeners = evidence.listeners(called.places)
    own = count_among(listeners, called.places)
    is_half = not called.given and {"mr", "miss"} & called.titles.keys() and not own
    least = max(
        LEAST_FOR_HALF_A_NAME if is_half else LEAST_ANSWERS,
        ANSWER_SHARE * (len(listeners) - own),
        2 * own,
    )
    if len(listeners) < least:
        return None
    for host in register.with_aliases(evidence.aliases_at(listeners)):
        if host is called or host.size < least:
            continue
        answers = count_among(listeners, host.places)
        if answers < least or not called.fits(host):
            continue
        calls = count_among(evidence.speakers(called.places), host.places)
        is_sure = answers >= max(SURE_ANSWERS, len(listeners) / 2)
        is_apart = not is_sure and (
            evidence.apart(called.places, host.places)
            or evidence.converse(called.places, host.places)
        )
        if answers >= ANSWERS_A_CALL * calls and not is_apart:
            return host
    return None
