"""The words that tell whether a mark ends a sentence."""

# With a capital, these start a sentence; they are not the rest of a name.
OPENERS = frozenset(
    """A After All An And As At Before But By Did Do Each Every For From He Her Here His How However
    I If In Is It Its Let My No Nobody Nor Not Nothing Now Of Oh On Once One Our She Since So Some
    Such That The Their Then There These They This Those Though Thus To Was We What When Where Which
    While Who Why With Yes Yet You Your""".split()  # noqa: SIM905
)

INTERJECTIONS = frozenset({"ah", "alas", "o", "oh"})

# Like the openers, "I" apart, these start no speech tag: after one, it would be "he said".
NOT_SPEAKERS = OPENERS - {"I"}

# These make a tag whatever follows ("I said to him"), but for the words after them.
PLAIN_VERBS = frozenset({"answered", "asked", "cried", "exclaimed", "replied", "said", "says"})
NOT_AFTER_TAG = frozenset({"a", "it", "no", "not", "nothing", "that", "this"})
