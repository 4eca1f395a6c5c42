import csv
import io

import pytest
import spacy
from hypothesis import given
from hypothesis import strategies as st

import spacy_litkit as litkit
from spacy_litkit.storage.cast import cast_csv
from tests.support import blank_with

pytestmark = pytest.mark.filterwarnings("error::spacy_litkit.LitkitWarning")

RAIN = "The rain went on. " * 150
STORY = (
    f"Henry Vane came. Vane was wet. {RAIN} Oscar Vane came. Vane was dry.\n\n"
    '"Sit down," said Zoë. Miss Hart sat, and the old convict stood. Anna Hart smiled. Anna left.'
)
TOLD = "I walked in. I saw Anna, and my sister came with me."


def pipeline(cast=None, **settings):
    return blank_with("characters", cast=cast, **settings)


def counts(doc):
    return litkit.table(doc, "characters").set_index("character").mentions.to_dict()


def assert_same(first, second):
    for name in ("characters", "mentions"):
        assert litkit.table(first, name).equals(litkit.table(second, name))


@pytest.fixture
def with_file(tmp_path):
    def with_file(content, text=STORY, encoding="utf-8"):
        (tmp_path / "cast.csv").write_bytes(content.encode(encoding))
        return pipeline(str(tmp_path / "cast.csv"))(text)

    return with_file


@pytest.mark.parametrize("text", [STORY, TOLD, "No name is here."], ids=["story", "told", "empty"])
@pytest.mark.parametrize("min_mentions", [1, 2])
def test_an_unedited_file_changes_nothing(with_file, text, min_mentions):
    doc = pipeline(min_mentions=min_mentions)(text)
    assert_same(with_file(cast_csv(doc), text), doc)


def test_an_unedited_file_changes_nothing_in_a_novel(great_expectations, tmp_path):
    litkit.save_cast(great_expectations, tmp_path / "cast.csv")
    again = pipeline(str(tmp_path / "cast.csv"))(great_expectations.copy())
    assert_same(again, great_expectations)


@pytest.mark.parametrize(
    ("separator", "encoding"), [(";", "cp1252"), ("\t", "utf-16"), (",", "utf-8-sig")]
)
def test_a_spreadsheet_may_sort_and_save_it(with_file, separator, encoding):
    doc = pipeline()(STORY)
    header, *rows = csv.reader(io.StringIO(cast_csv(doc).lstrip("\ufeff")))
    saved = io.StringIO()
    csv.writer(saved, delimiter=separator).writerows([["My cast"], [], header, *sorted(rows), []])
    assert_same(with_file(saved.getvalue(), encoding=encoding), doc)


@pytest.mark.parametrize(
    ("rows", "expected"),
    [
        ("Nan,Anna; Anna Hart; Miss Hart", {"Nan": 3}),
        ("Anna,Anna; Anna Hart; Miss Hart; Zoë", {"Anna": 4}),
        ("Anna,Anna; Anna Hart\nAnna,zoe", {"Anna": 3}),
        ("Anna,Anna; Anna Hart\nMiss Hart,", {"Anna": 2, "Miss Hart": 1}),
        ("Convict,the old convict", {"Convict": 1}),
        ("Henry,Henry Vane; Vane?", {"Henry": 2}),
        ("Henry,Henry Vane; Vane\nOscar,Oscar Vane", {"Henry": 3, "Oscar": 1}),
    ],
    ids=["rename", "merge", "merge by name", "split", "add", "drop", "settle a shared name"],
)
def test_edits(with_file, rows, expected):
    assert counts(with_file(f"character,aliases\n{rows}\n")) == expected


def test_later_components_follow(tmp_path):
    (tmp_path / "cast.csv").write_text("character,aliases,gender\nHost,Zoë,m\nAnna,,\n", "utf-8")
    doc = litkit.load(settings={"litkit_characters": {"cast": tmp_path / "cast.csv"}})(STORY)
    assert litkit.table(doc, "quotes").speaker.tolist() == ["Host"]
    assert litkit.table(doc, "characters").gender.tolist() == ["female", "male"]
    (edge,) = litkit.table(doc, "edges").itertuples()
    assert {edge.source, edge.target} == {"Anna", "Host"}


def test_plain_names_bring_their_aliases(with_file):
    expected = {"Anna": 3, "Oscar Vane": 2, "the old convict": 1}
    assert counts(pipeline(list(expected))(STORY)) == expected
    assert counts(with_file("Anna\r\n\r\nOscar Vane\r\nthe old convict\r\n")) == expected


def test_a_surname_finds_its_only_bearer():
    assert counts(pipeline(["Hart"])(STORY)) == {"Hart": 3}


