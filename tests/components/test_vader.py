import re

import numpy as np
import pytest
import spacy
from hypothesis import given, settings
from hypothesis import strategies as st
from vaderSentiment import vaderSentiment

import spacy_litkit as litkit
from spacy_litkit.annotations.cast import NAME, Mentions
from tests.support import blank_with

MEASURES = ["neg", "neu", "pos", "compound"]
STOCK = vaderSentiment.SentimentIntensityAnalyzer()


def pipeline(**settings):
    nlp = spacy.blank("en")
    nlp.add_pipe("sentencizer", config={"punct_chars": ["|"]})
    nlp.add_pipe("litkit_vader", config=settings)
    return nlp


MENDED, UNMENDED = pipeline(), pipeline(mend=False)


def scores(text, nlp=MENDED):
    return litkit.table(nlp(text), "sentences")[MEASURES].iloc[0].to_dict()


@pytest.mark.parametrize(
    ("text", "plain"),
    [
        ("I don’t love her.", "I don't love her."),
        ("I donʼt love her.", "I don't love her."),
        ("“Good,” he said.", "Good, he said."),
        ("‘Good,’ he said.", "Good, he said."),
        ("«Good», he said.", "Good, he said."),
        ('"No good came of it."', "No good came of it."),
        ("She was happy—very.", "She was happy, very."),
        ("She was happy--very.", "She was happy, very."),
        ("She was happy,—very.", "She was happy, very."),
        ("She was happy…very.", "She was happy, very."),
        ("She was happy...very.", "She was happy, very."),
        ("She was happy;very.", "She was happy, very."),
        ("He said,“lovely”—and left.", "He said, lovely, and left."),
        ("No—I love her.", "No, I love her."),
        ("—Good morning.", "Good morning."),
        ("Miss Bennet came in.", "Mrs. Bennet came in."),
        ("I love Miss\nThorne.", "I love Mrs. Thorne."),
        ("Yes, miss, I will.", "Yes, sir, I will."),
        ("Major Hale was happy.", "Doctor Hale was happy."),
        ("I thank your Grace.", "I thank your lordship."),
    ],
)
def test_marks_and_titles_do_not_change_a_score(text, plain):
    assert scores(text) == STOCK.polarity_scores(plain)
    assert scores(text, UNMENDED) == STOCK.polarity_scores(text) != STOCK.polarity_scores(plain)


@pytest.mark.parametrize(
    "text",
    [
        "I miss her.",
        "Miss me?",
        "Justice I demand.",
        "She moved with her grace.",
        "A self-confident, good-natured man :) j/k",
        "It cost 1,000 pounds at 10:30, sadly.",
        "Catch 💘 and 😁",
        "It was a joy - a real joy.",
    ],
)
def test_what_is_no_fault_is_left_alone(text):
    assert scores(text) == STOCK.polarity_scores(text)


@pytest.mark.parametrize(
    ("text", "compound"),
    [
        ("I don’t love her.", -0.522),
        ("“Good,” he said.", 0.440),
        ("She was happy—very.", 0.572),
        ("Miss Bennet came in.", 0),
        ("He was rich but she was fair", 0.643),
    ],
)
def test_known_values_with_and_without_the_other_components(nlp, text, compound):
    assert scores(text)["compound"] == pytest.approx(compound, abs=0.001)
    assert scores(text, nlp)["compound"] == pytest.approx(compound, abs=0.001)


def test_a_name_is_neutral_but_the_word_is_not():
    doc = MENDED("Grace walked home | She moved with grace", disable=["litkit_vader"])
    Mentions(*np.array([[0], [1], [0], [NAME]]), names=["Grace"], genders=["female"]).save(doc)
    table = litkit.table(MENDED.get_pipe("litkit_vader")(doc), "sentences")
    assert table.compound.tolist() == [0, STOCK.polarity_scores("grace")["compound"]]


