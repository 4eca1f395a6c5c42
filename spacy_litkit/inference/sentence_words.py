"""The words that tell whether a mark ends a sentence."""

import re

# With a capital, these start a sentence; they are not the rest of a name.
OPENERS = frozenset(
    """A After All An And As At Before But By Did Do Each Every For From He Her Here His How However
    I If In Is It Its Let My No Nobody Nor Not Nothing Now Of Oh On Once One Our She Since So Some
    Such That The Their Then There These They This Those Though Thus To Was We What When Where Which
    While Who Why With Yes Yet You Your""".split()  # noqa: SIM905
)

INTERJECTIONS = frozenset({"ah", "alas", "o", "oh"})

_VERBS = "said says say asked asks ask cried answered replied exclaimed whispered shouted".split()

# "Mr. Hale quietly asked", but not "Tom said nothing".
SPEECH_TAG = re.compile(
    rf"""(?!(?:He|She|They|We|It|The|A|And|But|Then)\b)(?:[A-Z][\w-]*\.?\s+){{1,4}}
    (?:(?:\w+ly|had|then)\s+)?(?:{"|".join(_VERBS)})\b(?!\s+(?:nothing|that|no|not|it|this)\b)""",
    re.VERBOSE,
)
