"""Abbreviations common in books, without their full stops."""

# These stand before a name, so their full stop seldom ends a sentence.
TITLES = frozenset(
    """Adm Brig Capt Cmdr Col Comdr Cpl Dr Drs Fr Ft Gen Genl Gov Hon Insp Lieut Lt Maj Messrs Mlle
    Mlles MM Mme Mmes Mons Mr Mrs Ms Mt Pres Prof Pvt Rep Rev Revd Rt Sen Sergt Sgt Sr Sra Srta St
    Ste Supt Chas Geo Jas Jno Robt Thos Wm cf viz vs""".split()  # noqa: SIM905
)

# These may also end a sentence.
OTHERS = frozenset(
    """&c etc Esq Esqr Jr Jun Junr Senr Bart Bros Co Inc Ltd Ave Rd Sq ibid inst ult lb lbs oz ft
    yds approx Jan Feb Apr Aug Sept Oct Nov Dec""".split()  # noqa: SIM905
)

# These are abbreviations only before a number: "No. 9", but "I said no."
BEFORE_NUMBERS = frozenset(
    "No Nos Vol vol vols Chap chap Ch ch Fig fig Art Op Sec pp".split()  # noqa: SIM905
)

ALSO_PLACES = frozenset({"St", "Dr"})  # "Baker St."
LIST_ENDS = frozenset({"&c", "etc"})  # no name follows these
