import numpy as np
import pandas as pd
import pytest
from sklearn.feature_extraction.text import TfidfTransformer
from sklearn.model_selection import StratifiedKFold, cross_val_predict, cross_val_score
from sklearn.naive_bayes import MultinomialNB
from sklearn.pipeline import make_pipeline
from sklearn.svm import LinearSVC

import spacy_litkit as litkit
from spacy_litkit.classify import Costs, TermCounter, compare, evaluate, recipe, train

FOLDS = StratifiedKFold(5, shuffle=True, random_state=42)
SST2 = "distilbert/distilbert-base-uncased-finetuned-sst-2-english"


@pytest.fixture(scope="module")
def noisy(examples):
    return examples(each=40, noise=0.5)


@pytest.mark.parametrize(
    "model",
    [
        recipe(),
        recipe("tfidf-logistic", max_features=25, min_df=2),
        make_pipeline(TermCounter(), TfidfTransformer(), MultinomialNB()),
    ],
)
def test_counting_once_equals_refitting_everything_on_each_fold(noisy, model):
    evaluation = evaluate(*noisy, model)
    refitted = cross_val_predict(model, *noisy, cv=FOLDS, method="predict_proba")
    np.testing.assert_allclose(evaluation.predictions[["p_farm", "p_sea"]], refitted, atol=1e-6)


def test_scores_and_tables(noisy):
    evaluation = evaluate(*noisy)
    scores = cross_val_score(recipe(), *noisy, cv=FOLDS, scoring="f1_macro")
    assert (evaluation.macro_f1, evaluation.macro_f1_std) == pytest.approx(
        (scores.mean(), scores.std())
    )
    predictions, confusion = evaluation.predictions, evaluation.confusion
    assert list(predictions["label"]) == noisy[1]
    missed = len(predictions.query("label == 'sea' and predicted == 'farm'"))
    assert confusion.loc["sea", "farm"] == missed > 0
    sea = evaluation.by_class.set_index("label").loc["sea"]
    assert sea["recall"] == pytest.approx(1 - missed / 40)
    assert sea["precision"] == pytest.approx((40 - missed) / confusion["sea"].sum())


def test_a_single_split_is_stratified(noisy):
    assert list(evaluate(*noisy, test_size=0.25).by_class["support"]) == [10, 10]


