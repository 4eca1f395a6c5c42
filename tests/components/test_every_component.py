"""What holds for all components alike: they stand alone, and their results survive any journey."""

import pickle
import subprocess
import sys

import pytest
import spacy
from pandas.testing import assert_frame_equal
from spacy.tokens import DocBin

import spacy_litkit as litkit
from spacy_litkit.analysis.tables import TABLES
from tests.support import blank_with

# Each component with the fewest others that it needs on a blank pipeline.
NEEDS = {
    "cleaner": [],
    "chapters": [],
    "sentencizer": [],
    "tagger": [],
    "lemmatizer": ["tagger"],
    "quotes": [],
    "characters": ["sentencizer"],
    "speakers": ["sentencizer", "quotes", "characters"],
    "cooccurrence": ["sentencizer", "characters"],
    "vader": ["sentencizer"],
}
RESULTS = {
    "chapters": "chapters",
    "quotes": "quotes",
    "characters": "characters",
    "speakers": "quotes",
    "cooccurrence": "edges",
    "vader": "sentences",
}


def assert_same_tables(doc, expected):
    for name in TABLES:
        assert_frame_equal(litkit.table(doc, name), litkit.table(expected, name), obj=name)


@pytest.mark.parametrize("name", NEEDS)
def test_works_with_only_what_it_needs(name):
    nlp = blank_with(*NEEDS[name], name)
    assert len(nlp("")) == 0
    assert nlp("Hello").text == "Hello"
    assert not nlp(" \n\n ").text.strip()
    assert len(litkit.table(nlp(litkit.sample()), RESULTS.get(name, "tokens"))) >= 4


@pytest.mark.parametrize("name", NEEDS)
def test_works_on_en_core_web_sm(name):
    nlp = spacy.load("en_core_web_sm")
    for needed in [*NEEDS[name], name]:
        if needed in ("cleaner", "sentencizer") and needed == name:
            nlp.add_pipe(f"litkit_{needed}", first=True)
        elif needed == name or needed not in ("sentencizer", "tagger"):
            nlp.add_pipe(f"litkit_{needed}")
    assert len(nlp("")) == 0
    assert len(litkit.table(nlp(litkit.sample()), RESULTS.get(name, "tokens"))) >= 4


def test_all_take_a_whole_novel_without_the_cleaner(data):
    text = litkit.read(data / "gutenberg/great-expectations-1400.txt")
    assert len(text) > spacy.blank("en").max_length
    doc = blank_with(*list(NEEDS)[1:])(text)
    assert doc.text == text
    assert len(litkit.table(doc, "chapters")) == 59
    assert "Joe" in set(litkit.table(doc, "characters").character[:5])


def test_add_pipe_needs_no_import_and_unrelated_pipelines_stay_light():
    program = f"""
import sys, spacy
nlp = spacy.blank("en")
nlp.add_pipe("sentencizer")
print(sorted(name for name in sys.modules if name.startswith("spacy_litkit")))
nlp = spacy.blank("en")
for name in {list(NEEDS)}:
    nlp.add_pipe("litkit_" + name)
print(len(list(nlp("Mr. Hale came. He left.").sents)), "pandas" in sys.modules)
"""
    output = subprocess.check_output([sys.executable, "-c", program], text=True)
    assert output.splitlines() == ["['spacy_litkit', 'spacy_litkit.factories']", "2 False"]


@pytest.mark.parametrize(
    ("names", "advice"),
    [
        (["lemmatizer"], "Add litkit_tagger"),
        (["vader"], "Add litkit_sentencizer"),
        (["cooccurrence"], "Add litkit_characters"),
        (["sentencizer", "characters", "speakers"], "Add litkit_quotes"),
        (["sentencizer", "cooccurrence", "characters"], "after litkit_characters"),
        (["sentencizer", "vader", "characters"], "after litkit_characters"),
        (["sentencizer", "characters", "chapters"], "after litkit_chapters"),
        (["sentencizer", "cleaner"], "litkit_cleaner"),
    ],
)
def test_says_what_to_add_or_move(names, advice):
    with pytest.raises(litkit.LitkitError, match=advice):
        blank_with(*names)(litkit.sample())


@pytest.mark.parametrize("text", ["", "Hello", " \n "])
def test_tiny_texts_give_tables_with_their_columns(nlp, story, text):
    doc = nlp(text)
    for name in TABLES:
        assert litkit.table(doc, name).dtypes.equals(litkit.table(story, name).dtypes), name


def test_survives_to_disk(nlp, story, tmp_path):
    nlp.to_disk(tmp_path)
    assert_same_tables(spacy.load(tmp_path)(litkit.sample()), story)


def test_survives_pickle(nlp, story):
    assert_same_tables(pickle.loads(pickle.dumps(nlp))(litkit.sample()), story)
    assert_same_tables(pickle.loads(pickle.dumps(story)), story)


def test_survives_a_docbin_without_user_data(story):
    stored = DocBin().from_bytes(DocBin(docs=[story]).to_bytes())
    assert_same_tables(next(stored.get_docs(spacy.blank("en").vocab)), story)


@pytest.mark.parametrize("n_process", [1, 2])
@pytest.mark.parametrize("bundled", [True, False])
def test_survives_processes_and_keeps_contexts(nlp, n_process, bundled):
    pipeline = nlp if bundled else blank_with(*NEEDS)
    texts = [(litkit.sample(), "story"), ("", "empty"), ("Hello", "word")]
    results = list(pipeline.pipe(texts, as_tuples=True, n_process=n_process, batch_size=1))
    assert [context for _, context in results] == ["story", "empty", "word"]
    for (doc, _), (text, _) in zip(results, texts, strict=True):
        assert_same_tables(doc, pipeline(text))


def test_merging_tokens_afterwards_is_noticed(nlp):
    doc = nlp(litkit.sample())
    with doc.retokenize() as retokenizer:
        retokenizer.merge(doc[:2])
    with pytest.raises(litkit.LitkitError, match="merged or split"):
        litkit.table(doc, "mentions")
