import numpy as np
import pandas as pd
import pytest
from pandas.testing import assert_frame_equal
from pytest import approx
from scipy.stats import chi2_contingency
from sklearn.feature_extraction.text import CountVectorizer, TfidfVectorizer

import spacy_litkit as litkit

CONTENT = litkit.WordFilter(form="lower")
SEA, FARM = "ship sail mast wave harbour", "plough barn sheep hay meadow"


@pytest.mark.parametrize("limits", [{}, {"min_df": 2, "max_df": 0.8}, {"min_df": 0.3, "max_df": 9}])
@pytest.mark.parametrize(
    ("weighting", "vectorizer"), [("count", CountVectorizer), ("tfidf", TfidfVectorizer)]
)
def test_matrices_equal_scikit_learn(alice, weighting, vectorizer, limits):
    theirs = vectorizer(analyzer=list, **limits)
    expected = theirs.fit_transform(litkit.terms(alice).groupby("chapter")["term"].agg(list))
    matrix = litkit.term_matrix(alice, weighting=weighting, **limits)
    assert matrix.terms == theirs.get_feature_names_out().tolist()
    np.testing.assert_allclose(matrix.values.toarray(), expected.toarray())


def test_ngram_matrices_equal_scikit_learn(plain, every_word):
    texts = {"a": "the ship and the sea", "b": "the sea the sea"}
    theirs = CountVectorizer(ngram_range=(1, 3), binary=True)
    expected = theirs.fit_transform(texts.values()).toarray()
    books = {name: plain(text) for name, text in texts.items()}
    frame = litkit.term_matrix(books, (1, 3), by="book", words=every_word, weighting="binary")
    frame = frame.to_frame()
    assert frame.index.tolist() == ["a", "b"]
    assert frame.columns.tolist() == theirs.get_feature_names_out().tolist()
    assert frame.values.tolist() == expected.tolist()


def test_limits_keep_the_most_frequent(plain):
    doc = plain("yak yak yak ox ox elk elk ant")
    assert litkit.term_matrix(doc, words=CONTENT, max_terms=2).terms == ["elk", "yak"]
    assert litkit.term_matrix(doc, words=CONTENT, min_count=2).terms == ["elk", "ox", "yak"]


def test_distinctive_words_of_chapters(alice):
    top = litkit.distinctive_words(alice, top=3).groupby("chapter")["term"].agg(set)
    assert "caterpillar" in top[5]
    assert {"hatter", "dormouse"} <= top[7]
    assert not {"alice", "say"} & set().union(*top)


def test_keyness_equals_scipy(plain):
    text, reference = plain("ox " * 8 + "elk " * 4), plain("ox " * 2 + "elk " * 22)
    score = chi2_contingency([[8, 4], [2, 22]], correction=False, lambda_="log-likelihood")[0]
    (row,) = litkit.keyness(text, reference, words=CONTENT).values.tolist()
    assert row == ["ox", 8, 2, approx(score), approx(3)]


def test_a_selection_is_set_against_the_rest_of_its_book(story):
    speech = litkit.select(story, mode="speech")
    expected = litkit.keyness(speech, litkit.select(story, mode="narration"))
    assert len(expected) > 3
    assert_frame_equal(litkit.keyness(iter(speech)), expected)
    assert_frame_equal(litkit.keyness(speech, story), expected)
    grouped = litkit.keyness(story, by="mode").query("mode == 'speech'")
    assert grouped.drop(columns="mode").values.tolist() == expected.values.tolist()


def test_a_speakers_words(great_expectations):
    joe = litkit.select(great_expectations, speaker="Joe")
    assert {"pip", "chap", "meantersay"} <= set(litkit.keyness(joe, top=10)["term"])


def test_keyness_needs_something_to_compare_with(story):
    with pytest.raises(litkit.LitkitError, match="nothing to compare"):
        litkit.keyness(story)


@pytest.mark.parametrize("analysis", [litkit.keyness, litkit.distinctive_words])
def test_stored_counts_give_what_the_docs_give(story, analysis):
    matrix = litkit.TermMatrix.from_counts(litkit.frequencies(story, by="chapter"), by="chapter")
    assert_frame_equal(analysis(matrix), analysis(story, by="chapter"))


def test_counts_must_be_counts(story):
    with pytest.raises(litkit.LitkitError, match="no column book, count"):
        litkit.TermMatrix.from_counts(pd.DataFrame({"term": ["ox"]}))
    with pytest.raises(litkit.LitkitError, match="matrix of counts"):
        litkit.keyness(litkit.term_matrix(story, weighting="tfidf"))


@pytest.mark.parametrize("method", ["nmf", "lda"])
@pytest.mark.parametrize("stored", [False, True])
def test_topics_find_planted_themes_on_every_run(plain, method, stored):
    books = {"sea": plain(f"{SEA} " * 60), "farm": plain(f"{FARM} " * 40)}
    text = litkit.term_matrix(books, by="book", words=CONTENT) if stored else books
    options = {"by": "book", "words": CONTENT, "passage": 20, "min_df": 1, "max_df": 1.0, "top": 5}
    found, again = (litkit.topics(text, 2, method=method, **options) for _ in range(2))
    themes = found.terms.groupby("topic")["term"].agg(set).tolist()
    assert themes == [set(SEA.split()), set(FARM.split())]
    assert found.shares["share"].tolist() == approx([1, 0, 0, 1], abs=0.05)
    assert_frame_equal(found.terms, again.terms, check_exact=True)


def test_too_little_text_for_topics(nlp):
    with pytest.raises(litkit.LitkitError, match="too few for 10 topics"):
        litkit.topics(nlp("The ship sailed."))
