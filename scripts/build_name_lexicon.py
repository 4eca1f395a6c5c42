"""Build the list of what capitalised words usually name.

    python -m scripts.build_name_lexicon [--model en_core_web_lg]

A few dozen seeds of each kind are spread over the word vectors of en_core_web_lg (CC0). Whether a
word is commoner in lower case comes from the frequencies in spacy-lookups-data (MIT), and
first names are added from the nicknames package (Apache 2.0).
"""

import argparse
from statistics import fmean

import numpy as np
import spacy
from nicknames import NickNamer
from sklearn.linear_model import LogisticRegression
from sklearn.preprocessing import normalize
from spacy.lookups import Table, load_lookups
from spacy.vocab import Vocab

from spacy_litkit.inference.cast.lexicon import LEXICON, WIDTH, Kind

RAREST = -18.0  # the log probability below which a word is not taken for common
RAREST_NAME = -19.3
MARGIN = 0.3
SURE = 0.5
CLEAR_LEAN = 0.4
WORD_NAMES = {
    Kind.FEMALE: "daisy grace hazel heather holly iris ivy lily olive pearl rose ruby violet",
    Kind.MALE: "bill guy jack mark ray victor",
}
SEEDS = {
    Kind.MALE: """
        Aaron Albert Alfred Ambrose Andrew Angus Archibald Augustus Barnaby Ben Bernard Bob Carlos
        Cedric Clarence Cornelius Dan Dmitri Ebenezer Edgar Eli Ernest Eugene Ezra Felix Francois
        Fritz Geoffrey Gerald Gilbert Giovanni Hans Harold Hiram Horace Hugh Ivan Jacques Jasper
        Jeremiah Johnny Juan Kevin Leonard Lionel Luigi Mustafa Nat Ned Nicholas Olaf Oscar Patrick
        Percy Peter Pierre Reginald Reuben Richard Rupert Sam Septimus Silas Ted Walter
    """,
    Kind.FEMALE: """
        Abigail Ada Agatha Amanda Anna Annabel Arabella Barbara Bertha Betty Carmen Clara Constance
        Cynthia Deborah Dolly Dora Dorothy Ellen Elsie Ethel Eva Fatima Flora Francesca Gladys
        Gretchen Gwendolen Hester Hilda Ida Ingrid Irene Jenny Jessica Judith Kate Laura Lavinia
        Letitia Lily Lottie Mabel Madge Martha Matilda Maud Minnie Natasha Nell Nora Olga Peggy
        Phoebe Polly Priscilla Rebecca Ruth Sarah Sophia Susan Sylvia Ursula Yvonne
    """,
    Kind.PERSON: """
        Abernathy Ainsworth Aristotle Atkinson Bach Baker Balzac Barlow Bismarck Blake Bonaparte
        Briggs Byron Carter Chaucer Cicero Clark Cooper Crawley Davies Dawson Dickens Dobbs Dryden
        Dubois Evans Fletcher Gladstone Goethe Hannibal Harding Hawkins Hercules Higgins Hodges
        Hopkins Ivanov Jenkins Kant Larkin Lopez Macbeth Macdonald Mason Michelangelo Moreau Murphy
        Nero Odysseus Osborne Othello Parker Perkins Plato Potter Rembrandt Rossi Rousseau Schmidt
        Scott Simmons Socrates Stubbs Tennyson Thompson Tucker Turner Virgil Walsh Wesley Wilkins
        Wordsworth Wright Achilles Apollo Minerva Satan Titian Goliath
    """,
    Kind.PLACE: """
        Africa Alps Amsterdam Arabia Asia Athens Atlantic Babylon Bengal Berlin Bombay Boston
        Brighton Bristol Broadway Brooklyn Calais Calcutta California Cambridge Canterbury Carthage
        Cheapside Chelsea Chicago China Cornwall Danube Devonshire Dover Dublin Edinburgh Egypt
        England Essex Europe Flanders France Geneva Gibraltar Greenwich Hampstead Holborn Holland
        India Italy Jamaica Jerusalem Kensington Kentucky Liverpool London Mediterranean Mississippi
        Naples Nebraska Nile Norfolk Normandy Ohio Oxford Paris Persia Peru Piccadilly Plymouth
        Portsmouth Provence Pyrenees Rhine Rome Sahara Salisbury Scotland Sicily Surrey Sussex
        Thames Venice Vienna Wales Waterloo Westminster Yarmouth Yorkshire Olympus Louvre
    """,
    Kind.PEOPLE: """
        African American Americans Anglican Apache Arab Arabs Baptist British Buddhist Catholic
        Celtic Chinese Christians Cossacks Democrat Dutch Dutchman Egyptian Elizabethan English
        Englishman Englishmen European French Frenchman German Germans Gothic Greek Greeks Hebrew
        Hindu Indian Indians Irish Irishman Italian Jesuit Jews Latin Methodist Mexican Mohawk
        Moslem Norwegian Oriental Parisian Persian Presbyterian Protestant Prussian Puritan Quaker
        Romans Russian Saxon Scotch Sioux Spaniard Spanish Swede Swiss Tory Turk Turks Venetian
        Victorian Whig Yankee Zulu Platonic Homeric
    """,
    Kind.THING: """
        Abbey Academy Admiralty Almighty April Army August Avenue Bank Bible Book Bridge Cathedral
        Chapter Christianity Christmas Church Club College Company Congress Constitution Court
        Creation Dear Death Department Easter Empire Evening Faith Fortune Friday Gazette Good
        Gospel Government Great Heaven History Hotel House However Hullo Hurrah Inn Island January
        Justice Lake Law Liberty Look Love Michaelmas Monday Nature Navy Nothing November Office Oh
        Parliament Perhaps Police Presently Providence Psalms Railway Reformation Republic
        Revolution River Sabbath School Science Scripture Senate Society Spring Square State Street
        Suddenly Sunday Testament Theatre Times Truth Union University War Water World Yes Google
        Microsoft Toyota Champagne Bonjour Aye Alas Walking Beautiful Little Golden Tis Ugh
    """,
}


