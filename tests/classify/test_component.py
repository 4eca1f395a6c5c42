import pickle
import shutil
import subprocess
import sys

import pytest
import spacy
from spacy.cli.package import package

import spacy_litkit as litkit

RAW = "“The tide--it’s\nat the _harbour_,” he said."


def with_classifier(nlp, model_file):
    nlp.add_pipe("litkit_classifier", config={"model": str(model_file)})
    return nlp


@pytest.fixture(scope="module")
def cats(classifier):
    return dict(zip(["farm", "sea"], classifier.predict_proba([RAW])[0], strict=True))


@pytest.mark.parametrize("base", [lambda: spacy.blank("en"), litkit.load])
def test_any_pipeline_gives_the_probabilities_of_the_string(base, model_file, cats):
    nlp = with_classifier(base(), model_file)
    doc = nlp(RAW)
    assert doc.cats == cats and cats["sea"] > 0.5
    assert nlp.get_pipe("litkit_classifier").explain(doc)["term"][0] in {"tide", "harbour"}


@pytest.mark.parametrize("n_process", [1, 2])
def test_batches_keep_order_and_context(model_file, n_process):
    nlp = with_classifier(spacy.blank("en"), model_file)
    texts = [RAW, "", "Hay.", "barn " * 60_000, "gull", "wheat", "mast"]
    pairs = zip(texts, texts, strict=True)
    results = list(nlp.pipe(pairs, as_tuples=True, batch_size=4, n_process=n_process))
    assert [text for _, text in results] == texts
    assert [doc.cats for doc, _ in results] == [pytest.approx(nlp(text).cats) for text in texts]


def test_a_saved_pipeline_holds_its_own_model(model_file, cats, tmp_path):
    copy = shutil.copy(model_file, tmp_path / "gone.npz")
    nlp = with_classifier(spacy.blank("en"), copy)
    copy.unlink()
    nlp.to_disk(tmp_path / "pipeline")
    loaded = spacy.load(tmp_path / "pipeline")
    assert loaded.pipe_labels == {"litkit_classifier": ["farm", "sea"]}
    from_bytes = with_classifier(spacy.blank("en"), copy).from_bytes(nlp.to_bytes())
    for other in (loaded, from_bytes, pickle.loads(pickle.dumps(nlp))):
        assert other(RAW).cats == cats


def test_a_model_that_is_set_on_loading_replaces_the_saved_one(model_file, tmp_path):
    with_classifier(spacy.blank("en"), model_file).to_disk(tmp_path / "pipeline")
    other = litkit.classify.train(["up high", "down low"] * 5, ["up", "down"] * 5)
    litkit.classify.save(other, tmp_path / "new.npz")
    config = {"components.litkit_classifier.model": str(tmp_path / "new.npz")}
    assert set(spacy.load(tmp_path / "pipeline", config=config)(RAW).cats) == {"up", "down"}


def test_a_packaged_pipeline_predicts_without_scikit_learn(classifier, cats, tmp_path):
    nlp = spacy.blank("en")
    nlp.add_pipe("litkit_classifier").classifier = classifier
    nlp.to_disk(tmp_path / "pipeline")
    package(tmp_path / "pipeline", tmp_path, name="topics", version="1.0.0", create_sdist=False)
    folder = tmp_path / "en_topics-1.0.0"
    assert "spacy-litkit" in (folder / "meta.json").read_text().replace("_", "-")
    shutil.copy(folder / "meta.json", folder / "en_topics")  # as building the wheel would
    script = (
        "import sys, en_topics; "
        f"print(en_topics.load()({RAW!a}).cats['sea'], 'sklearn' in sys.modules)"
    )
    output = subprocess.check_output([sys.executable, "-c", script], cwd=folder, text=True)
    assert output.split() == [str(cats["sea"]), "False"]


@pytest.mark.parametrize(("model", "cause"), [(None, "has no model"), ("no.npz", "no model file")])
def test_a_missing_model_is_named(model, cause):
    nlp = spacy.blank("en")
    nlp.add_pipe("litkit_classifier", config={"model": model})
    with pytest.raises(litkit.LitkitError, match=cause):
        nlp("Text.")
