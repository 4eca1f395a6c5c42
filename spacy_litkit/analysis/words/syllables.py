"""An English word's syllables, from its spelling."""

import re

_VOWELS = re.compile(r"[aeiouyà-æè-ïò-öù-üœ]+")
_SILENT = re.compile(
    r"""
    (?:[^aeiouyl]|[aeiouyl]l|[gq]u)e$                                # make, whole, tongue
    | (?:[^aeiouylcgsxzh]|[aeiouyl]l|[gq]u|th)es$                    # makes, but not places
    | (?:[^aeiouyltdr]|[aeiouylr]l|[aeiour]r|[gq]u)ed(?:$|ness)      # walked, but not wanted
    | [aeiouy][^aeiouy]{1,2}(?<![^aeiouy][lr])e(?=ly$|ful|less|ness|ments?$)  # lately
    | ^(?:some|there|where|fore|home|house|life|fire|side|else|safe)(?=[^aeiouydrs]|s[^$]..)
    | ^every. | ^business | ^evening | ically$
    """,
    re.VERBOSE,
)
_EXTRA = re.compile(
    r"""
    (?<![ctsgx])i(?=a|o|u)(?<!lli)(?<!shi)(?<!ni) | [ct]i(?=at) | ni(?=a|ou|u)   # giant, curious
    | (?<![gq])u(?=a|o|ous|e[lnt]|i[nd](?!g)) | (?<![cgp])eo(?!n)                  # usual, cruel
    | [aeiouy](?=ings?$|ingly$)(?<![gq]u)                                          # going
    | [aeiou]y(?=[aou]|e[rt]) | i(?=e(?:r|st|t|ty|tly)$) | (?<![ct])ien(?=[ct]) | scien  # royal, quiet
    | [aeiou][^aeiou]ea[ls]?$ | [st]h?ms?$ | ^mc | ^rea(?=li[stz]|ct) | creat(?!u) | ^poe | ^any[ao]
    | [^aeiou]y(?=[ao])
    """,
    re.VERBOSE,
)
_SPOKEN_IN_FULL = {"mr": 2, "mrs": 2, "dr": 2}


def syllables(word: str) -> int:
    """For a word in lower case: its groups of vowels, less silent ones, plus those said as two."""
    count = len(_VOWELS.findall(word)) - len(_SILENT.findall(word)) + len(_EXTRA.findall(word))
    return _SPOKEN_IN_FULL.get(word) or max(count, 1)