PHRASES = [
    *vaderSentiment.SPECIAL_CASES,
    *("kind of", "sort of", "just enough", "at least", "very least", "without doubt", "never so"),
    *("no", "No,", "or", "nor", "not", "isn't", "mayn't", "this", "so", "least", "VERY", "barely"),
    *(
        "good",
        "GOOD",
        "kind",
        "rich",
        "fair",
        "bad!",
        "sad?",
        "hate",
        "the",
        "I",
        "THE",
        ":)",
        "😁",
    ),
]


def sentences(phrases):
    return st.lists(st.sampled_from(phrases), min_size=1, max_size=14).map(" ".join)


@settings(max_examples=300)
@given(sentences([*PHRASES, "but", "BUT", "don’t", "“good”", "a—b", "sad😁x", "Miss Ray"]))
def test_unmended_scores_are_the_librarys(text):
    assert scores(text, UNMENDED) == STOCK.polarity_scores(text)


@settings(max_examples=200)
@given(sentences(PHRASES))
def test_mended_scores_are_the_librarys_where_it_has_no_fault(text):
    assert scores(text) == STOCK.polarity_scores(text)


def test_agreement_on_a_real_book(alice):
    table = litkit.table(alice, "sentences")
    stock = [STOCK.polarity_scores(text) for text in table.text]
    copy = UNMENDED.get_pipe("litkit_vader")(alice.copy())
    assert litkit.table(copy, "sentences")[MEASURES].to_dict("records") == stock

    names = {word.lower() for span in alice.spans["mentions"] for word in span.text.split()}
    charged = "|".join(names & {*STOCK.lexicon, *vaderSentiment.BOOSTER_DICT} | {"miss", "but"})
    glued = r"""[^\0-~]|\w[,;:!?"()]+\w|["'(](no|so|at|ha)\b"""
    fault = re.compile(rf"\b({charged})\b|{glued}", re.IGNORECASE)
    untouched = table.text.map(fault.search).isna()
    assert untouched.mean() > 0.6
    expected = [row for row, kept in zip(stock, untouched, strict=True) if kept]
    assert table[untouched][MEASURES].to_dict("records") == expected


@pytest.mark.parametrize("nlp", [MENDED, UNMENDED])
def test_a_very_long_sentence_is_read_to_its_end(nlp):
    assert scores("not bad but " * 10_000 + "very sad " * 30_000, nlp)["compound"] == -1


@pytest.mark.parametrize(
    ("threshold", "weak"), [(0.05, "neutral"), (0, "positive"), (0.0258, "positive")]
)
def test_labels(threshold, weak):
    doc = pipeline(threshold=threshold)("I love it | I hate it | A door | A matter")
    labels = ["positive", "negative", "neutral", weak]
    assert litkit.table(doc, "sentences").label.tolist() == labels
    assert [span.label_ for span in doc.spans["sentiment"]] == labels


def test_a_threshold_out_of_range_is_refused():
    with pytest.raises(litkit.LitkitError, match="from 0 to 1"):
        pipeline(threshold=-0.1)


def test_it_says_what_is_missing_or_misplaced():
    nlp = blank_with("vader")
    with pytest.raises(litkit.LitkitError, match="Add litkit_sentencizer"):
        nlp("Good day.")
    nlp = pipeline()
    nlp.add_pipe("litkit_characters")
    with pytest.raises(litkit.LitkitError, match="Move it after litkit_characters"):
        nlp("Good day.")


def test_scores_of_other_sentences_are_never_shown():
    doc = MENDED("Good day. Bad day.")
    doc[3].is_sent_start = True
    with pytest.raises(litkit.LitkitError, match="boundaries changed"):
        litkit.table(doc, "sentences")


def test_the_sentences_table_needs_no_sentiment():
    text = "CHAPTER I.\n\nIt rained\nall day. We read.\n\nCHAPTER II.\n\nIt stopped.\n"
    table = litkit.table(litkit.load(exclude=["litkit_vader"])(text), "sentences")
    assert list(table) == ["start", "end", "chapter", "text", "in_body"]
    story = table[table.in_body]
    assert story.chapter.tolist() == [1, 1, 2]
    assert text[story.start.iloc[0] : story.end.iloc[0]] == "It rained\nall day."
