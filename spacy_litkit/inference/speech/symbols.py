"""A one-letter symbol for each class of word, so that a regular expression can read a sentence."""

from .verbs import SPEECH_VERBS

NAME = "N"
_WORDS = {
    "H": "he",
    "S": "she",
    "I": "i i.",
    "T": "they we it somebody someone everybody everyone nobody",
    "h": "him himself",
    "r": "her herself",
    "i": "me myself",
    "D": "the a an his my their our another one this",
    # Nouns for a man, a woman, or either.
    "M": """man gentleman boy lad fellow father papa pa dad daddy uncle brother son husband nephew
        grandfather sir lord lordship master mister king prince duke count squire captain colonel
        major general sergeant doctor clergyman priest vicar rector parson policeman constable
        landlord waiter butler footman coachman host youth chap monsieur signor""",
    "F": """woman lady girl lass mother mamma mama ma mum mummy aunt auntie sister daughter wife
        niece grandmother madam madame ma'am mistress miss missus ladyship queen princess duchess
        countess landlady maid nurse hostess widow housekeeper matron mademoiselle signora""",
    "E": "friend companion cousin child stranger visitor guest other servant latter former",
    "d": "dear dearest darling oh o ah",
    # Words that may stand between a subject and its verb.
    "A": """then again even now only also soon still once just thus here therefore however
        had would could has did have all both merely presently often always never not""",
    "B": "was were is came",
    "t": "to",
    "P": """at on in with for by upon towards toward into about after before over under
        behind beside between through without against near round out up off back down than like""",
    "c": "and but so yet or when till until whereupon",
    "u": "as while that if though although because where which whom what how whether",
    "W": "who",
    "o": "of from",
    # Other forms of the verbs of speech.
    "G": """say saying singing adding exclaiming crying observing remarking asking replying
        whispering""",
    # Nouns that stand for speech.
    "R": """explanation observation greeting cry suggestion inquiry
        voice tones reply answer response rejoinder remark comment exclamation question words""",
    "s": "'s",
    "Y": "you your yourself thou thee ye",
    ".": ". ... …",
    "?": "?",
    "!": "!",
    ",": ", ( )",
    ";": ";",
    ":": ":",
    "-": "— -- –",
    "=": "-",
    '"': "\" '",
}
_PAST = """heard went put broke took gave made sat stood rose saw felt knew shook drew got held left
    threw"""
_SYMBOLS = {
    **dict.fromkeys(_PAST.split(), "v"),
    **dict.fromkeys(SPEECH_VERBS, "V"),
    **{word: symbol for symbol, words in _WORDS.items() for word in words.split()},
}
_ENDINGS = {"ly": "A", "ed": "v", "ng": "g"}


def symbol(form: str) -> int:
    """The code of a lower-case word's symbol: `v` is another past verb, and `w` any other word."""
    found = _SYMBOLS.get(form)
    if found is None and not form.isalpha():
        found = _SYMBOLS.get(form.strip("_\"'—-,"))
    return ord(found or _ENDINGS.get(form[-2:], "w"))