def test_a_group_is_never_on_both_sides():
    books = [f"book{'abcdefghij'[number // 6]}" for number in range(60)]
    labels = [number // 6 % 2 for number in range(60)]
    # Only the book's own name gives a text's label away.
    assert evaluate(books, labels).accuracy == 1
    grouped = evaluate(books, labels, groups=books)
    assert grouped.accuracy <= 0.6
    assert (grouped.predictions.groupby(np.array(books))["fold"].nunique() == 1).all()
    assert len(evaluate(books, labels, groups=books, test_size=0.2).predictions) == 12


@pytest.mark.parametrize(
    "labels", [(2, 1, 0), (True, False), (0.5, 1.5), (("a", 1), ("b", 2)), ("x", 3, 0.5)]
)
def test_labels_of_any_type(examples, labels):
    texts, given = examples(labels, each=10)
    evaluation = evaluate(texts, given, folds=2)
    assert evaluation.accuracy > 0.8
    assert set(evaluation.confusion.index) == set(evaluation.by_class["label"]) == set(labels)
    assert list(train(texts, given).predict(texts)["predicted"]) == given


def test_a_model_without_probabilities_is_scored_but_has_no_threshold(examples):
    evaluation = evaluate(*examples(), make_pipeline(TermCounter(), LinearSVC()))
    assert evaluation.macro_f1 > 0.9
    with pytest.raises(litkit.LitkitError, match="no probabilities"):
        Costs("sea").curve(evaluation)


@pytest.mark.parametrize(("miss", "false_alarm"), [(1, 1), (10, 1), (1, 10), (1, 1000)])
def test_no_threshold_costs_less_than_the_one_chosen(noisy, miss, false_alarm):
    costs, evaluation = Costs("farm", miss=miss, false_alarm=false_alarm), evaluate(*noisy)
    wanted, probability = np.array(noisy[1]) == "farm", evaluation.predictions["p_farm"]

    def cost(threshold):
        flagged = probability >= threshold
        return miss * (wanted & ~flagged).sum() + false_alarm * (flagged & ~wanted).sum()

    threshold, curve = costs.threshold(evaluation), costs.curve(evaluation)
    assert cost(threshold) == min(map(cost, [*probability, 2]))
    assert list(curve["cost"]) == list(map(cost, curve["threshold"]))

    classifier = train(*noisy, costs=costs)
    assert classifier.threshold == threshold
    table = classifier.predict(["sail", "hay", "cold", "the barn", "old tide"])
    assert list(table["predicted"] == "farm") == list(table["p_farm"] >= threshold)


def test_compare_scores_each_model_and_range_as_evaluate_does(noisy):
    table = compare(*noisy, ["nb-logistic", "tfidf-nb"], ngram_ranges=[(1, 1), (1, 2)], folds=2)
    assert len(table) == 4 and table["macro_f1"].is_monotonic_decreasing
    alone = evaluate(*noisy, recipe("tfidf-nb", ngram_range=(1, 1)), folds=2)
    assert table.set_index(["model", "ngrams"]).loc["tfidf-nb", "1-1"].to_dict() == alone.summary()


@pytest.mark.torch
@pytest.mark.parametrize(("labels", "positive"), [(["pos", "neg"], None), (["a", "b"], "a")])
def test_compare_against_a_transformer(labels, positive):
    texts = ["A joy.", "Dreadful.", "I loved it.", "So dull.", "Superb!", "A waste of time."]
    table = compare(texts, labels * 3, ["tfidf-nb"], transformer=SST2, positive=positive, folds=3)
    assert table.loc[0, ["model", "macro_f1"]].tolist() == [SST2, 1]


@pytest.mark.parametrize(
    ("texts", "labels", "options", "cause"),
    [
        ("abcd", "xxxx", {}, "only one class, 'x'"),
        ("", "", {}, "no examples"),
        ("abcdefg", "xxxxxyy", {}, "'y' has too few examples for 5 folds: 2"),
        ("abcd", "xxyy", {"test_size": 0.2}, "too few examples"),
        ("abcd", "xxyy", {"folds": 1}, "at least 2 folds"),
        ("ab d", "xxyy", {}, "empty at index 2"),
        ("abcd", "xxy", {}, "4 texts but 3 labels"),
        ("abcd", ["x", None, "y", np.nan], {}, "missing at index 1, 3"),
        ("ab" * 15, range(30), {}, "30 different labels"),
        ("abcd", [1, "1", 1, "1"], {}, "differ only in type"),
        ("abcd", "xxyy", {"groups": "gggg", "folds": 2}, "too few groups"),
        ("abcd", "xxyy", {"groups": "gghi", "folds": 2}, "'x' is held out at once"),
    ],
)
def test_bad_data_names_its_cause(texts, labels, options, cause):
    with pytest.raises(litkit.LitkitError, match=cause):
        evaluate(list(texts), list(labels), **options)


@pytest.mark.parametrize(
    ("name", "floor", "tutorial"),
    [("sentence_polarity", 0.79, 0.757), ("movie_reviews", 0.89, 0.864)],
)
def test_the_default_beats_the_tutorial_on_real_reviews(data, name, floor, tutorial):
    reviews = litkit.classify.read_examples(data / f"reviews/{name}.csv")
    assert evaluate(reviews["text"], reviews["label"]).macro_f1 >= floor
    plain = evaluate(reviews["text"], reviews["label"], "tfidf-logistic")
    assert plain.macro_f1 == pytest.approx(tutorial, abs=0.005)


def test_a_small_class_is_not_swamped(data):
    reviews = pd.read_csv(data / "reviews/movie_reviews.csv")
    reviews = reviews.drop(reviews.query("label == 'pos'").index[250:])
    by_class = evaluate(reviews["text"], reviews["label"], test_size=0.2).by_class
    assert by_class["recall"].min() > 0.4