def test_an_added_phrase_may_hold_a_dropped_name():
    assert counts(pipeline(["Anna's dog"])("We met Anna's dog.")) == {"Anna's dog": 1}


def test_a_listed_name_needs_its_capital():
    assert counts(pipeline(["Hope"])("Hope came in. There was no hope.")) == {"Hope": 1}


def test_the_narrator_can_be_kept_named_or_dropped(with_file):
    assert counts(pipeline(["Narrator", "Anna"])(TOLD)) == {"Narrator": 4, "Anna": 1}
    assert counts(pipeline(["Anna"])(TOLD)) == {"Anna": 1}
    named = with_file("character,aliases,narrator\nNed,,yes\nMeg,my sister,no\n", TOLD)
    assert counts(named) == {"Ned": 3, "Meg": 1}


def test_an_unknown_name_gets_a_warning_with_its_line(with_file):
    with pytest.warns(litkit.LitkitWarning, match="Line 3 .*'Mis Hartt'.*'Miss Hart'"):
        doc = with_file("character,aliases\nZoë,\nAnna,Anna; Mis Hartt\n")
    assert counts(doc) == {"Anna": 1, "Zoë": 1}


@pytest.mark.parametrize(
    ("content", "message"),
    [
        ("character,aliases\nAnna,Anna; Zoë\nZoë,Zoë\n", "Line 3 gives 'Zoë' .* line 2"),
        ("character,aliases\nHenry,Vane\nOscar,Vane?\n", "Line 3 gives 'Vane' .* line 2"),
        ("character,aliases\nAnna,the Cook\nZoë,Cook\n", "Line 3 gives 'Cook' .* line 2"),
        ("character,aliases\n,Anna\n", "Line 2 has no name"),
        ("character,gender\nAnna,tall\n", "Line 2 has the gender 'tall'"),
        ("character,litkit cast format 2\nAnna,\n", "newer"),
        ("Anna, Zoë\n", "Line 1 holds several names"),
        ("\n", "names no character"),
    ],
)
def test_faults_name_the_file_and_the_line(with_file, content, message):
    with pytest.raises(litkit.LitkitError, match=f"cast.csv.*{message}"):
        with_file(content)


def test_a_missing_file(tmp_path):
    with pytest.raises(litkit.LitkitError, match=r"gone\.csv cannot be read"):
        pipeline(str(tmp_path / "gone.csv"))(STORY)


def test_names_stay_text(with_file):
    doc = with_file("character,aliases\n=1+1,Anna\n")
    assert "\n'=1+1,Anna," in cast_csv(doc)
    assert counts(with_file(cast_csv(doc))) == {"=1+1": 1}


def test_an_edited_file_is_never_overwritten(tmp_path):
    doc, path = pipeline()(STORY), tmp_path / "cast.csv"
    litkit.save_cast(doc, path)
    litkit.save_cast(doc, path)
    path.write_text("Anna\n", "utf-8")
    with pytest.raises(litkit.LitkitError, match="edits"):
        litkit.save_cast(doc, path)
    assert path.read_text("utf-8") == "Anna\n"


def test_a_saved_pipeline_outlives_the_file(tmp_path):
    path = tmp_path / "cast.csv"
    path.write_text("character,aliases\nNan,Anna\n", "utf-8")
    nlp = pipeline(str(path))
    nlp.to_disk(tmp_path / "saved")
    path.unlink()
    assert counts(spacy.load(tmp_path / "saved")(STORY)) == {"Nan": 1}
    assert counts(pipeline(str(path)).from_bytes(nlp.to_bytes())(STORY)) == {"Nan": 1}
    overridden = spacy.load(
        tmp_path / "saved", config={"components.litkit_characters.cast": ["Zoë"]}
    )
    assert counts(overridden(STORY)) == {"Zoë": 1}


FINDER = pipeline()
PHRASES = ["Henry Vane", "Oscar Vane", "Mrs. Vane", "Vane", "Henry", "Miss Vane", "Anna Vane", "I"]
PHRASES += ["went .", "said", '"', ",", ".", "\n\n", "the Colonel", "Colonel Vane", "Anna", "and"]


@given(st.lists(st.sampled_from(PHRASES), max_size=60))
def test_any_unedited_file_changes_nothing(tmp_path_factory, phrases):
    text, path = " ".join(phrases), tmp_path_factory.mktemp("cast") / "cast.csv"
    doc = FINDER(text)
    litkit.save_cast(doc, path)
    corrector = type(FINDER.get_pipe("litkit_characters"))(
        FINDER, "cast", cast=str(path), min_mentions=1
    )
    assert_same(corrector(FINDER.make_doc(text)), doc)
