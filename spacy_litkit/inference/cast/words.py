"""Word lists for finding names. All are in lower case, without full stops."""

from spacy.lang.en.stop_words import STOP_WORDS


def _set(words: str) -> frozenset[str]:
    return frozenset(words.split())


# One spelling for each title. Titles that a person may bear side by side share it too.
TITLE_SPELLINGS = {
    spelling: title
    for title, spellings in {
        "mr": "mister m mons monsieur herr signor signore senor mynheer citizen",
        "mrs": "missus missis mis mistress madam madame mme frau signora senora widow",
        "miss": "mademoiselle ma'amselle mam'selle mlle fraulein signorina senorita missy",
        "master": "maister massa marse mars mas'r",
        "mother": "ma mom mum mummy mommy",
        "father": "pa dad pop",
        "aunt": "auntie aunty",
        "grandmother": "grandmamma grandmama",
        "grandfather": "grandpapa",
        "captain": "capt cap'n",
        "colonel": "col",
        "doctor": "dr doc",
        "general": "gen",
        "lieutenant": "lieut lt",
        "major": "maj",
        "professor": "prof",
        "reverend": "rev revd parson pa'son pastor",
        "sergeant": "sgt sergt",
    }.items()
    for spelling in spellings.split()
}
MALE_TITLES = _set(
    """mr master sir lord uncle father brother grandfather grandpa papa daddy king prince duke
    earl count baron marquis viscount emperor sultan czar squire don friar abbe bishop cardinal
    monsignor reverend deacon colonel major general admiral comte"""
)
FEMALE_TITLES = _set(
    """mrs miss ms lady dame aunt mother sister grandmother grandma granny mamma mama mammy queen
    princess duchess countess baroness marchioness empress donna dona comtesse"""
)
NEUTRAL_TITLES = _set(
    """doctor professor captain lieutenant sergeant corporal commander inspector constable
    detective superintendent sheriff judge chief commissioner vicar president marshal archdeacon
    senator governor mayor cousin nurse farmer comrade hon"""
)
TITLES = MALE_TITLES | FEMALE_TITLES | NEUTRAL_TITLES | set(TITLE_SPELLINGS)
# These go with a first name as readily as with a surname.
FAMILIAR_TITLES = _set(
    """sir dame don donna dona master miss lady lord aunt uncle cousin brother sister king queen
    prince princess friar"""
)
# Nobody bears two titles of one such set with the same name.
RIVAL_TITLES = (
    _set("mrs miss lady"),
    _set("miss mother grandmother granny"),
    _set("mr sir lord king"),
    _set("captain colonel major general admiral sergeant doctor"),
)
KIN_TITLES = _set("aunt uncle")  # part of the name even in lower case
REALM_TITLES = _set("king queen prince princess duke duchess earl count countess marquis bishop")
# Alone, these are said to anyone.
COURTESIES = _set("mr mrs miss ms sir lord lady master hon reverend brother sister cousin")

FAMILY_TITLES = _set(
    "aunt uncle father mother papa mamma mama daddy grandfather grandmother grandpa grandma granny"
)
NOBLE_TITLES = _set("sir lord lady dame king queen prince princess duke duchess")
SENIOR_RANKS = _set("admiral general colonel major judge")
ELDER_TITLES = _set("mrs lady aunt mother grandmother granny uncle grandfather")

EPITHETS = _set("old young little poor dear dearest good")
PARTICLES = _set("de des du da di del della van von der den la le ibn bin el")
SAINTS = _set("st saint")
SUFFIXES = _set("esq esquire jr junior sr senior")

CRIES = _set(
    """oh o ah aha alas ay aye eh ha hah hallo halloa hello hullo hey hi ho hm hum humph hush lo
    nay oho pooh pshaw bah tut ugh yes yea yeah ok okay wal lor gosh gee amen hurrah"""
)
# Unless a book shows otherwise, as with a Mr. Next.
NOT_NAMES = (frozenset(STOP_WORDS) - {"will", "may"}) | CRIES
NOT_NAMES |= _set(
    """narrator thee thou thy thine dear dearest poor exit exeunt enter ye tis twas messrs ma'am
    chapter ii iii iv vi vii viii ix xi xii xiii xiv xv xvi"""
)
WEEKDAYS = _set("monday tuesday wednesday thursday friday saturday sunday")
CALENDAR = WEEKDAYS | _set(
    """january february march april may june july august september october november december
    christmas easter"""
)
OATHS = _set("god heaven heavens christ jesus jove gad providence almighty devil dieu dio gott")
# A name that ends in one of these is of a place or a thing, whoever it is named after.
PLACE_NOUNS = _set(
    """abbey academy alley arms avenue bank bay bridge buildings castle cathedral chapel church
    city club co college common company cottage county court creek crescent cross day end farm
    fields forest gardens gate grange grove hall harbour heights hill hills hospital hotel house
    inn island islands lake lane lodge manor mountain mountains museum park parsonage place point
    ranch river road row school sea square station street terrace theatre tower town university
    valley"""
)
PLACE_OPENERS = _set("cape fort gulf isle lake mount mt new north south east west port rue san")

ARTICLES = _set("the")
DETERMINERS = _set("a an some any every no this these those two three many all his her their our")
PLACE_PREPOSITIONS = _set("in into near through across throughout towards toward round beyond")
RELATIVES = _set("who whom whose himself herself")
POSSESSIVES = _set("'s")
# Verbs in -ed are known by their ending.
PAST_VERBS = _set(
    """was had did could came went saw took gave made knew felt sat stood ran rose got found left
    held kept put heard drew threw shook fell lay met led set read wrote brought caught bent
    broke grew sent sprang ate drank slept woke said says thought told began"""
)
VERBS = PAST_VERBS | _set("is has does would should might must will can 'll 'd")

MALE_PRONOUNS = _set("he him his himself")
FEMALE_PRONOUNS = _set("she her hers herself")
NEUTER_PRONOUNS = _set("it its itself")
FIRST_PERSON = _set("i me my mine myself")
OBJECT_PRONOUNS = _set("him her")
