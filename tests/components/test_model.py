from itertools import pairwise

import pytest
import spacy

import spacy_litkit as litkit
from spacy_litkit.errors import LitkitError
from spacy_litkit.inference.grammar.chunks import chunk_bounds
from tests.support import blank_with

PARAGRAPHS = [
    "Mary Hale went to London on Monday. She didn't stay, because nothing was ready.\n\n",
    "There is a mill near Paris that John Reed had bought. He has sold it.",
]
TEXT = "".join(PARAGRAPHS)


def chunked(**config):
    return blank_with("model", **{"chunk_size": 20, **config})


@pytest.fixture(scope="module")
def stock():
    return spacy.load("en_core_web_sm")


def described(*docs):
    return [
        (
            token.tag_,
            token.pos_,
            token.ent_iob_,
            token.ent_type_,
            token.dep_,
            token.head.i - token.i,
        )
        for doc in docs
        for token in doc
    ]


def test_results_are_the_models_own(stock):
    nlp = chunked()
    wanted = described(*stock.pipe(PARAGRAPHS, disable=["parser"]))
    assert described(nlp(TEXT)) == wanted
    assert described(nlp(TEXT.replace("'", "’"))) == wanted
    assert "London" in [entity.text for entity in nlp(TEXT).ents]


def test_the_parse_is_written_back(stock):
    assert described(chunked(parse=True)(TEXT)) == described(*stock.pipe(PARAGRAPHS))


def test_the_parse_keeps_our_sentences_and_entities_can_be_left_out():
    nlp = chunked(parse=True, entities=False)
    nlp.add_pipe("litkit_sentencizer", first=True)
    doc = nlp("Mary came I saw her; she left the dog barked. It rained.")
    assert [len(sentence) for sentence in doc.sents] == [12, 3]
    assert not doc.ents


def test_earlier_entities_are_kept():
    nlp = chunked()
    nlp.add_pipe("entity_ruler", first=True).add_patterns([{"label": "HOME", "pattern": "mill"}])
    assert {"HOME", "GPE"} <= {entity.label_ for entity in nlp(TEXT).ents}


@pytest.mark.parametrize(
    ("text", "size", "wanted"),
    [
        ("Go. Sit.\n\nRun. Eat.", 8, ["Go. Sit.\n\n", "Run. Eat."]),
        ("Go. Sit. Run on.", 5, ["Go. Sit.", "Run on."]),
        ("a b c d e", 2, ["a b", "c d", "e"]),
    ],
)
def test_cuts_fall_at_the_widest_break(stock, text, size, wanted):
    doc = stock.make_doc(text)
    assert [doc[start:end].text for start, end in pairwise(chunk_bounds(doc, size))] == wanted


def test_a_missing_model_gives_the_install_command():
    with pytest.raises(LitkitError, match="python -m spacy download en_core_web_absent"):
        litkit.load("en_core_web_sm", settings={"litkit_model": {"model": "en_core_web_absent"}})


def test_chunk_size_is_checked():
    with pytest.raises(LitkitError, match="chunk_size"):
        chunked(chunk_size=0)
