import io
import json

import numpy as np
import pandas as pd
import pytest

import spacy_litkit as litkit
from tests.support import invoke

WORDS = {"pos": ["fine", "lovely", "good"], "neg": ["dull", "not good", "poor"]}


def run(*arguments):
    return invoke(*arguments).stdout


@pytest.fixture
def reviews(tmp_path):
    rows = [
        (f"A {word} {thing}.", label, thing)
        for label, words in WORDS.items()
        for word in words
        for thing in ("book", "play", "tale", "poem", "film")
    ]
    pd.DataFrame(rows, columns=["text", "label", "kind"]).to_csv(tmp_path / "a.csv", index=False)
    return tmp_path / "a.csv"


def test_evaluate(reviews):
    result = json.loads(run("classify", "evaluate", reviews, "--format", "json"))
    assert result["macro_f1"] == 1
    assert (result["labels"], result["confusion"]) == (["neg", "pos"], [[15, 0], [0, 15]])
    options = ["--group-column", "Kind", "--positive", "neg", "--miss-cost", "3"]
    shown = run("classify", "evaluate", reviews, *options)
    assert "Macro F1 1.000" in shown and "misses 0" in shown
    table = pd.read_csv(io.StringIO(run("classify", "evaluate", reviews, "--format", "csv")))
    assert list(table["macro_f1"]) == list(table["recall"]) == [1, 1]


def test_train_and_predict(reviews, tmp_path):
    model = tmp_path / "models" / "model.npz"
    assert "lovely" in run("classify", "train", reviews, "--out", model, "--ngrams", "2")
    rows = json.loads(run("classify", "predict", model, reviews, "--format", "json"))
    assert [row["predicted"] for row in rows] == list(pd.read_csv(reviews)["label"])
    assert rows[0]["source"] == "line 2"
    options = ["--text", "=So dull", "--explain", "1", "--format", "csv"]
    (row,) = pd.read_csv(io.StringIO(run("classify", "predict", model, *options))).itertuples()
    assert (row.predicted, row.text) == ("neg", "'=So dull")
    assert row.terms.startswith("dull (+")


def test_compare(reviews):
    options = ["--model", "tfidf-nb", "--ngrams", "1", "--ngrams", "1-2", "--format", "json"]
    rows = json.loads(run("classify", "compare", reviews, *options))
    assert {(row["model"], row["ngrams"]) for row in rows} == {
        ("tfidf-nb", "1-1"),
        ("tfidf-nb", "1-2"),
    }


def test_training_replaces_a_model_and_no_other_file(reviews, tmp_path):
    np.savez(tmp_path / "mine.npz", counts=[1, 2])
    for file in (reviews, tmp_path / "mine.npz"):
        before = file.read_bytes()
        with pytest.raises(litkit.LitkitError, match="Give --out another path"):
            run("classify", "train", reviews, "--out", file)
        assert file.read_bytes() == before
    for column in ("label", "kind"):
        run("classify", "train", reviews, "--out", tmp_path / "m.npz", "--label-column", column)
    assert "poem" in litkit.classify.load(tmp_path / "m.npz").classes


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        (["--folds", "20"], "too few examples for 20 folds"),
        (["--label-column", "stars"], "no column 'stars'"),
        (["--miss-cost", "5"], "Costs need --positive"),
        (["--positive", "great"], "The classes are neg, pos"),
        (["--ngrams", "two"], "--ngrams takes"),
    ],
)
def test_a_bad_option_names_its_cause(reviews, options, cause):
    with pytest.raises(litkit.LitkitError, match=cause):
        run("classify", "evaluate", reviews, *options)


def test_authorship(tmp_path):
    texts = {"x/a.txt": "the of of of", "x/b.txt": "the the of of", "y/c.txt": "the the the of"}
    for name, text in texts.items():
        (tmp_path / "known" / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / "known" / name).write_text(text)
    (tmp_path / "new.txt").write_text("the the the the of")
    options = ["--measure", "burrows", "--format", "json"]
    tree = tmp_path / "tree.svg"
    distances = json.loads(run("authorship", tmp_path / "known", "--dendrogram", tree, *options))
    assert ">c</text>" in tree.read_text("utf-8")
    with pytest.raises(litkit.LitkitError, match="exists"):
        run("authorship", tmp_path / "known", "--dendrogram", tree)
    assert distances[0] == {"group": "a", "a": 0, "b": 1, "c": 2}
    output = run("authorship", tmp_path / "new.txt", "--known", tmp_path / "known", *options)
    assert [(row["group"], row["author"]) for row in json.loads(output)] == [("new", "y")]
