import numpy as np
import pytest
from scipy import stats
from vaderSentiment.vaderSentiment import SentimentIntensityAnalyzer

import spacy_litkit as litkit
from spacy_litkit.analysis.selection import select
from spacy_litkit.analysis.sentiment import smooth, table_arc

SCENE = """CHAPTER I.

Mr. Reed met Mrs. Hale on a lovely morning. Mrs. Hale smiled. The gate stood open.

“I love this garden, Mrs. Hale,” said Mr. Reed, in bitter despair.

“I hate it, Mr. Reed,” said Mrs. Hale, with a laugh, “and I hate the house.”

CHAPTER II.

A terrible storm killed the roses. Mr. Reed wept.
"""
ANALYSES = [
    litkit.sentence_sentiment,
    litkit.mean_sentiment,
    litkit.extreme_sentences,
    litkit.arc,
    litkit.character_sentiment,
    litkit.pair_sentiment,
    lambda text, **options: litkit.pair_sentiment(text, relation="speech", **options),
]


def compound(text):
    return SentimentIntensityAnalyzer().polarity_scores(text)["compound"]


@pytest.fixture(scope="module")
def scene(nlp):
    return nlp(SCENE)


def test_sentences_are_those_of_the_table_without_headings(scene):
    table = litkit.table(scene, "sentences")
    body = table[table.pop("in_body")].reset_index(drop=True)
    assert len(body) == 7
    assert litkit.sentence_sentiment(scene).equals(body)


def test_speakers_are_scored_on_their_own_words(scene):
    lines = litkit.sentence_sentiment(scene, by="speaker").set_index("speaker")
    assert lines.compound["Mr. Reed"] == compound("I love this garden")
    assert lines.compound["Mrs. Hale"] == compound("I hate it and I hate the house")
    reed = lines.loc["Mr. Reed"]
    assert SCENE[reed.start : reed.end] == "“I love this garden, Mrs. Hale,”"
    assert litkit.mean_sentiment(select(scene, speaker="Mr. Reed")).compound[0] == reed.compound


def test_narration_is_scored_without_the_speech_in_it(scene):
    rows = litkit.sentence_sentiment(select(scene, mode="narration")).set_index("text")
    assert rows.compound["said Mr. Reed, in bitter despair."] == compound("in bitter despair")
    assert litkit.mean_sentiment(scene, by="mode").sentences.tolist() == [7, 2]


def test_means_by_chapter(scene):
    means, rows = litkit.mean_sentiment(scene, by="chapter"), litkit.sentence_sentiment(scene)
    assert means.compound.tolist() == rows.groupby("chapter").compound.mean().tolist()
    first = rows[rows.chapter == 1].compound
    interval = stats.ttest_1samp(first, 0).confidence_interval()
    assert (means.low[0], means.high[0]) == pytest.approx(interval)
    assert means.share_negative[1] == 1


def test_extremes_are_the_strongest_of_each_sign(scene):
    extremes, rows = litkit.extreme_sentences(scene, 1), litkit.sentence_sentiment(scene)
    assert extremes.compound.tolist() == [rows.compound.max(), rows.compound.min()]
    assert "neutral" not in set(litkit.extreme_sentences(scene, 99).label)
    assert litkit.extreme_sentences(scene, 1, by="chapter").chapter.tolist() == [1, 1, 2]


def test_sentiment_around_characters(scene):
    table = litkit.character_sentiment(scene).set_index("character")
    rows = litkit.sentence_sentiment(scene)
    for name in ("Mr. Reed", "Mrs. Hale"):
        theirs = rows[rows.text.str.contains(name)]
        assert table.sentences[name] == len(theirs)
        assert table.compound[name] == pytest.approx(theirs.compound.mean())
    assert litkit.character_sentiment(scene, min_sentences=5).empty


def test_sentiment_between_characters(scene):
    together = litkit.pair_sentiment(scene, "Mrs. Hale", "mr reed")
    assert together[["source", "target", "sentences"]].values.tolist() == [
        ["Mr. Reed", "Mrs. Hale", 3]
    ]
    spoken = litkit.pair_sentiment(scene, relation="speech").set_index(["source", "target"])
    assert spoken.compound["Mr. Reed", "Mrs. Hale"] == compound("I love this garden")
    assert spoken.compound["Mrs. Hale", "Mr. Reed"] < 0
    with pytest.raises(litkit.LitkitError, match="no character 'Zed'"):
        litkit.pair_sentiment(scene, "Zed")


