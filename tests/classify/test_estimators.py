from collections import Counter

import numpy as np
import pytest
import spacy
from hypothesis import given
from hypothesis import strategies as st
from sklearn.base import clone
from sklearn.feature_extraction.text import CountVectorizer
from sklearn.model_selection import GridSearchCV, cross_val_score
from sklearn.pipeline import make_pipeline

import spacy_litkit as litkit
from spacy_litkit.classify import FrequencyLimits, TermCounter, recipe

RAW = "“I don’t like\nthe mice--they’re _very_ odd,” said Capt. Reed.\n\nHe ran."
PIECES = ["no", "Cat", "n't", "’s", " ", " ", "\n", "\n\n", "--", "“", '"', ".", ",", "(", "Mr."]
messy_texts = st.lists(st.sampled_from(PIECES), max_size=12).map("".join).map("a ".__add__)
plain_texts = st.lists(st.sampled_from(["ab", "cd", "ef", "gh"]), max_size=8).map(" ".join)


def counted(texts, **settings):
    counter = TermCounter(**settings)
    matrix = counter.fit_transform(texts).toarray()
    names = counter.get_feature_names_out()
    return [+Counter(dict(zip(names, row, strict=True))) for row in matrix]


def test_negations_and_punctuation_count_by_default():
    (counts,) = counted(["It isn’t good, not good!"])
    assert counts["good"] == 2
    assert {"n't good", "not good", "good !"} <= set(counts)


def test_an_accent_is_one_term_however_it_is_encoded():
    assert counted(["cafe\u0301"]) == [{"café": 1}]


def test_the_tutorial_recipe_drops_function_words_but_not_negations():
    counter = recipe("tfidf-logistic", ngram_range=(1, 1))["terms"].fit(["It is not a good film."])
    assert set(counter.get_feature_names_out()) == {"not", "good", "film"}


@pytest.mark.parametrize("form", ["text", "lower", "stem", "lemma"])
def test_strings_and_docs_of_any_pipeline_give_the_same_features(nlp, form):
    plain = spacy.blank("en")(RAW)
    texts = [RAW, nlp(RAW), plain, plain[:]]
    first, *others = counted(texts, words=litkit.WordFilter(form=form, keep_negations=True))
    assert others == [first] * 3
    assert ("mouse" if form == "lemma" else "mice") in first


@given(st.lists(messy_texts, min_size=1, max_size=4))
def test_a_texts_features_do_not_depend_on_the_other_texts(texts):
    assert counted(texts) == [counted([text])[0] for text in texts]


@given(st.lists(plain_texts, max_size=4), st.sampled_from([(1, 1), (1, 2), (2, 3), (1, 4)]))
def test_counts_equal_scikit_learns(texts, ngram_range):
    ours, theirs = TermCounter(ngram_range=ngram_range), CountVectorizer(ngram_range=ngram_range)
    known = ["ab cd ab ef", *texts[:2]]
    order = np.argsort(ours.fit(known).get_feature_names_out())
    assert list(ours.get_feature_names_out()[order]) == list(
        theirs.fit(known).get_feature_names_out()
    )
    texts = [*texts, ""]
    assert (ours.transform(texts)[:, order] != theirs.transform(texts)).nnz == 0


@pytest.mark.parametrize(
    ("limits", "kept"),
    [({"min_df": 2}, "ab cd"), ({"max_df": 0.9}, "cd ef"), ({"max_features": 1}, "ef")],
)
def test_frequency_limits(limits, kept):
    steps = make_pipeline(TermCounter(ngram_range=(1, 1)), FrequencyLimits(**limits))
    steps.fit(["ab cd", "ab cd", "ab ef ef ef ef"])
    assert sorted(steps.get_feature_names_out()) == kept.split()


def test_a_recipe_works_in_scikit_learns_searches_in_two_processes(examples):
    texts, labels = examples()
    docs = list(spacy.blank("en").pipe(texts))
    assert cross_val_score(clone(recipe()), docs, labels, cv=2, n_jobs=2).min() > 0.9
    grid = {"terms__ngram_range": [(1, 1), (4, 4)], "model__C": [1.0]}
    search = GridSearchCV(recipe(), grid, cv=2, n_jobs=2).fit(texts, labels)
    assert search.best_params_["terms__ngram_range"] == (1, 1)
    tuned = litkit.classify.train(texts, labels, search.best_estimator_)
    assert list(tuned.predict(["A gull on the mast."])["predicted"]) == ["sea"]


@pytest.mark.parametrize(
    ("call", "cause"),
    [
        (lambda: TermCounter().fit("one text"), "Put a single text in a list"),
        (lambda: TermCounter().fit(["a", None]), "index 1 is None"),
        (lambda: TermCounter().fit([""]), "no terms"),
        (lambda: TermCounter(ngram_range=(2, 1)).fit(["a b"]), "n-gram range"),
        (lambda: recipe("forest"), "Choose from nb-logistic"),
        (lambda: recipe(depth=3), "no setting depth"),
        (lambda: recipe(min_df=3).fit(["a", "b"], [0, 1]), "Lower min_df"),
    ],
)
def test_bad_input_names_its_cause(call, cause):
    with pytest.raises(litkit.LitkitError, match=cause):
        call()
