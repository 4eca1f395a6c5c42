import pickle

import pytest
import spacy
from nltk.stem import PorterStemmer
from spacy.tokens import Doc
from spacy.vocab import Vocab

import spacy_litkit as litkit
from spacy_litkit import WordFilter

ROWS = """Mr. Mr. PROPN|Will Will PROPN|did do AUX|n’t not PART|name name VERB|the the DET
three three NUM|old old ADJ|Studies study NOUN|, , PUNCT|but but CCONJ|he he PRON|will will AUX
go go VERB"""


@pytest.fixture(scope="module")
def doc():
    words, lemmas, pos = zip(*map(str.split, ROWS.replace("\n", "|").split("|")), strict=True)
    return Doc(Vocab(), words=words, lemmas=lemmas, pos=list(pos))


@pytest.mark.parametrize(
    ("settings", "expected"),
    [
        ({}, "mr will name three old study go"),
        ({"form": "text"}, "Mr. name three old Studies go"),
        ({"form": "lower"}, "mr name three old studies go"),
        ({"form": "stem"}, "mr name three old studi go"),
        ({"keep_punctuation": True}, "mr will name three old study , go"),
        ({"keep_function_words": True}, "mr will do not name the three old study but he will go"),
        ({"keep_negations": True, "form": "lower"}, "mr n't name three old studies go"),
        ({"keep_negations": True, "pos": "verb", "min_length": 4}, "not name"),
        ({"keep_names": False}, "name three old study go"),
        ({"min_length": 4}, "mr will name three study"),
        ({"pos": ["ADJ", "NOUN"]}, "old study"),
        ({"stop_words": ["MR.", "study", "will"]}, "name three old go"),
        ({"stop_words": "studies"}, "mr will name three old go"),
        ({"stop_words": {"study"}, "form": "stem"}, "mr name three old go"),
    ],
)
def test_settings(doc, settings, expected):
    assert litkit.terms(doc, words=WordFilter(**settings))["term"].tolist() == expected.split()


def test_a_word_whose_lemma_is_a_function_word_is_dropped():
    doc = Doc(Vocab(), words=["wert", "lost", "sheep"], lemmas=["be", "lose", ""])
    assert WordFilter().terms(doc).lists() == [["lose", "sheep"]]


def test_many_docs_with_their_own_vocabularies():
    docs = [Doc(Vocab(), words=words) for words in (["Red", "sky"], [], ["the"], ["red", "sea"])]
    terms = WordFilter(form="lower").terms(docs)
    assert terms.strings == ["red", "sea", "sky"]
    assert terms.lists() == [["red", "sky"], [], [], ["red", "sea"]]


def test_stems_equal_nltk(alice):
    stem = PorterStemmer(PorterStemmer.ORIGINAL_ALGORITHM).stem
    words, stems = (WordFilter(form=form).terms(alice).lists()[0] for form in ("lower", "stem"))
    pairs = {pair for pair in zip(words, stems, strict=True) if len(pair[0]) > 2}
    assert len(pairs) > 2000
    assert pairs == {(word, stem(word)) for word, _ in pairs}


def test_only_what_the_settings_need_is_asked_for():
    doc = spacy.blank("en")("Red skies")
    assert WordFilter(form="stem").terms(doc).lists() == [["red", "ski"]]
    with pytest.raises(litkit.MissingAnnotationError, match="litkit_lemmatizer"):
        WordFilter().terms(doc)
    with pytest.raises(litkit.MissingAnnotationError, match="litkit_tagger"):
        WordFilter(form="lower", pos="ADJ").terms(doc)


def test_an_edited_lemma_is_seen():
    doc = Doc(Vocab(), words=["axes"], lemmas=["axe"])
    assert litkit.frequencies(doc)["term"].tolist() == ["axe"]
    doc[0].lemma_ = "axis"
    assert litkit.frequencies(doc)["term"].tolist() == ["axis"]


def test_a_filter_is_a_value():
    words = WordFilter(pos=["noun", "ADJ"], stop_words={"Say"})
    same = WordFilter(pos=("ADJ", "NOUN"), stop_words="say")
    assert {pickle.loads(pickle.dumps(words))} == {same}


@pytest.mark.parametrize("settings", [{"form": "root"}, {"pos": "JJ"}, {"min_length": -1}])
def test_bad_settings_are_refused(settings):
    with pytest.raises(litkit.LitkitError, match=str(*settings.values())):
        WordFilter(**settings)
