"""What holds for all the tables of words."""

from functools import partial

import pytest
import spacy
from pandas.testing import assert_frame_equal

import spacy_litkit as litkit

ROW_FOR_EACH_GROUP = [litkit.diversity, litkit.funnel, litkit.statistics]
ANALYSES = [
    litkit.distinctive_words,
    litkit.frequencies,
    litkit.ngrams,
    litkit.tag_counts,
    litkit.terms,
    litkit.word_pairs,
    partial(litkit.collocations, min_count=1),
    partial(litkit.concordance, query="the lamp"),
    partial(litkit.dispersion, query="lamp"),
    partial(litkit.next_words, query="the"),
]
every_analysis = pytest.mark.parametrize(
    "analysis", ANALYSES + ROW_FOR_EACH_GROUP, ids=lambda f: getattr(f, "func", f).__name__
)


@every_analysis
@pytest.mark.parametrize("by", [None, "chapter", "speaker", "mode", "book"])
def test_nothing_gives_the_same_columns(nlp, story, analysis, by):
    full = analysis(story, by=by)
    assert len(full)
    for text in ([], story[5:5], litkit.select(story, chapter=[]), nlp(""), nlp(" \n"), nlp("?")):
        table = analysis(text, by=by)
        assert table.dtypes.to_dict() == full.dtypes.to_dict()
        assert table.empty or analysis in ROW_FOR_EACH_GROUP


@every_analysis
def test_a_saved_doc_gives_the_same_table(story, analysis, tmp_path):
    litkit.save_doc(story, tmp_path / "book.spacy")
    saved = litkit.load_doc(tmp_path / "book.spacy")
    assert_frame_equal(analysis(saved, by="speaker"), analysis(story, by="speaker"))


@pytest.fixture(scope="module")
def stock_doc():
    return spacy.load("en_core_web_sm")("Old Toby lit the\nlamp.\n\nThe great lamp didn’t burn.")


@every_analysis
def test_a_doc_from_a_stock_pipeline(stock_doc, analysis):
    assert len(analysis(stock_doc))


@pytest.mark.parametrize(
    "call",
    [
        lambda doc: litkit.ngrams(doc, 10**12),
        lambda doc: litkit.frequencies(doc, min_count=999),
        lambda doc: litkit.collocations(doc, min_count=999),
        lambda doc: litkit.keyness(doc, by="mode", min_count=999),
        lambda doc: litkit.keyness(doc[:0]),
        lambda doc: litkit.concordance(doc, "zebra"),
        lambda doc: litkit.next_words(doc, "the zebra"),
        lambda doc: litkit.dispersion(doc, "zebra", words=litkit.WordFilter()),
        lambda doc: litkit.term_matrix(doc, min_df=99, weighting="tfidf").to_frame(),
        lambda doc: litkit.term_matrix(doc, (99, 10**12)).to_frame(),
    ],
)
def test_asking_for_too_much_gives_an_empty_table(story, call):
    assert call(story).empty


@pytest.mark.parametrize(
    ("call", "message"),
    [
        (lambda doc: litkit.ngrams(doc, 0), "n must be"),
        (lambda doc: litkit.ngrams(doc, 2.5), "n must be"),
        (lambda doc: litkit.frequencies(doc, top=-1), "top must be"),
        (lambda doc: litkit.frequencies(doc, by="page"), "by must be"),
        (lambda doc: litkit.frequencies(doc, words=["lamp"]), "WordFilter"),
        (lambda doc: litkit.collocations(doc, measure="dice"), "measure must be"),
        (lambda doc: litkit.concordance(doc, " "), "Give a word"),
        (lambda doc: litkit.dispersion(doc), "words or the characters"),
        (lambda doc: litkit.term_matrix(doc, (2, 1)), "n must be"),
        (lambda doc: litkit.term_matrix(doc, max_df=1.5), "max_df must be"),
    ],
)
def test_bad_options_are_explained(story, call, message):
    with pytest.raises(litkit.LitkitError, match=message):
        call(story)
