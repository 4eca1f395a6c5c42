import pytest
from hypothesis import given
from hypothesis import strategies as st

import spacy_litkit as litkit
from tests.support import blank_with


@pytest.fixture(scope="module")
def alone():
    return blank_with("characters")


@pytest.fixture(scope="module", params=["alone", "default"])
def either(request, alone, nlp):
    return alone if request.param == "alone" else nlp


def cast_of(doc):
    return {row.character: set(row.aliases) for row in litkit.table(doc, "characters").itertuples()}


def row_of(doc, name):
    return litkit.table(doc, "characters").set_index("character").loc[name]


def narration(doc):
    return litkit.table(doc, "mentions").query("kind == 'narrator'")


@pytest.mark.parametrize(
    ("text", "names"),
    [
        ("Grace walked home.", {"Grace"}),
        ("Tom met Anna in London on Sunday.", {"Tom", "Anna"}),
        ("Oh, said nobody. Mr. is a title. Darkness fell. Will you go?", set()),
        ("Capt. Reed met Dr. J. H. Lowe in Baker Street.", {"Capt. Reed", "Dr. J. H. Lowe"}),
        ('"No room," said the Hatter. The Mock Turtle sighed.', {"Hatter", "Mock Turtle"}),
        ("Joe was a smith. Mrs. Joe was his wife, and she ruled Joe.", {"Joe", "Mrs. Joe"}),
        (
            "Mr. Bennet read. Mrs. Bennet talked. Lydia Bennet laughed.",
            {"Mr. Bennet", "Mrs. Bennet", "Lydia Bennet"},
        ),
        ("Jaggers laughed. JAGGERS was here. It was Jaggers’s dog.", {"Jaggers"}),
        ('"Good God!" cried Anna. "Heaven help the Greys, Mr. Grey!"', {"Anna", "Mr. Grey"}),
        ("Madame de Vere met the Duke of Kent.", {"Madame de Vere", "Duke of Kent"}),
        ("The Hatter poured the tea. Oh, it was Sunday in London.", {"Hatter"}),
        ('He said Yes. "Hush!" said Tom. "Yes, Miss. What is it?"', {"Tom"}),
        ("On Sunday Tom went to London.", {"Tom"}),
        ("Miss Grey came. Miss Grey sat. The Miss Greys were all tall.", {"Miss Grey"}),
        ("Mr. Edward met Mr. Edwards.", {"Mr. Edward", "Mr. Edwards"}),
    ],
)
def test_people_are_found_and_nothing_else(either, text, names):
    assert set(cast_of(either(text))) == names


def test_pet_names_and_titles_are_one_person(either):
    doc = either(
        "Elizabeth smiled. “Come here, Lizzy,” said Jane.\n\n"
        "“Good day, Miss Eliza,” said Sir William. Elizabeth bowed."
    )
    assert cast_of(doc)["Elizabeth"] == {"Elizabeth", "Lizzy", "Miss Eliza"}
    assert set(cast_of(doc)) == {"Elizabeth", "Jane", "Sir William"}


def test_first_name_surname_and_title_are_one_person(either):
    doc = either("Henry Vane came. Mr. Vane sat down. Vane was tired. Henry slept. Vane woke.")
    assert cast_of(doc) == {"Vane": {"Henry Vane", "Mr. Vane", "Vane", "Henry"}}


@pytest.mark.parametrize(
    ("text", "aliases"),
    [
        ("M. de Vries bowed. De Vries was late.", {"M. de Vries", "De Vries"}),
        ("Mlle. Rose came. Mademoiselle Rose sat.", {"Mlle. Rose", "Mademoiselle Rose"}),
        ("Ivan Ilyitch came. Ivan Ilyitch Sorin sat.", {"Ivan Ilyitch", "Ivan Ilyitch Sorin"}),
        ("Jack Grant-Vane came. Mr. Grant-Vane sat.", {"Jack Grant-Vane", "Mr. Grant-Vane"}),
        ("Tom-the-Tinker came. We saw Tinker. Tinker laughed.", {"Tom-the-Tinker", "Tinker"}),
        ("Mr. Next sat next to us. Next we saw Tom Next.", {"Mr. Next", "Tom Next"}),
        ('"Yes," said Hush. "No," said Hush. Then Hush slept.', {"Hush"}),
        ("June Weller came. Then June smiled. So June left.", {"June Weller", "June"}),
        ("Mrs. Tom Vane came. Mrs. T. Vane sat.", {"Mrs. Tom Vane", "Mrs. T. Vane"}),
        ("Lady Ann Vane came. Lady Ann sat. Ann slept.", {"Lady Ann Vane", "Lady Ann", "Ann"}),
    ],
)
def test_forms_of_one_name(either, text, aliases):
    assert list(cast_of(either(text)).values()) == [aliases]


def test_a_wife_goes_by_her_full_name_and_a_daughter_is_a_miss(either):
    wife = "Mrs. Vane came in. Susan Vane sat down. " * 20
    assert len(cast_of(either(wife))) == 1
    assert len(cast_of(either(wife + "Miss Susan slept."))) == 2


def test_a_shared_surname_goes_to_whoever_was_just_named(either):
    gap = "The rain went on. " * 150
    doc = either(f"Henry Vane came. Vane was wet. {gap} Oscar Vane came. Vane was dry.")
    first, _, second, _ = who = litkit.table(doc, "mentions").character.tolist()
    assert first != second
    assert who == [first, first, second, second]


def test_offsets_cover_a_line_break(either):
    text = "We saw Miss\nThorne at the gate."
    (mention,) = litkit.table(either(text), "mentions").itertuples()
    assert (mention.character, text[mention.start : mention.end]) == ("Miss Thorne", "Miss\nThorne")