def name_kinds(vocab: Vocab, frequency: Table) -> dict[str, tuple[int, float]]:
    """The kind of each capitalised word, and the chance that it names a person."""
    seeds = [(word, kind) for kind, words in SEEDS.items() for word in words.split()]
    seeds = [(word, kind) for word, kind in seeds if vocab.has_vector(word)]
    model = LogisticRegression(C=30, max_iter=1000)
    model.fit(normalize([vocab.get_vector(word) for word, _ in seeds]), [k for _, k in seeds])
    words = [
        word
        for word in _listed(vocab)
        if word.istitle() and frequency.get(word, RAREST_NAME) > RAREST_NAME
    ]
    chances = model.predict_proba(normalize([vocab.get_vector(word) for word in words]))
    personal = chances[:, [kind - 1 for kind in (Kind.MALE, Kind.FEMALE, Kind.PERSON)]].sum(1)
    unsure = np.where(personal > SURE, Kind.PERSON, Kind.UNKNOWN)
    kinds = np.where(chances.max(1) > SURE, chances.argmax(1) + 1, unsure)
    found = dict(zip(map(str.lower, words), zip(kinds, personal, strict=True), strict=True))
    male, female = chances[:, Kind.MALE - 1], chances[:, Kind.FEMALE - 1]
    lean = dict(zip(map(str.lower, words), (male - female) / (male + female), strict=True))
    for name, kind in first_names(lean).items():
        # The vector of a first name such as Rose or Sydney is mostly that of its other sense.
        found[name] = kind, max(found[name][1], SURE)
    return found


def first_names(lean: dict[str, float]) -> dict[str, Kind]:
    """Listed first names. `lean` is from -1 for a woman's name to 1 for a man's."""
    library = NickNamer()
    kinds = {name: _by_lean(lean[name]) for name in library.nickname_lookup if name in lean}
    for name, longer in library.canonical_lookup.items():
        # A pet name that is no ordinary word is of the gender of the names that it shortens.
        if name in lean and abs(lean[name]) > CLEAR_LEAN and name not in library.nickname_lookup:
            mean = fmean([lean[name], *(lean[other] for other in longer if other in lean)])
            kinds[name] = _by_lean(mean) if abs(mean) > CLEAR_LEAN else Kind.PERSON
    return kinds | {name: kind for kind, names in WORD_NAMES.items() for name in names.split()}


def _by_lean(lean: float) -> Kind:
    return Kind.MALE if lean > 0 else Kind.FEMALE


def common_words(vocab: Vocab, frequency: Table) -> set[str]:
    """Words that are much commoner without a capital."""
    return {
        word
        for word in _listed(vocab)
        if word.islower()
        and frequency.get(word, RAREST) > max(RAREST, frequency.get(word.title(), RAREST) + MARGIN)
    }


def _listed(vocab: Vocab) -> list[str]:
    return list(filter(_fits, (vocab.strings[key] for key in vocab.vectors.key2row)))


def _fits(word: str) -> bool:
    return word.isascii() and word.isalpha() and 1 < len(word) < WIDTH


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--model", default="en_core_web_lg", help="its name or its folder")
    vocab = spacy.load(parser.parse_args().model).vocab
    frequency = load_lookups("en", ["lexeme_prob"]).get_table("lexeme_prob")
    kinds, common = name_kinds(vocab, frequency), common_words(vocab, frequency)
    words = sorted({*kinds, *common})
    kind, personal = np.array([kinds.get(word, (Kind.THING, 0.0)) for word in words]).T
    np.savez_compressed(
        LEXICON,
        words=np.array(words, f"S{WIDTH}"),
        kind=kind.astype(np.uint8),
        personal_tenths=np.round(10 * personal).astype(np.uint8),
        common=np.array([word in common for word in words]),
    )
    print(f"{len(kinds)} capitalised and {len(common)} common words in {LEXICON}")


if __name__ == "__main__":
    main()
