import io
import json

import numpy as np
import pandas as pd
import pytest
from sklearn.pipeline import make_pipeline
from sklearn.svm import LinearSVC

import spacy_litkit as litkit
from spacy_litkit.classify import Costs, TermCounter, load, recipe, save, train

NEW = ["The tide took the anchor, the old anchor.", "Hay in a barn.", "zzz", ""]


@pytest.mark.parametrize("labels", [("farm", "sea"), (1, 2, 3)])
@pytest.mark.parametrize("name", ["nb-logistic", "tfidf-logistic", "tfidf-nb"])
def test_saved_arrays_predict_as_the_pipeline_does(examples, tmp_path, name, labels):
    texts, given = examples(labels, noise=0.2)
    pipeline = recipe(name, max_features=60)
    save(train(texts, given, pipeline), tmp_path / "model.npz")
    loaded = load(tmp_path / "model.npz")
    assert loaded.classes == list(labels)
    expected = pipeline.fit(texts, given).predict_proba(NEW)
    np.testing.assert_allclose(loaded.predict_proba(NEW), expected, atol=1e-5)
    top = loaded.top_features(3)
    farm = {"plough", "barn", "harvest", "wheat", "cattle", "furrow", "hay", "orchard"}
    assert farm & set(top[top["label"] == labels[0]]["term"])
    assert not farm & set(top[top["label"] != labels[0]]["term"])


def test_the_filter_and_the_threshold_are_saved(examples, tmp_path):
    words = litkit.WordFilter(form="stem", stop_words=["gull"])
    trained = train(*examples(noise=0.4), recipe(words=words), costs=Costs("sea", miss=9))
    save(trained, tmp_path / "model.npz")
    loaded = load(tmp_path / "model.npz")
    assert (loaded.words, loaded.threshold) == (words, trained.threshold)
    pd.testing.assert_frame_equal(loaded.predict(NEW), trained.predict(NEW))


def test_predictions_keep_the_index_of_a_column(classifier):
    table = classifier.predict(pd.Series(NEW[:2], index=[7, 3]))
    assert table["predicted"].to_dict() == {7: "sea", 3: "farm"}
    assert list(classifier.predict([])) == list(table) == ["predicted", "p_farm", "p_sea"]


def test_an_explanation_adds_up_to_the_prediction(classifier):
    terms = classifier.explain(NEW[0], top=None)
    assert terms.loc[0, "label"] == "sea"
    assert terms.loc[0, "term"] in {"tide", "anchor"}
    against = classifier.explain(NEW[0], label="farm", top=None)
    (farm, sea), (farm_prior, sea_prior) = np.log(classifier.predict_proba([NEW[0], ""]))
    moved = terms["contribution"].sum() - against["contribution"].sum()
    assert moved == pytest.approx(sea - farm - (sea_prior - farm_prior))
    assert classifier.explain("zzz").empty


def test_a_stray_label_is_pointed_out(examples):
    texts, labels = examples()
    with pytest.warns(litkit.LitkitWarning, match="Only one text has the label 'see'"):
        train(texts, [*labels[:-1], "see"])


def test_a_pipeline_that_is_not_arrays_is_refused(examples):
    with pytest.raises(litkit.LitkitError, match="LinearSVC cannot be stored"):
        train(*examples(), make_pipeline(TermCounter(), LinearSVC()))


def rewritten(path, **changes):
    file = io.BytesIO()
    np.savez(file, **{**np.load(path, allow_pickle=False), **changes})
    return file.getvalue()


@pytest.mark.parametrize(
    ("damage", "cause"),
    [
        (lambda path: b"", "damaged"),
        (lambda path: b"text,label\n", "not a litkit classifier"),
        (lambda path: path.read_bytes()[:-40], "damaged"),
        (lambda path: rewritten(path, bias=np.zeros(5)), "damaged"),
        (lambda path: rewritten(path, bias=np.array([0.0, 0.0], object)), "damaged"),
        (lambda path: rewritten(path, header=json.dumps({"format": 2}).encode()), "newer"),
    ],
)
def test_a_bad_file_is_refused(model_file, tmp_path, damage, cause):
    (tmp_path / "bad.npz").write_bytes(damage(model_file))
    with pytest.raises(litkit.LitkitError, match=cause):
        load(tmp_path / "bad.npz")
