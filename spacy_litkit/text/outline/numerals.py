"""Numbers as headings write them: 14, XIV, Fourteen, the Fourteenth."""

import re

LAST = -1  # "Chapter the Last"

_CARDINALS = """one two three four five six seven eight nine ten eleven twelve thirteen fourteen
    fifteen sixteen seventeen eighteen nineteen"""
_ORDINALS = "first second third fourth fifth sixth seventh eighth ninth tenth eleventh twelfth"
_UNITS = _CARDINALS.split()
_ORDINAL_UNITS = _ORDINALS.split() + [unit + "th" for unit in _UNITS[12:]]
_TENS = ["twenty", "thirty", "forty", "fifty", "sixty", "seventy", "eighty", "ninety"]
_WORDS = {
    **{word: n for words in (_UNITS, _ORDINAL_UNITS) for n, word in enumerate(words, 1)},
    **{word: 10 * n for n, ten in enumerate(_TENS, 2) for word in (ten, ten[:-1] + "ieth")},
    **dict.fromkeys(["hundred", "hundredth"], 100),
}
_ROMAN = {"i": 1, "v": 5, "x": 10, "l": 50, "c": 100, "d": 500, "m": 1000}

_DIGIT = "|".join(_UNITS[:9] + _ORDINAL_UNITS[:9])
_BELOW_100 = rf"(?:(?:{'|'.join(_TENS)})[- ](?:{_DIGIT})|{'|'.join(sorted(_WORDS, reverse=True))})"
SPELLED = rf"(?i:(?:one )?hundred(?: and)? {_BELOW_100}|one hundred|{_BELOW_100}|last)"
ROMAN = r"(?=[IVXLC])C{0,4}(?:XC|XL|L?X{0,4})(?:IX|IV|V?I{0,4})(?<=[IVXLC])"
ARABIC = r"\d{1,4}"


def value(numeral: str) -> int:
    """The number that a match of SPELLED, ROMAN or ARABIC stands for."""
    numeral = numeral.casefold()
    if numeral.isdecimal():
        return int(numeral)
    if numeral == "last":
        return LAST
    if set(numeral) <= _ROMAN.keys():
        digits = [_ROMAN[letter] for letter in numeral]
        return sum(-a if a < b else a for a, b in zip(digits, [*digits[1:], 0], strict=True))
    return sum(_WORDS.get(word, 0) for word in re.split("[- ]", numeral.replace("one h", "h")))
