"""The words by which books name their divisions."""

import re

# Other words may head a numbered run too ("Adventure IV"), but need more evidence.
CHAPTER_WORDS = ("chapter", "scene", "stave", "canto")
PART_WORDS = ("part", "book", "volume", "act")
OTHER_FORMS = {
    **dict.fromkeys(["chap", "ch", "chapters"], "chapter"),
    "lectures": "lecture",
    "vol": "volume",
    "sc": "scene",
}
_MONTHS = """january february march april may june july august september october november december
    jan feb aug sept oct nov dec""".split()  # noqa: SIM905
# Words that a number follows in captions, dates and the names of kings.
NOT_DIVISIONS = frozenset(
    ["page", "fig", "figure", "plate", "table", "note", "footnote", "appendix", "king", *_MONTHS]
)
# Words that a title leaves in lower case.
MINOR_WORDS = frozenset(
    """a an and as at but by de du for from his her in into is its la le my of on or that the their
    to upon v van von vs was who with""".split()  # noqa: SIM905
)


def _heading(alternatives: str) -> re.Pattern[str]:
    owner = r"(?:(?:author|editor|translator|publisher|transcriber|preparer)'?s?'? )?"
    return re.compile(rf"\W*(?:the |an? |original )?{owner}(?:{alternatives})", re.IGNORECASE)


_ALONE = r"\W*$"
_OR_TITLED = r"(?:\W*$| ?[.:—]| (?:to|by|of|on|for)\b)"
_NOT_OF = r"(?! of\b)"  # "Notes of a Journey" is a title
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
    rf"|(?:(?:prefatory|biographical|introductory) )?not(?:e|ice){_NOT_OF}"
    rf"|acknowledge?ments?|epigraph"
    rf"|dramatis person\w+|persons represented|explanatory|copyright|title ?page){_OR_TITLED}"
    rf"|to the reader|front matter$|introduction and \w+{_ALONE}|\w+'s preface{_OR_TITLED}"
    rf"|(?:biographical sketch|life of the author|chronology|\w+ preface){_ALONE}"
)
BACK = _heading(
    rf"appendi(?:x|ces)\b|(?:foot|end)?notes{_NOT_OF}{_OR_TITLED}|(?<=s )note{_OR_TITLED}"
    rf"|(?:glossary|index|bibliography|colophon|uncopyright|afterword|errata|advertisements"
    rf"|notes and \w+|note on the text|addenda|back matter"
    rf"|acknowledge?ments?|about the author|(?:table of )?contents|list of illustrations){_ALONE}"
    rf"|(?:books |works )?by the same author"
)
APPENDIX = _heading(r"appendi(?:x|ces)\b|(?:end)?notes\b")
THE_END = re.compile(r"(?i)\W*(?:the end|finis|end)(?:\W*$|\. [A-Z ,.]+$)")
# How publishers describe a book for sale.
ADVERTISEMENT = re.compile(
    r"\b(?:1[268]mo|8vo|4to)\b|\b(?:Cloth|cloth,).{0,60}(?:\$ ?\d|\d cents|\ds\.)|\bpostpaid\b"
)
VALEDICTION = re.compile(r"(?i)(?:(?:very|ever|truly|sincerely|faithfully) )*yours\b.{0,30}$")
_MONTH, _DAY = rf"(?i:{'|'.join(_MONTHS)})\.?", r"\d\d?(?:st|nd|rd|th|d)?"
DATE = re.compile(
    rf"(?P<date>(?:[A-Z][a-z]+day, )?(?:{_MONTH} {_DAY}|{_DAY} {_MONTH})(?:,? \d{{4}})?)"
    r"(?:[.:]? ?—|[.:](?= )|\.?$)"
)
BYLINE = re.compile(r"(?:[Bb]y|BY)(?:$|:? [A-Z])")
