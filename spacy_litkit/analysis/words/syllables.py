"""An English word's syllables, from its spelling.

Hyphenation patterns would count too few, since printers do not break words such as "very".
"""

import re

_VOWELS = re.compile(r"[aeiouyà-æè-ïò-öù-üœ]+")
_SILENT = re.compile(
    r"""
      (?:[^aeiouylr]|[aeiouyl]l|[^bct]r|[gq]u)e$                     # make, whole, tongue
    | (?:[^aeiouylcgsxzh]|[aeiouyl]l|[gq]u|th)es$                    # makes, but not places
    | (?:[^aeiouyltdr]|[aeiouylrw]l|[aeiour]r|[gq]u)ed$              # walked, but not wanted
    | [aeiouy][^aeiouy]{1,2}(?<![^aeiouy][lr])e(?=ly$|ful|less|ness|ments?$|wise)  # lately
    | ^(?:some|there|where|fore|home|house|life|side|else|safe)(?=[^aeiouydrs]|s..)  # something
    | ^every | ^business | ^evening | ically$
    """,
    re.VERBOSE,
)
_SAID_AS_TWO = re.compile(
    r"""
      (?<![ctsgx])(?<!ll|sh)i(?=[aou])(?!on|or|age|ar$) | [ct]i(?=at)  # curious, but not nation
    | i(?=e(?:r|st|t|ty|tly)$) | (?<![ct])ien(?=[ct])                # quiet, experience
    | (?<![gqs])u(?=a|o|e[lnt]|i[nd](?!g)) | su(?=al)                # actual, cruel, usual
    | [aeiouy](?=ings?$|ingly$)(?<![gq]u)                            # going
    | [aeiou]y(?=[aou]|e[rt]) | ^any(?=[ao])                         # royal, anyone
    | [aeiou][^aeiou]ea[ls]?$ | (?<![cgp])eo(?!n)                    # idea, theory
    | [st]h?ms?$ | ^mc | ^rea(?=li[stz]|ct|pp|ss) | creat(?!u) | ^poe | ^scien
    """,
    re.VERBOSE,
)
_IRREGULAR = dict.fromkeys(
    ("mr", "mrs", "dr", "wretched", "wicked", "naked", "ragged", "crooked", "maybe"), 2
)


def syllables(word: str) -> int:
    """For a word in lower case: its groups of vowels, less silent ones, plus those said as two."""
    count = (
        len(_VOWELS.findall(word)) - len(_SILENT.findall(word)) + len(_SAID_AS_TWO.findall(word))
    )
    return _IRREGULAR.get(word) or max(count, 1)
