"""Lemmas that spacy-lookups-data lacks or gets wrong: small words, clipped forms, old forms."""

import re


def _by_form(**forms_by_lemma: str) -> dict[str, str]:
    return {form: lemma for lemma, forms in forms_by_lemma.items() for form in forms.split()}


_VERBS = _by_form(
    be="am are is was were been being 'm 're 's s re m ai art wast wert",
    have="has had having 've ve 'd d hath hast hadst havin havin'",
    do="does did done doing doth dost didst doin doin'",
    go="gon goin goin'",
    say="saith",
    sing="singing",
    swing="swinging",
    speak="spake",
    install="installed installing",
    appall="appalled appalling",
)
_MODALS = _by_form(
    can="ca canst", shall="sha shalt", will="wo 'll ll wilt", would="'d d wouldst", be="ai"
)
_PRONOUNS = _by_form(I="i me", he="him", she="her", we="us 's", they="them 'em em", thou="thee")
_NOT = _by_form(**{"not": "n't nt"})
# Plural in form, but not the plural of any word.
_UNCOUNTED = """alms clothes data hers indoors means media news ours politics remains scissors
    series species thanks theirs trousers upwards whereabouts yours""".split()  # noqa: SIM905
_NOUNS = {noun: noun for noun in _UNCOUNTED} | {
    f"{noun}s": noun for noun in ("auspice", "lure", "ottoman", "pixie", "sole")
}

# Keyed by Penn tag, or failing that by POS.
FIXED = {
    "MD": _MODALS,
    "PRP$": {},
    "AUX": _MODALS | _VERBS,
    "VERB": _VERBS,
    "NOUN": _NOUNS,
    "PRON": _PRONOUNS,
    "PART": _NOT | _by_form(to="na ta"),
    "ADV": _NOT | _by_form(badly="worse worst"),
    "ADJ": _by_form(far="farther farthest furthest"),
    "DET": _by_form(a="an"),
}

# Tried before WordNet's rules, which would take "crosses" from "crosse" and "boss" from "bos".
FIRST_RULES = [("sses", "ss"), ("ches", "ch"), ("shes", "sh"), ("ss", "ss")]
LAST_RULES = {"verb": [("eth", "e"), ("eth", ""), ("est", "e"), ("est", ""), ("pt", "p")]}

# For a word that no table lists, the first of these that matches.
_GUESSES = {
    "noun": [
        ("(?<=...)men", "man"),
        (r"(?<=..[^aeiou])ies", "y"),
        (r"(?<=ch|sh|ss|.x|zz)es", ""),
        (r"(?<=..[^su'])s", ""),
    ],
    "verb": [
        (r"(?<=..[^aeiou])ie[sd]", "y"),
        (r"(?<=ch|sh|ss|.x|zz)es", ""),
        (r"(?<=..[^su'])s", ""),
        (r"(?<=.([bdgmnprt]))\1(?:ed|ing)", ""),
        (r"(?:(?<=.[cuv]|i[sz]|[bcdfgkptz]l)|(?<=[^aeo]at))(?:ed|ing)", "e"),
        (r"(?<=...)(?:ed|ing)", ""),
    ],
    "adj": [(r"(?<=...)i(?:er|est)", "y")],
}
GUESSES = {
    word_class: [(re.compile(rf"{ending}\Z"), new) for ending, new in rules]
    for word_class, rules in _GUESSES.items()
}