def test_gender_follows_pronouns_and_may_be_unknown(either):
    doc = either("Vask took her hat. Vask shut her door. Dr. Orme waited. Mr. Hart left.")
    genders = litkit.table(doc, "characters").set_index("character").gender.to_dict()
    assert genders == {"Vask": "female", "Dr. Orme": "unknown", "Mr. Hart": "male"}


def test_a_narrator_is_named_by_those_who_speak_to_them(either):
    doc = either('I walked in.\n\n"Sit down, Ned," said Anna.\n\n"No," said I, and took my hat.')
    assert narration(doc).text.tolist() == ["I", "I", "my"]
    assert set(narration(doc).character) == {"Ned"}
    assert row_of(doc, "Ned").narrator
    assert not row_of(doc, "Anna").narrator


def test_a_narrator_with_no_name(either):
    doc = either('I walked in. I saw Anna.\n\n"Good day, Anna," said I.')
    assert cast_of(doc) == {"Narrator": set(), "Anna": {"Anna"}}


def test_speech_and_an_authors_asides_make_no_narrator(either):
    scene = '"I went out, and I saw it," said Anna. She put the kettle on and sat by the fire.\n\n'
    assert narration(either(f"I think I shall tell of Anna.\n\n{scene * 20}")).empty


def test_the_narrator_may_change_between_chapters(nlp):
    def chapter(number, narrator, other):
        talk = f'"Is it late, {narrator}?" said {other}.\n\n"It is," said I, and I went out.\n\n'
        return f"CHAPTER {number}\n\n{talk * 12}"

    doc = nlp(chapter(1, "Edgar", "Anna") + chapter(2, "Anna", "Edgar"))
    assert narration(doc).groupby("chapter").character.agg(set).tolist() == [{"Edgar"}, {"Anna"}]


def test_headings_stay_out_and_chapters_are_counted(nlp):
    rain = "The rain fell on the roof all day. " * 30
    doc = nlp(
        f'CHAPTER 1. Mr. Stone\n\n"Come in and sit," said Anna. {rain}\n\n'
        f"CHAPTER 2. Night\n\nAnna slept. Anna woke. Mr. Hart left. {rain}"
    )
    assert litkit.table(doc, "appearances").to_numpy().tolist() == [
        ["Anna", 1, 1],
        ["Anna", 2, 2],
        ["Mr. Hart", 2, 1],
    ]
    anna = row_of(doc, "Anna")
    assert (anna.mentions, anna.alias_counts, anna.words_spoken) == (3, [3], 4)
    assert (anna.first_chapter, anna.last_chapter) == (1, 2)


def test_min_mentions():
    nlp = blank_with("characters", min_mentions=2)
    assert set(cast_of(nlp("Anna met Tom. Anna left."))) == {"Anna"}
    with pytest.raises(litkit.LitkitError, match="min_mentions"):
        blank_with("characters", min_mentions=0)


@pytest.mark.parametrize("name", ["characters", "appearances", "mentions"])
def test_empty_tables_keep_their_columns(alone, name):
    empty, full = (litkit.table(alone(text), name) for text in ("", "Anna met Tom."))
    assert empty.empty
    assert empty.dtypes.to_dict() == full.dtypes.to_dict()


PIECES = ["Anna", "ANNA", "Tom", "Grey", "Mr.", "Mrs.", "Miss", "King", "of", "de", "St.", "J."]
PIECES += ["I", "my", "said", "the", "went", "Old", "Narrator", "Oh", "Sunday", "De", "Jo-the-Lad"]
PIECES += ['"', ",", ".", "-", "'s", "\n", "\n\n", "_", "Aunt", "aunt", "Émile"]


@given(st.lists(st.sampled_from(PIECES), max_size=40))
def test_any_text_gives_ordered_mentions_and_unique_names(alone, pieces):
    text = " ".join(pieces)
    doc = alone(text)
    mentions, characters = litkit.table(doc, "mentions"), litkit.table(doc, "characters")
    assert [text[row.start : row.end] for row in mentions.itertuples()] == mentions.text.tolist()
    assert (mentions.start.to_numpy()[1:] >= mentions.end.to_numpy()[:-1]).all()
    assert characters.character.is_unique
    assert characters.mentions.is_monotonic_decreasing
    assert characters.mentions.sum() == len(mentions)


def test_great_expectations(great_expectations):
    cast = cast_of(great_expectations)
    leading = set().union(*list(cast.values())[:12])
    assert {"Pip", "Joe", "Estella", "Miss Havisham", "Jaggers", "Herbert", "Wemmick"} < leading
    assert "Biddy" in leading
    assert set(narration(great_expectations).character) == {"Pip"}
    assert {"Mrs. Joe", "Mrs. J. Gargery"} < cast["Mrs. Joe"]
    assert "Havisham" in cast["Miss Havisham"]
    assert not {"London", "Sunday", "Oh", "Mr."} & set().union(*cast.values())


def test_alice(alice):
    assert {"Alice", "Hatter", "Mock Turtle", "Gryphon", "Dormouse"} < set(
        list(cast_of(alice))[:12]
    )
    assert narration(alice).empty


def test_a_family_is_kept_apart(nlp, data):
    doc = nlp(litkit.read(data / "gutenberg/pride-and-prejudice-1342.txt"))
    cast = cast_of(doc)
    assert {"Lizzy", "Miss Eliza"} < cast["Elizabeth"]
    assert "Lydia Bennet" in cast["Lydia"]
    assert {"Mr. Bennet", "Mrs. Bennet", "Mr. Darcy", "Miss Darcy"} < set(cast)
    assert narration(doc).empty  # though it prints long letters
