import pandas as pd
import pytest
import spacy
from hypothesis import given
from hypothesis import strategies as st

import spacy_litkit as litkit
from tests.support import blank_with

OPENING = "Mrs. Hale came in, and she sat down. Mr. Reed looked up from his book.\n\n"


def attribute(nlp, text):
    return litkit.table(nlp(text), "quotes")


def speakers(nlp, text):
    return [None if pd.isna(name) else name for name in attribute(nlp, text).speaker]


@pytest.fixture(scope="module")
def bare():
    """No cleaner, and nothing that speakers can do without."""
    return blank_with("quotes", "characters", "speakers")


@pytest.mark.parametrize(
    ("text", "speaker"),
    [
        ("“No,” sighed Meg.", "Meg"),
        ("‘’Tis the boys’ boat, an’ I won’t sell,’ said Ned.", "Ned"),
        ("—Where to? asked Ned.", "Ned"),
        ("“Tom said, ‘Go home,’ and left,” said Meg.", "Meg"),
        ("“Sit, Meg,” she said.", None),
        ("“Who is there?”", None),
    ],
)
def test_one_line(nlp, bare, text, speaker):
    assert speakers(nlp, text) == speakers(bare, text) == [speaker]


@pytest.mark.parametrize(
    ("line", "speaker", "method"),
    [
        ("“No,” Mr. Reed replied.", "Mr. Reed", "tag"),
        ("“No,” put in poor Mrs.\nHale.", "Mrs. Hale", "tag"),
        ("“No,” was Mrs. Hale’s answer.", "Mrs. Hale", "tag"),
        ("“No,” said Mr. Reed to Mrs. Hale.", "Mr. Reed", "tag"),
        ("Mrs. Hale, as Mr. Reed rose, turned and said, “No.”", "Mrs. Hale", "tag"),
        ("Mrs. Hale heard Mr. Reed say, “No.”", "Mr. Reed", "tag"),
        ("At last Mrs. Hale said:\n\n“No.”", "Mrs. Hale", "tag"),
        ("“No,” she said.", "Mrs. Hale", "pronoun"),
        ("“No,” said he.", "Mr. Reed", "pronoun"),
        ("Mrs. Hale shook her head. “No.”", "Mrs. Hale", "action"),
    ],
)
def test_ways_to_find_a_speaker(nlp, bare, line, speaker, method):
    for pipeline in (nlp, bare):
        (quote,) = attribute(pipeline, OPENING + line).itertuples()
        assert (quote.speaker, quote.method) == (speaker, method)


def test_an_exchange_is_settled_from_its_far_end(nlp):
    lines = ["“Is it late?”", "“Very late.”", "“Shall we go?”", "“Not yet.”", "“Why not?”"]
    quotes = attribute(nlp, OPENING + "\n\n".join([*lines, "“It rains,” said Mr. Reed."]))
    assert list(quotes.speaker) == ["Mrs. Hale", "Mr. Reed"] * 3
    assert list(quotes.method) == ["conversation"] * 5 + ["tag"]
    assert list(quotes.addressee)[-2:] == ["Mr. Reed", "Mrs. Hale"]
    assert quotes.confidence.iloc[0] < quotes.confidence.iloc[-1]


def test_speech_over_several_paragraphs_has_one_speaker(nlp):
    text = (
        OPENING + "“Listen,” said Mr. Reed. “It was dark.\n\n“Tom cried, ‘Run!’\n\n“That is all.”"
    )
    assert speakers(nlp, text) == ["Mr. Reed"] * 4


@pytest.mark.parametrize("ending", ["So it went.", "So it went.”"])
def test_a_story_runs_on_over_a_chapter_heading(nlp, ending):
    tale = "“" + "The road was long and the night was dark. " * 40
    first = f"Chapter 1\n\n{OPENING}“Listen,” said Mr. Reed. {tale}\n\n{tale}{ending}"
    assert (
        speakers(nlp, f"{first}\n\nChapter 2\n\n{tale}\n\n{tale}That is all.”") == ["Mr. Reed"] * 5
    )


