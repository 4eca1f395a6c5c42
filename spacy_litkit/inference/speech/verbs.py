"""Verbs that tie a quote to its speaker."""

# Past and present forms are made from these.
_REGULAR = """
    acknowledge acquiesce add admit admonish advise affirm agree allow amend announce answer
    apologise apologize appeal argue ask assent assert assure aver babble bark bawl beam bellow
    blurt bluster boast boom breathe cackle call caution challenge chant chatter chide chime chirp
    choke chorus chuckle coax command comment complain concede conclude concur confess confide
    confirm console continue contradict coo correct counsel counter croak croon crow cry decide
    declaim declare demand demur direct drawl echo ejaculate encourage enquire entreat exclaim
    exhort explain expostulate exult falter finish flash fume gasp giggle grin groan growl grumble
    grunt gurgle gush hazard hesitate hint hiss holler howl implore inquire insinuate insist
    instruct interject interpose interrogate interrupt intone invite jeer joke lament laugh lisp
    maintain marvel moan mock mourn mumble murmur muse mutter nod note object observe offer order
    pant persevere persist pipe plead ponder pray proceed proclaim promise prompt pronounce
    propose protest purr pursue quaver query question rasp rave reason reassure recite reflect
    reiterate rejoin relate remark remind remonstrate repeat reply report reproach request respond
    resume retort return roar scoff scold scream screech shout shriek shrill sigh simper smile
    snap snarl sneer sniff snort sob soliloquise soliloquize soothe splutter sputter squeak squeal
    stammer state storm stutter submit suggest supplement taunt tease threaten thunder urge utter
    venture vociferate volunteer vow wail warn wheeze whimper whine whisper wonder yawn yell yelp
""".split()  # noqa: SIM905
_IRREGULAR = """
    say says said sez sed saith quoth tell tells told begin begins began speak speaks spoke spake
    think thinks thought sing sings sang swear swears swore weep weeps wept beg begs begged pled
    admitted averred concurred demurred grinned nodded snapped sobbed submitted
    counselled marvelled
""".split()  # noqa: SIM905
_DOUBLING = {"admit", "aver", "concur", "demur", "grin", "nod", "snap", "sob", "submit"}


def _inflect(verb: str) -> tuple[str, ...]:
    if verb.endswith("y") and verb[-2] not in "aeiou":
        return verb[:-1] + "ies", verb[:-1] + "ied"
    present = verb + ("es" if verb.endswith(("s", "sh", "ch", "x", "ho")) else "s")
    return (present,) if verb in _DOUBLING else (present, verb.removesuffix("e") + "ed")


# Lower-case finite forms. Most bare forms are left out, as they are commoner as nouns.
SPEECH_VERBS = frozenset({*_IRREGULAR, "ask", *(f for verb in _REGULAR for f in _inflect(verb))})

# Verbs that tell how a turn follows the last: answering it, going on with it, breaking into it,
# asking, and speaking to nobody.
VERB_GROUPS = tuple(
    frozenset(verbs.split())
    for verbs in (
        "replied answered returned rejoined retorted responded assented agreed replies answers",
        "continued added went resumed pursued proceeded repeated concluded continues adds",
        "interposed interrupted put broke interjected",
        "asked inquired enquired demanded asks",
        "thought reflected mused muttered wondered thinks",
    )
)
