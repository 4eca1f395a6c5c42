from collections import Counter

import pytest
from hypothesis import given
from hypothesis import strategies as st
from nltk.collocations import BigramCollocationFinder
from nltk.metrics import BigramAssocMeasures
from pytest import approx

import spacy_litkit as litkit

CONTENT = litkit.WordFilter(form="lower")


def test_known_bigrams(great_expectations, counts):
    found = counts(litkit.ngrams(great_expectations))
    assert list(found)[:2] == ["miss havisham", "mr jaggers"]
    assert [found["miss havisham"], found["mr wopsle"]] == approx([300, 110], rel=0.05)


def test_known_trigrams(great_expectations, counts):
    known = {"pale young gentleman": 19, "mill pond bank": 12, "three jolly bargemen": 7}
    assert known.items() <= counts(litkit.ngrams(great_expectations, 3)).items()


def test_a_phrase_crosses_a_wrapped_line_but_no_sentence_or_paragraph(plain, counts):
    doc = plain("Grey\nsea. Grey sea\n\nbirds, in nests")
    assert counts(litkit.ngrams(doc, words=CONTENT)) == {"grey sea": 2}
    bridged = litkit.ngrams(doc, words=CONTENT, bridge=True)
    assert counts(bridged) == {"grey sea": 2, "birds nests": 1}


def test_a_phrase_crosses_no_gap_in_the_text(plain, counts):
    doc = plain("red green blue grey")
    text = [doc[:2], doc[3:], plain("pink")]
    assert counts(litkit.ngrams(text, words=CONTENT, bridge=True)) == {"red green": 1}


@given(st.lists(st.sampled_from(["ox", "elk", "yak", "the", ","]), max_size=40), st.integers(1, 5))
def test_ngrams_equal_a_plain_count(plain, counts, tokens, n):
    runs = [tokens[start : start + n] for start in range(len(tokens) - n + 1)]
    expected = Counter(" ".join(run) for run in runs if not {"the", ","} & set(run))
    found = counts(litkit.ngrams(plain(" ".join(tokens)), n, words=CONTENT))
    assert list(found.items()) == sorted(expected.items(), key=lambda row: (-row[1], row[0]))


def test_long_phrases_are_counted_rightly(plain, counts):
    line = " ".join(f"w{number}" for number in range(60))
    assert counts(litkit.ngrams(plain(f"{line}. {line}."), 60, words=CONTENT)) == {line: 2}


@pytest.mark.parametrize(
    ("measure", "theirs"),
    [("pmi", BigramAssocMeasures.pmi), ("log_likelihood", BigramAssocMeasures.likelihood_ratio)],
)
def test_collocations_equal_nltk(alice, measure, theirs):
    terms = litkit.terms(alice)
    sentence = litkit.table(alice, "sentences")["start"].searchsorted(terms["start"], "right")
    finder = BigramCollocationFinder.from_documents(terms["term"].groupby(sentence).agg(list))
    finder.apply_freq_filter(3)
    expected = {" ".join(pair): score for pair, score in finder.score_ngrams(theirs)}
    table = litkit.collocations(alice, measure=measure, min_count=3, bridge=True)
    assert len(table) > 100
    assert dict(table[["term", measure]].values) == approx(expected)
    assert table[measure].round(6).is_monotonic_decreasing


def test_each_group_has_its_own_chances(story):
    grouped = litkit.collocations(story, by="chapter", min_count=1).query("chapter == 2")
    alone = litkit.collocations(litkit.select(story, chapter=2), min_count=1)
    assert grouped.drop(columns="chapter").values.tolist() == alone.values.tolist()
