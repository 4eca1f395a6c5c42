import numpy as np
import pytest
import spacy
from hypothesis import given
from hypothesis import strategies as st
from spacy.tokens import Doc, Span
from spacy.vocab import Vocab

import spacy_litkit as litkit
from spacy_litkit.annotations.cast import Mentions

TEXT = """CHAPTER I

Mr. Hale opened the gate. "Good morning," said Mr. Hale.

"Bring the ladder," said Margaret Lowe. The rain fell.

CHAPTER II

Margaret climbed the ladder. The roof leaked.

"Bring a bucket," said Margaret.
"""
WORDS = litkit.WordFilter(form="lower")


@pytest.fixture(scope="module")
def doc(nlp):
    return nlp(TEXT)


def texts(selection):
    return [span.text for span in selection]


def terms(text, **options):
    return litkit.terms(text, words=WORDS, **options)["term"].tolist()


def test_a_selection_iterates_as_spans(doc):
    speech = litkit.select(doc, mode="speech")
    assert all(isinstance(span, Span) for span in speech)
    assert texts(speech) == ['"Good morning,"', '"Bring the ladder,"', '"Bring a bucket,"']


def test_no_span_is_blank(nlp):
    narration = litkit.select(nlp('"Go home."\n\n"I will not."\n\nHe left.'), mode="narration")
    assert texts(narration) == ["He left."]


def test_headings_are_left_out_unless_asked_for(doc):
    assert "chapter" not in terms(doc) + terms(doc.spans["chapters"][0])
    assert terms(litkit.select(doc, body_only=False)).count("chapter") == 2


def test_conditions_combine_and_selections_narrow(doc):
    both = litkit.select(doc, chapter=2, speaker="Margaret")
    again = litkit.select(litkit.select(doc, chapter=range(2, 3)), speaker="Margaret")
    assert texts(both) == texts(again) == ['"Bring a bucket,"']


def test_speech_and_narration_share_out_the_text(doc):
    modes = [terms(litkit.select(doc, mode=mode)) for mode in ("speech", "Narration")]
    assert sorted(modes[0] + modes[1]) == sorted(terms(doc))


def test_about_takes_whole_sentences(doc):
    first, *_ = texts(litkit.select(doc, about="Margaret", chapter=[2]))
    assert first == "Margaret climbed the ladder."


@pytest.mark.parametrize("name", ["Margaret Lowe", "MARGARET", " margaret  lowe "])
def test_names_match_by_alias_in_any_case(doc, name):
    assert terms(litkit.select(doc, speaker=name)) == ["bring", "ladder", "bring", "bucket"]


def test_a_title_needs_no_full_stop(doc):
    assert terms(litkit.select(doc, speaker="mr hale")) == ["good", "morning"]


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"speaker": "Margret"}, "nearest names are: Margaret"),
        ({"about": "Zed"}, "cast includes"),
        ({"chapter": 3}, "from 1 to 2"),
        ({"chapter": "two"}, "no chapter 'two'"),
        ({"mode": "song"}, "narration, speech"),
    ],
)
def test_a_bad_condition_is_explained(doc, options, message):
    with pytest.raises(litkit.LitkitError, match=message):
        litkit.select(doc, **options)


@pytest.mark.parametrize(
    ("options", "component"),
    [({"mode": "speech"}, "quotes"), ({"chapter": 1}, "chapters"), ({"about": "A"}, "characters")],
)
def test_a_missing_component_is_named(options, component):
    with pytest.raises(litkit.MissingAnnotationError, match=f"litkit_{component}"):
        litkit.select(spacy.blank("en")("A word."), **options)


def test_a_string_is_not_a_text():
    with pytest.raises(litkit.LitkitError, match=r"Call nlp\(text\)"):
        litkit.frequencies("A word.")


@pytest.mark.parametrize("by", ["chapter", "speaker", "mode"])
def test_a_group_is_the_same_as_its_selection(doc, by):
    groups = litkit.terms(doc, by=by, words=WORDS).groupby(by)["term"]
    assert len(groups) == 2
    for key, own in groups:
        assert own.tolist() == terms(litkit.select(doc, **{by: key}))


def test_groupings_combine(doc):
    table = litkit.diversity(doc, by=["chapter", "mode"])
    assert table[["chapter", "mode"]].values.tolist() == [
        [chapter, mode] for chapter in (1, 2) for mode in ("narration", "speech")
    ]


def test_books_keep_their_names_and_order(doc, nlp):
    books = {"z": doc, "a": nlp("One line.")}
    assert litkit.diversity(books, by="book")["book"].tolist() == ["z", "a"]
    assert litkit.diversity(iter(books.values()), by="book")["book"].tolist() == ["1", "2"]


def test_chapters_of_different_books_are_never_pooled(doc, nlp):
    table = litkit.diversity({"z": doc, "a": nlp("One line.")}, by="chapter")
    assert table[["book", "chapter"]].values.tolist() == [["z", 1], ["z", 2], ["a", 1]]


@given(st.lists(st.tuples(st.integers(0, 12), st.integers(0, 12)).map(sorted), max_size=4))
def test_spans_give_each_of_their_tokens_once(numbered, ranges):
    spans = [numbered[start:end] for start, end in ranges]
    assert terms(spans) == [token.text for token in sorted({t for span in spans for t in span})]


@pytest.fixture(scope="module")
def numbered():
    return spacy.blank("en")(" ".join(f"w{number}" for number in range(12)))


def test_a_surname_that_a_greater_character_shares_is_not_guessed_at():
    doc = Doc(
        Vocab(),
        ["Miss", "Vane", "and", "Miss", "Vane", "and", "Vane"],
        sent_starts=[True] + [False] * 6,
    )
    start, end, character = np.array([[0, 3, 6], [2, 5, 7], [0, 0, 1]])
    names, aliases = ["Miss Vane", "Tom Vane"], [{"Miss Vane": 2}, {"Vane": 1}]
    Mentions(start, end, character, np.zeros(3, int), names, [""] * 2, aliases).save(doc)

    with pytest.raises(litkit.LitkitError, match="could be Miss Vane or Tom Vane"):
        litkit.select(doc, about="vane")
