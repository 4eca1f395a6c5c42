"""Speech that a dash opens. No mark closes it, so its tag shows where it breaks off."""

import re
from collections.abc import Iterator

from .marks import Stretch
from .verbs import SPEECH_VERBS

OPENING_DASH = re.compile(r"(?:[—―–]|--)\s*(?=[\w.…'])")

_NAME = r"(?:[A-Z][\w'-]*\.?\s+){0,3}[A-Z][\w'-]*"
_PERSON = (
    rf"(?:he|she|they|I|(?:(?:uncle|aunt|old|little)\s+)?{_NAME}"
    r"|(?:the|a|his|her|my)(?:\s+[\w-]+){1,3}?)"
)
# A clause that may be a tag, if one of its first words is a verb of speech.
_CLAUSE = re.compile(rf"(?:[,?!…—]|--|\.\.\.)\s*(?=(?P<words>{_PERSON}(?:\s+\w+ly)?\s+\w+|\w+))")
_TAG_END = re.compile(
    r"(?<!\bMr)(?<!\bMrs)(?<!\bDr)(?<!\bSt)[.!?:]\s+|\s*(?=—|--)"
    # After a comma the speech goes on, unless the next words sound like narration.
    r"|,\s+(?!(?:and\s+)?(?:\w+(?:ing|ly|ed)|with|as|who|while|his|her|he|she|in\s+a)\b)"
)
_SUBJECT = re.compile(rf"\s+{_PERSON}\b")


def dash_speech(text: str, start: int, end: int) -> Iterator[Stretch]:
    """The speech of the paragraph from `start` to `end`: all but its tag, if a dash opens it."""
    opening = OPENING_DASH.match(text, start, end)
    if opening is None:
        return
    tag = find_tag(text, opening.end(), end)
    if tag is None:
        yield start, end
        return
    yield start, len(text[start:tag].rstrip()) + start
    if tag_end := _TAG_END.search(text, tag, end):
        yield tag_end.end(), end


def find_tag(text: str, start: int, end: int) -> int | None:
    """Where the first clause such as `he asked` or `said the boy` starts."""
    for clause in _CLAUSE.finditer(text, start, end):
        words = clause["words"].split()
        if words[0] in SPEECH_VERBS:
            if _SUBJECT.match(text, clause.end("words"), end):
                return clause.end()
        elif len(words) > 1 and not SPEECH_VERBS.isdisjoint(words) and words[-1] != "think":
            return clause.end()
    return None
