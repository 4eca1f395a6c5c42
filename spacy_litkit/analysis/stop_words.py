"""The stop list: function words alone, so that phrases keep words such as "three" and "name"."""


def _words(text: str) -> frozenset[str]:
    return frozenset(text.split())


NEGATIONS = _words("no not n't nt nor neither never none nothing nobody nowhere cannot without")

# "ca", "wo", "sha" and "ai" are what tokenising leaves of can't, won't, shan't and ain't.
FUNCTION_WORDS = NEGATIONS | _words(
    """
    a an the this that these those some any each every either both all such other another
    much many more most few own same
    i me my mine myself we us our ours ourselves you your yours yourself yourselves
    thou thee thy thine thyself ye he him his himself she her hers herself it its itself
    they them their theirs themselves 'em
    who whom whose which what when where why how whoever whatever whenever wherever
    am is are was were be been being have has had having hath hast do does did doing doth dost
    will would shall should can could may might must ought shalt ca wo sha ai
    's 'm 're 've 'd 'll 't s
    about above across after against along among amongst around at before behind below beneath
    beside between beyond by down during for from in into of off on onto out over since through
    till to toward towards under until unto up upon with within
    and but or so yet if because as than though although unless whether while whilst
    here there then now again once too very just only also even ever thus
    """
)

# Function words that are content words when they are nouns or names.
ALSO_NOUNS = _words("will wills may might can cans mine mines being beings")

# Short, but they tell people apart, so no limit on length drops them.
TITLES = _words("mr mrs ms dr st sir miss lady lord mme mlle rev col gen capt")
