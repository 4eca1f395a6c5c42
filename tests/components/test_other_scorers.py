import pickle
import sys

import pytest
import spacy
from textblob import TextBlob

import spacy_litkit as litkit


def pipeline(*scorers, **settings):
    nlp = spacy.blank("en")
    nlp.add_pipe("sentencizer")
    for scorer in scorers:
        nlp.add_pipe(f"litkit_{scorer}", config=settings)
    return nlp


def test_textblob_stands_in_for_vader():
    doc = pipeline("textblob")("It was a very good day. The end was not happy. A door.")
    table = litkit.table(doc, "sentences")
    expected = [tuple(TextBlob(text).sentiment) for text in table.text]
    assert list(zip(table.polarity, table.subjectivity, strict=True)) == expected
    assert table.compound.equals(table.polarity)
    assert table.label.tolist() == ["positive", "negative", "neutral"]
    assert litkit.mean_sentiment(doc).subjectivity[0] == table.subjectivity.mean()


def test_textblob_reads_a_word_beside_a_dash():
    table = litkit.table(pipeline("textblob")("She was happy—yes."), "sentences")
    assert table.polarity[0] == TextBlob("She was happy, yes.").polarity > 0


def test_scorers_share_a_doc():
    nlp = pipeline("vader", "textblob")
    nlp.add_pipe("litkit_vader", name="stock", config={"mend": False})
    doc = nlp("I don’t love her.")
    row = litkit.table(doc, "sentences").iloc[0]
    assert row.compound < 0 < row.stock_compound
    assert row.textblob_subjectivity > 0
    assert litkit.sentence_sentiment(doc, scorer="stock").label[0] == "positive"
    with pytest.raises(litkit.LitkitError, match="only from vader, textblob, stock"):
        litkit.arc(doc, scorer="transformer")


@pytest.mark.parametrize(
    ("scorer", "module", "extra"),
    [("textblob", "textblob.sentiments", "textblob"), ("transformer", "torch", "transformers")],
)
def test_a_missing_extra_gives_the_install_command(monkeypatch, scorer, module, extra):
    monkeypatch.setitem(sys.modules, module, None)
    with pytest.raises(litkit.LitkitError, match=f"pip install .*{extra}$"):
        pipeline(scorer)


@pytest.mark.torch
class TestTransformer:
    TEXT = "I don’t love her at all. What a wonderful morning it was for all of us! How dull."

    @pytest.fixture(scope="class")
    @staticmethod
    def nlp():
        return pipeline("transformer")

    def test_it_stands_in_for_vader(self, nlp):
        table = litkit.table(nlp(self.TEXT), "sentences")
        assert table.label.tolist() == ["negative", "positive", "negative"]
        assert table.compound.tolist() == pytest.approx(list(table.pos - table.neg), abs=1e-3)
        assert litkit.table(nlp(""), "sentences").empty

    def test_a_long_sentence_is_read_to_its_end(self, nlp):
        happy = "it was a wonderful day and " * 100
        assert litkit.table(nlp(happy), "sentences").compound[0] > 0.5
        turning = happy + "it was a dreadful day and " * 200
        assert litkit.table(nlp(turning), "sentences").compound[0] < 0

    def test_its_arc_is_compared_with_vaders(self, nlp):
        doc = pipeline("vader").get_pipe("litkit_vader")(nlp(self.TEXT))
        row = litkit.compare_arcs(doc).iloc[0]
        assert (row["first"], row["second"], row.agreement) == ("transformer", "vader", 1)

    def test_it_survives_pickle_and_the_disk(self, nlp, tmp_path):
        nlp.to_disk(tmp_path)
        expected = litkit.table(nlp(self.TEXT), "sentences")
        for copy in (spacy.load(tmp_path), pickle.loads(pickle.dumps(nlp))):
            assert litkit.table(copy(self.TEXT), "sentences").equals(expected)

    def test_an_unfit_model_is_refused(self, tmp_path):
        with pytest.raises(litkit.LitkitError, match="Cannot load the model"):
            pipeline("transformer", model=str(tmp_path))
        (tmp_path / "config.json").write_text('{"model_type": "distilbert"}', encoding="utf-8")
        with pytest.raises(litkit.LitkitError, match="LABEL_0, LABEL_1"):
            pipeline("transformer", model=str(tmp_path))
