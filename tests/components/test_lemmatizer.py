import pytest
from spacy.tokens import Doc

import spacy_litkit as litkit
from spacy_litkit.errors import LitkitError
from tests.support import blank_with

WORDS = """
    mice NNS NOUN mouse, wolves NNS NOUN wolf, studies NNS NOUN study, leaves NNS NOUN leaf,
    crosses NNS NOUN cross, news NN NOUN news, clothes NNS NOUN clothes, saw NN NOUN saw,
    saw VBD VERB see, found VB VERB found, found VBD VERB find, called VBD VERB call,
    Ran VBD VERB run, hoped VBD VERB hope, hopped VBD VERB hop, singing VBG VERB sing,
    dying VBG VERB die, knoweth VBZ VERB know, hath VBZ AUX have, runnin VBG VERB run,
    unfriended VBD VERB unfriend, vlogging VBG VERB vlog, gamified VBN VERB gamify,
    better JJR ADJ good, better RBR ADV well, louder RBR ADV loud, happiest JJS ADJ happy,
    ’s VBZ AUX be, ’s POS PART 's, ’d MD AUX would, ’d VBD AUX have, n’t RB PART not,
    wo MD AUX will, me PRP PRON I, her PRP PRON she, her PRP$ PRON her, An DT DET a,
    Russians NNPS PROPN Russian, Evans NNP PROPN Evans, Browns NNPS PROPN Browns
"""


@pytest.fixture(scope="module")
def alone():
    return blank_with("lemmatizer")


def lemmas(doc):
    return [token.lemma_ for token in doc]


@pytest.mark.parametrize(("word", "tag", "pos", "lemma"), [row.split() for row in WORDS.split(",")])
def test_lemma_of_a_tagged_word(alone, word, tag, pos, lemma):
    assert lemmas(alone(Doc(alone.vocab, [word], tags=[tag], pos=[pos]))) == [lemma]


def test_pos_alone_is_enough(alone):
    doc = Doc(alone.vocab, ["mice", "saw", "boss", "eyes"], pos=["NOUN", "VERB", "NOUN", "NOUN"])
    assert lemmas(alone(doc)) == ["mouse", "see", "boss", "eye"]


def test_lemmas_from_raw_text(nlp):
    doc = nlp("Wolves howled. She saw the mice and ran. Her studies are better.")
    assert " ".join(lemmas(doc)) == "wolf howl . she see the mouse and run . her study be good ."


@pytest.mark.parametrize("name", ["Jaggers", "JAGGERS", "Wickens", "Manning"])
@pytest.mark.parametrize(
    "text", ["{} laughed.", "I met {}.", "{}’s clerk came.", "“{}!” he cried."]
)
def test_names_stay_whole(nlp, name, text):
    assert name in lemmas(nlp(text.format(name)))


def mistagged(nlp, text):
    words = text.split()
    return nlp(Doc(nlp.vocab, words, tags=["NNS"] * len(words), pos=["NOUN"] * len(words)))


def test_the_books_capitals_overrule_the_tagger(alone):
    assert lemmas(mistagged(alone, "Banks . BANKS met Banks"))[::2] == ["Banks", "BANKS", "Banks"]
    assert lemmas(mistagged(alone, "Banks . banks met Banks"))[::2] == ["bank"] * 3


def test_names_can_be_treated_as_nouns():
    nlp = blank_with("lemmatizer", protect_names=False)
    assert lemmas(nlp(Doc(nlp.vocab, ["Banks"], tags=["NNP"], pos=["PROPN"]))) == ["bank"]


def test_it_asks_for_a_tagger(alone):
    with pytest.raises(LitkitError, match="litkit_tagger"):
        alone("The mice ran.")


def test_a_novel_keeps_its_names(great_expectations):
    found = set(litkit.table(great_expectations, "tokens").lemma)
    assert "Jaggers" in found
    assert "jagger" not in found