def test_a_lost_mark_does_not_join_two_speakers(nlp):
    found = speakers(nlp, OPENING + "“Wait, said Mr. Reed.\n\n“No,” said Mrs. Hale.")
    assert found[-1] == "Mrs. Hale" != found[0]


def test_two_speakers_may_share_a_paragraph(nlp):
    text = OPENING + "“Wait,” said Mr. Reed. “No,” said Mrs. Hale."
    assert speakers(nlp, text) == ["Mr. Reed", "Mrs. Hale"]


def test_a_stranger_is_not_given_a_name(nlp):
    text = OPENING + "An old man stood at the door.\n\n“Any rags?” said the old man."
    assert speakers(nlp, text) == [None]


def test_labels_give_the_speakers_of_a_play(nlp):
    lines = ["MEG.\nWho calls?", "TOM.\nIt is Tom.", "MEG.\nCome in, Tom.", "TOM.\nNo, Meg."]
    quotes = attribute(nlp, "\n\n".join(["Enter Meg and Tom.", *lines]))
    assert list(quotes.speaker) == ["Meg", "Tom"] * 2
    assert set(quotes.confidence) == {1}


def test_long_narration_ends_a_conversation(nlp):
    talk = "“Yes,” said Mr. Reed.\n\n“No,” said Mrs. Hale.\n\n"
    text = talk + "The rain fell on the roof. " * 50 + "\n\n" + talk
    assert list(attribute(nlp, text).conversation) == [1, 1, 2, 2]


def test_speakers_under_min_confidence_are_unknown(nlp):
    strict = litkit.load(settings={"litkit_speakers": {"min_confidence": 0.9}})
    everything, sure = attribute(nlp, litkit.sample()), attribute(strict, litkit.sample())
    kept = everything.confidence >= 0.9
    assert 0 < kept.sum() < everything.speaker.count()
    assert sure.speaker.equals(everything.speaker.where(kept))
    assert sure[~kept][["method", "confidence"]].isna().all(axis=None)


def test_min_confidence_must_be_a_probability():
    with pytest.raises(litkit.LitkitError, match="from 0 to 1"):
        litkit.load(settings={"litkit_speakers": {"min_confidence": 90}})


@pytest.mark.parametrize("missing", ["litkit_quotes", "litkit_characters"])
def test_a_missing_component_is_named(missing):
    nlp = spacy.blank("en")
    for name in {"litkit_quotes", "litkit_characters"} - {missing}:
        nlp.add_pipe(name)
    nlp.add_pipe("litkit_speakers")
    with pytest.raises(litkit.MissingAnnotationError, match=missing):
        nlp("“No,” said Meg.")


def test_a_first_person_narrator_speaks_most(great_expectations):
    counts = litkit.table(great_expectations, "quotes").speaker.value_counts()
    assert counts.index[0] == "Pip"


PIECES = [*"\"'—:,.? ", "\n\n", " Mr. Reed", " Meg", " said", " she", " I", " the man", " to", "'s"]


@given(st.lists(st.sampled_from(PIECES), max_size=40))
def test_any_text_gets_a_consistent_table(bare, pieces):
    quotes = attribute(bare, "".join(pieces))
    known = quotes.dropna(subset="speaker")
    assert known.confidence.between(0, 1).all()
    assert (known.speaker != known.addressee).all()
    assert quotes.method.isna().equals(quotes.speaker.isna())
    assert quotes.conversation.is_monotonic_increasing


@pytest.mark.parametrize("setting", [{"cast": ["Eleanor", "Mr. Finch"]}, {"min_mentions": 10}])
def test_the_lines_of_people_left_out_go_to_nobody_else(story, setting):
    doc = litkit.load(settings={"litkit_characters": setting})(litkit.sample())
    cast = set(litkit.table(doc, "characters").character)
    assert {"Eleanor", "Mr. Finch"} <= cast and "Toby" not in cast
    whole, narrowed = litkit.table(story, "quotes"), litkit.table(doc, "quotes")
    for column in ("speaker", "addressee"):
        assert narrowed[column].equals(whole[column].where(whole[column].isin(cast)))
