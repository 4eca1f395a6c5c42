"""The words by which books name their divisions."""

import re

# Other words may head a numbered run too ("Adventure IV"), but need more evidence.
CHAPTER_WORDS = ("chapter", "scene", "stave", "canto")
PART_WORDS = ("part", "book", "volume", "act")
SHORT_FORMS = {"chap": "chapter", "ch": "chapter", "vol": "volume", "sc": "scene"}
# Words that a number follows in captions, dates and the names of kings.
NOT_DIVISIONS = frozenset(
    """page fig figure plate table note footnote appendix january february march april may june
    july august september october november december jan feb aug sept oct nov dec king""".split()  # noqa: SIM905
)
# Words that a title leaves in lower case.
MINOR_WORDS = frozenset(
    """a an and as at but by de du for from his her in into is its la le my of on or that the their
    to upon v van von vs was who with""".split()  # noqa: SIM905
)


def _heading(alternatives: str) -> re.Pattern[str]:
    owner = r"(?:(?:author|editor|translator|publisher|transcriber|preparer)'?s?'? )?"
    return re.compile(rf"\W*(?:the |an? )?{owner}(?:{alternatives})", re.IGNORECASE)


_ALONE = r"\W*$"
_OR_TITLED = r"(?:\W*$| ?[.:—]| (?:to|by|of|on|for)\b)"
CONTENTS = _heading(rf"(?:table of )?contents{_OR_TITLED}")
LISTS = _heading(
    rf"(?:(?:table of )?contents|(?:list of )?(?:illustrations|plates|characters)){_OR_TITLED}"
)
STORY = _heading(
    rf"(?:prologue|prelude|proem|induction|interlude|epilogue|conclusion|finale|postscript"
    rf"|l'envoi|envoi|sequel)(?:{_ALONE}| ?[.:—])"
)
FRONT = _heading(
    rf"(?:preface|foreword|introduction|introductory(?: note)?|dedication|advertisement|imprint"
    rf"|(?:(?:prefatory|biographical|introductory) )?not(?:e|ice)|acknowledge?ments?|epigraph"
    rf"|dramatis person\w+|persons represented|explanatory|copyright|title ?page){_OR_TITLED}"
    rf"|to the reader|front matter$"
    rf"|(?:biographical sketch|life of the author|chronology|\w+ preface){_ALONE}"
)
BACK = _heading(
    rf"appendi(?:x|ces)\b|(?:foot|end)?notes{_OR_TITLED}|(?<=s )note{_OR_TITLED}"
    rf"|(?:glossary|index|bibliography|colophon|uncopyright|afterword|errata|advertisements"
    rf"|back matter"
    rf"|acknowledge?ments?|about the author|(?:table of )?contents|list of illustrations){_ALONE}"
    rf"|(?:books |works )?by the same author"
)
THE_END = re.compile(r"(?i)\W*(?:the end|finis|end)(?:\W*$|\. [A-Z ,.]+$)")
BYLINE = re.compile(r"(?:[Bb]y|BY)(?:$|:? [A-Z])")