@pytest.mark.parametrize("analysis", ANALYSES)
@pytest.mark.parametrize("by", [None, "chapter", "speaker"])
def test_nothing_selected_gives_an_empty_table(nlp, scene, analysis, by):
    for nothing in (scene[0:0], nlp("")):
        table = analysis(nothing, by=by)
        assert table.empty
        assert table.dtypes.equals(analysis(scene, by=by).dtypes)


@pytest.mark.parametrize("analysis", ANALYSES)
def test_several_books_are_told_apart(nlp, scene, analysis):
    table = analysis({"one": scene, "two": nlp(SCENE)}, by="chapter")
    one, two = (
        rows.drop(columns="book").reset_index(drop=True) for _, rows in table.groupby("book")
    )
    assert one.equals(two)
    assert one.equals(analysis(scene, by="chapter"))


def test_a_doc_without_scores_is_told_what_to_add(nlp):
    with pytest.raises(litkit.MissingAnnotationError, match="litkit_vader"):
        litkit.mean_sentiment(nlp(SCENE, disable=["litkit_vader"]))


def test_the_arc_runs_from_the_first_sentence_to_the_last(scene):
    arc, rows = litkit.arc(scene), litkit.sentence_sentiment(scene)
    ends = arc.iloc[[0, -1]]
    assert ends.position.tolist() == [0, 1]
    assert ends.start.tolist() == rows.start.iloc[[0, -1]].tolist()
    assert ends.chapter.tolist() == [1, 2]
    assert ends.compound.iloc[0] > 0 > ends.compound.iloc[1]
    assert table_arc(litkit.table(scene, "sentences")).equals(arc)


@pytest.mark.parametrize("size", [1, 2, 3, 11, 500])
def test_the_smoother_keeps_a_level_and_a_trend_to_the_very_ends(size):
    assert smooth(np.full(size, 0.4)).compound.tolist() == pytest.approx([0.4] * 101)
    ramp = np.linspace(-0.9, 0.7, size)
    assert smooth(ramp).compound.to_numpy() == pytest.approx(np.linspace(ramp[0], ramp[-1], 101))


@pytest.mark.parametrize("likeness", [0, 0.3])
def test_the_band_holds_the_truth_95_times_in_100_and_widens_at_the_ends(likeness):
    noise = np.random.default_rng(0).normal(0, 0.3, (150, 1001))
    curves = [smooth(0.1 + run[1:] + likeness * run[:-1], points=11) for run in noise]
    assert 0.93 < np.mean([(c.low < 0.1) & (c.high > 0.1) for c in curves]) < 0.98
    width = curves[0].high - curves[0].low
    assert width[0] > width[5] < width[10]


@pytest.mark.parametrize("options", [{"points": 1}, {"window": 0}, {"window": 50}])
def test_bad_smoothing_is_refused(scene, options):
    with pytest.raises(litkit.LitkitError, match=next(iter(options))):
        litkit.arc(scene, **options)


def test_arcs_of_books_are_compared(nlp):
    good, bad = "It was good. " * 20, "It was bad. " * 20
    texts = {"rise": bad + good, "fall": good + bad, "flat": good}
    table = litkit.compare_arcs({name: nlp(text) for name, text in texts.items()})
    assert table[["first", "second"]].values.tolist()[0] == ["rise", "fall"]
    assert table.correlation[0] == pytest.approx(-1)
    assert table.correlation[1:].isna().all()
    with pytest.raises(litkit.LitkitError, match="only one arc"):
        litkit.compare_arcs(nlp(good))


def test_great_expectations(great_expectations):
    rows = litkit.sentence_sentiment(great_expectations)
    assert (rows.label == "positive").sum() > (rows.label == "negative").sum()
    assert rows.compound.value_counts(normalize=True)[0] > 0.3
    assert len(litkit.mean_sentiment(great_expectations, by="chapter")) == 59
