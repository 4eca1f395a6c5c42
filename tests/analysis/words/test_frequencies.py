import pytest
from pytest import approx
from spacy.tokens import Doc
from spacy.vocab import Vocab

import spacy_litkit as litkit


def test_known_frequencies(great_expectations, every_word, counts):
    found = counts(litkit.frequencies(great_expectations, words=every_word, top=2))
    assert found == approx({"the": 8119, "and": 6956}, rel=0.05)


def test_ties_are_alphabetical_and_shares_are_of_the_whole(plain, every_word):
    table = litkit.frequencies(plain("Sky sea, sun SUN ant."), words=every_word, top=3)
    assert table.values.tolist() == [
        ["sun", 2, 1, 0.4, 0.4],
        ["ant", 1, 2, 0.2, 0.6],
        ["sea", 1, 3, 0.2, 0.8],
    ]


def test_each_group_has_its_own_curve(story):
    chapters = litkit.frequencies(story, by="chapter").groupby("chapter")
    assert chapters["rank"].first().tolist() == [1] * 4
    assert chapters["cumulative"].last().tolist() == approx([1] * 4)


def test_parts_of_speech(every_word):
    doc = Doc(Vocab(), words=["light"] * 3, pos=["ADJ", "NOUN", "NOUN"], tags=["JJ", "NN", "NNS"])
    table = litkit.frequencies(doc, words=every_word, with_pos=True)
    assert table[["pos", "count"]].values.tolist() == [["NOUN", 2], ["ADJ", 1]]
    assert litkit.tag_counts(doc)["tag"].tolist() == ["NOUN", "ADJ"]
    assert litkit.tag_counts(doc, penn=True)["tag"].tolist() == ["JJ", "NN", "NNS"]


def test_the_funnel(plain):
    words = litkit.WordFilter(form="stem", min_length=3)
    assert litkit.funnel(plain("The cats,\nthe cat, an ox."), words=words).values.tolist() == [
        ["tokens", 9, 8],
        ["punctuation", 6, 6],
        ["case", 6, 5],
        ["length", 4, 3],
        ["stop words", 2, 2],
        ["stem", 2, 1],
    ]


def test_known_funnel(great_expectations):
    left = litkit.funnel(great_expectations).set_index("stage")["tokens"]
    assert left["punctuation"] == approx(187_000, rel=0.05)
    assert left.iloc[-1] == litkit.frequencies(great_expectations)["count"].sum()


def test_terms_point_into_the_source(story):
    table, source = litkit.terms(story, words=litkit.WordFilter(form="text")), litkit.sample()
    spelled = [source[a:b].replace("’", "'") for a, b in table[["start", "end"]].values]
    assert spelled == table["term"].tolist()


def test_entities_stand_beside_proper_nouns():
    doc = Doc(
        Vocab(),
        words=["Mr.", "Ash", "met", "Ash", "'s", "son", "in", "New", "York"],
        pos=["PROPN", "PROPN", "VERB", "PROPN", "PART", "NOUN", "ADP", "PROPN", "PROPN"],
        ents=["O", "B-PERSON", "O", "B-GPE", "I-GPE", "O", "O", "B-GPE", "I-GPE"],
    )
    assert litkit.named_entities(doc).values.tolist() == [["Ash", 1, 1, 2], ["New York", 0, 1, 1]]
    for nothing in (doc[2:3], []):
        assert litkit.named_entities(nothing).dtypes.equals(litkit.named_entities(doc).dtypes)


def test_entities_come_from_en_core_web_sm(story):
    doc = litkit.load("en_core_web_sm")("Mr. Hale sailed from London to Paris.")
    names = litkit.named_entities(doc, by="chapter").set_index("term")
    assert names["place"].to_dict() == {"Hale": 0, "London": 1, "Paris": 1}
    with pytest.raises(litkit.MissingAnnotationError, match="litkit_model"):
        litkit.named_entities(story)
