import pickle
from importlib.resources import files

import numpy as np
import pytest
import spacy

import spacy_litkit as litkit
from spacy_litkit.errors import LitkitError
from tests.support import blank_with

BUNDLED = files("spacy_litkit.inference.grammar") / "tagger.npz"


@pytest.fixture(scope="module")
def alone():
    return blank_with("tagger")


def tags(doc):
    return " ".join(token.tag_ for token in doc if not token.is_space)


def classes(doc):
    return " ".join(token.pos_ for token in doc)


def test_penn_tags(alone):
    doc = alone('"I saw the saw," said Meg\'s older sisters.')
    assert tags(doc) == "`` PRP VBD DT NN , '' VBD NNP POS JJR NNS ."


@pytest.mark.parametrize(
    ("text", "wanted"),
    [
        ("She had left because he had a plan.", "PRON AUX VERB SCONJ PRON VERB DET NOUN PUNCT"),
        ("I know that he took that book.", "PRON VERB SCONJ PRON VERB DET NOUN PUNCT"),
        ("Where is it?", "ADV AUX PRON PUNCT"),
        ("then mr. hale went to london .", "ADV PROPN PUNCT PROPN VERB ADP PROPN PUNCT"),
        ("He rebooted the laptops.", "PRON VERB DET NOUN PUNCT"),
    ],
)
def test_universal_parts_of_speech(alone, text, wanted):
    assert classes(alone(text)) == wanted


def test_typography_and_line_breaks_change_no_tag(alone):
    raw = alone("“I don’t\nlike  the boys’\n  boat -- it’s old,” she said.")
    assert tags(raw) == tags(alone("\"I don't like the boys' boat — it's old,\" she said."))
    assert {(token.tag_, token.pos_) for token in raw if token.is_space} == {("_SP", "SPACE")}
    assert tags(alone(" \n")) == ""


def test_the_rest_of_the_book_shows_what_is_a_name(alone):
    sentence = "Biscuits came in."
    assert alone(sentence + " We ate the biscuits." * 3)[0].pos_ == "NOUN"
    assert alone(sentence + " We spoke to Biscuits." * 8)[0].pos_ == "PROPN"


def test_tags_do_not_depend_on_where_blocks_end(alone):
    sentence = "The old miller quickly sold his grey horse."
    doc = alone(" ".join([sentence] * 500))
    assert tags(doc) == " ".join([tags(alone(sentence))] * 500)


def test_it_mostly_agrees_with_a_stock_model_on_an_unseen_story(nlp):
    ours, theirs = nlp(litkit.sample()), litkit.load("en_core_web_sm")(litkit.sample())
    assert np.mean(ours.to_array("TAG") == theirs.to_array("TAG")) > 0.95


def test_the_bundled_weights_are_small():
    assert len(BUNDLED.read_bytes()) < 5_000_000


def changed_weights(path, **changes):
    with BUNDLED.open("rb") as file, np.load(file) as arrays:
        np.savez(path, **{**arrays, **{key: f(arrays[key]) for key, f in changes.items()}})
    return str(path)


def test_own_weights_travel_with_the_pipeline(tmp_path):
    path = tmp_path / "own.npz"
    weights = changed_weights(path, labels=lambda old: np.where(old == "NN", "N", old))
    nlp = blank_with("tagger", weights=weights)
    nlp.to_disk(tmp_path / "saved")
    pickled, data = pickle.dumps(nlp), nlp.to_bytes()
    path.unlink()
    from_bytes = blank_with("tagger").from_bytes(data)
    for copy in (spacy.load(tmp_path / "saved"), pickle.loads(pickled), from_bytes):
        assert tags(copy("the horse")) == "DT N"


def test_bad_weights_are_explained(tmp_path):
    with pytest.raises(LitkitError, match="no file"):
        blank_with("tagger", weights=str(tmp_path / "absent.npz"))("Hello")
    (tmp_path / "notes.txt").write_text("not weights")
    with pytest.raises(LitkitError, match="holds no tagger weights"):
        blank_with("tagger", weights=str(tmp_path / "notes.txt"))("Hello")
    newer = changed_weights(tmp_path / "new.npz", format=lambda _: 99)
    with pytest.raises(LitkitError, match="format 99"):
        blank_with("tagger", weights=newer)("Hello")


@pytest.mark.parametrize("had_its_own", [True, False])
def test_weights_that_are_set_on_loading_replace_the_saved_ones(tmp_path, had_its_own):
    old = changed_weights(tmp_path / "old.npz") if had_its_own else None
    new = changed_weights(tmp_path / "new.npz", labels=lambda tag: np.where(tag == "NN", "N", tag))
    blank_with("tagger", weights=old).to_disk(tmp_path / "saved")
    nlp = spacy.load(tmp_path / "saved", config={"components.litkit_tagger.weights": new})
    assert tags(nlp("the horse")) == "DT N"
