from itertools import pairwise

import pytest
import spacy
from hypothesis import given
from hypothesis import strategies as st

import spacy_litkit as litkit
from spacy_litkit.errors import LitkitError
from tests.support import blank_with

CASES = [
    "It was my aunt,—Mrs. Tom Hale, who kept the mill.",
    "Capt. Reed met Dr. J. H. Lowe at St. Anne’s. | They dined.",
    "He lived at No. 9 then. | I said no. | 9 men left.",
    "“Is it you?” she asked. | “It is!” | The door shut.",
    "“Is it you?” Meg asked. | “No!” I said to her. | “Go!” | I began to run.",
    "“Who?” Mr. Hale quietly asked. | “You!” | Tom said nothing.",
    "We bought rope, nails, &c. | Then we left.",
    "We bought rope, nails, etc. and left.",
    "It was I. | Nobody else came.",
    "I wrote to Mr. I. Lowe and to I. M. Hale.",
    "Yes, Miss. | Tom is here.",
    "I don’t. | Tom does. | It is Meg’s. | Hale knows.",
    "He lived in Duke St. | The house was old.",
    "We left at 3 p.m. on Monday, with 2.5 lbs. of tea.",
    "We left at 3 p.m. | It rained.",
    "Oh! how cold it was! | Oh! Mr. Hale, come in.",
    "“But I—” | He stopped.",
    "It was late... | Nobody came . . . and I slept.",
    "He left. | (It was late.) | She stayed.",
    "It was so.— | But who knew?",
    "—Where to? Ned asked.",
    "MR. HALE CAME. | HE SAT.",
    "4. The Ford",
    "the film is long . | mr. hale is good in it ! | see it .",
]
TYPOGRAPHY = {
    "curly": {},
    "straight": {"“": '"', "”": '"', "’": "'", "—": "--"},
    "single": {"“": "‘", "”": "’"},
    "straight single": {"“": "'", "”": "'", "’": "'"},
}


@pytest.fixture(scope="module")
def alone():
    return blank_with("sentencizer")


def sentences(doc):
    return [sentence.text.strip() for sentence in doc.sents]


@pytest.mark.parametrize("marks", TYPOGRAPHY.values(), ids=TYPOGRAPHY)
@pytest.mark.parametrize("case", CASES)
def test_sentences(nlp, alone, case, marks):
    wanted = case.translate(str.maketrans(marks)).split(" | ")
    text = " ".join(wanted)
    starts = [*litkit.table(nlp(text), "sentences").start, len(text)]
    assert [text[start:end].strip() for start, end in pairwise(starts)] == wanted
    assert sentences(alone(text)) == wanted


def test_a_quote_mark_after_a_dash_opens_the_next_sentence(nlp):
    assert sentences(nlp("He left.—“Stay!”")) == ["He left.—", '"Stay!"']


def test_a_paragraph_ends_its_sentence_and_a_wrapped_line_does_not(alone):
    doc = alone("\n\nThe Ford\n\nI saw Mr.\nHale at\nthe gate.\nHe bowed")
    assert sentences(doc) == ["The Ford", "I saw Mr.\nHale at\nthe gate.", "He bowed"]


def test_a_heading_is_apart_from_the_line_below_it():
    nlp = blank_with("sentencizer")
    nlp.add_pipe("litkit_chapters", first=True, config={"pattern": r"Chapter \d"})
    doc = nlp("Chapter 1\nIt rained all day.\n\nChapter 2\nIt snowed all night.")
    assert sentences(doc) == [
        "Chapter 1",
        "It rained all day.",
        "Chapter 2",
        "It snowed all night.",
    ]


def test_own_abbreviations(alone):
    text = "Kapt. Berg came."
    assert len(sentences(alone(text))) == 2
    assert sentences(blank_with("sentencizer", abbreviations=["Kapt."])(text)) == [text]


def test_a_later_parser_keeps_the_sentences_and_an_earlier_one_is_refused():
    nlp = spacy.load("en_core_web_sm", enable=["tok2vec", "parser"])
    text = "He came I saw him; she left the dog barked. It rained."
    parsed = nlp(text)
    with pytest.raises(LitkitError, match="before the parser"):
        nlp.add_pipe("litkit_sentencizer", first=True)(parsed)
    assert sentences(nlp(text)) == ["He came I saw him; she left the dog barked.", "It rained."]

    nlp.remove_pipe("litkit_sentencizer")
    nlp.add_pipe("litkit_sentencizer")
    with pytest.raises(LitkitError, match="before parser"):
        nlp(text)


@given(st.lists(st.sampled_from([*".!?…—-\"'“”()_ \n", "Mr", "I", "He", "said", "No", "9"])))
def test_every_token_is_set_and_no_later_sentence_starts_with_space(alone, pieces):
    doc = alone("".join(pieces))
    assert all(token.is_sent_start is not None for token in doc)
    assert not any(token.is_space and token.is_sent_start for token in doc[1:])


def test_chapters_may_be_added_after_it():
    doc = blank_with("sentencizer", "chapters")(litkit.sample())
    assert set(litkit.table(doc, "sentences").chapter.dropna()) == {1, 2, 3, 4}
