import json
from xml.etree import ElementTree

import pandas as pd
import pytest

import spacy_litkit as litkit
from spacy_litkit import charts, classify

# How to draw each chart from the sample story, and a label that it must show.
OF_A_BOOK = {
    "arc": (lambda d: charts.arc(litkit.arc(d), litkit.table(d, "sentences")), "Chapter"),
    "arcs": (
        lambda d: charts.arcs({name: litkit.arc(d, scorer=name) for name in ("vader", "textblob")}),
        "textblob",
    ),
    "histogram": (lambda d: charts.histogram(litkit.sentence_sentiment(d)), "Sentences"),
    "polarity": (
        lambda d: charts.polarity(litkit.sentence_sentiment(d, scorer="textblob")),
        "Subjectivity",
    ),
    "bars": (lambda d: charts.bars(litkit.frequencies(d)), "lamp"),
    "word_cloud": (lambda d: charts.word_cloud(litkit.frequencies(d)), "lamp"),
    "cumulative": (lambda d: charts.cumulative(litkit.frequencies(d)), "100%"),
    "funnel": (lambda d: charts.funnel(litkit.funnel(d)), "As lemmas"),
    "dispersion": (lambda d: charts.dispersion(litkit.dispersion(d, "lamp")), "lamp"),
    "network": (lambda d: charts.network(litkit.network(d)), "Toby"),
}


@pytest.fixture(scope="module")
def scorers():
    nlp = litkit.load()
    nlp.add_pipe("litkit_textblob")
    return nlp


@pytest.fixture(scope="module")
def story(scorers):
    return scorers(litkit.sample())


def labels(chart):
    """The text that a notebook shows."""
    drawing = ElementTree.fromstring(chart._repr_svg_())
    return [text.text or "" for text in drawing.findall(".//{*}text")]


@pytest.mark.parametrize("name", OF_A_BOOK)
def test_each_chart_draws_a_story_and_an_empty_text(name, story, scorers):
    draw, label = OF_A_BOOK[name]
    assert label in " ".join(labels(draw(story)))
    assert "lamp" not in labels(draw(scorers("")))


def test_arcs_of_books_share_one_legend(story):
    shown = labels(charts.arcs(litkit.arc({"First": story, "Second": story})))
    assert shown.count("First") == shown.count("Second") == 1


def test_a_cloud_keeps_to_its_width(story):
    terms = litkit.frequencies(story)
    assert charts.word_cloud(terms, width=300).spec["width"] <= 300
    assert charts.word_cloud(terms).spec["width"] > 300


def test_a_cloud_leaves_out_terms_without_a_count():
    terms = pd.DataFrame({"term": list("abcd"), "count": [2, 0, None, -1]})
    assert labels(charts.word_cloud(terms)) == ["a"]


def test_topics_are_named_by_their_terms(story):
    found = litkit.topics(story, 2, passage=30, max_df=0.9)
    first = ", ".join(found.terms.term[:5])
    assert f"1. {first}" in labels(charts.topics(found))


def test_the_charts_of_a_classifier():
    texts = ["a lovely warm day", "a dreadful cold night"] * 10
    evaluation = classify.evaluate(texts, ["fair", "foul"] * 10, folds=2)
    features = classify.train(texts, ["fair", "foul"] * 10).top_features()
    assert {"fair", "foul", "lovely", "dreadful"} <= set(labels(charts.top_features(features)))
    cells = filter(str.isdigit, labels(charts.confusion(evaluation.confusion)))
    assert list(cells) == ["10", "0", "0", "10"]
    curve = classify.Costs("foul").curve(evaluation)
    assert labels(charts.cost_curve(curve))[-1].startswith("Least cost: 0 at")


def test_a_dendrogram_puts_like_texts_side_by_side():
    distances = pd.DataFrame([[0, 9, 1], [9, 0, 9], [1, 9, 0]], list("abc"), list("abc"))
    chart = charts.dendrogram(classify.linkage(distances), distances.index)
    assert labels(chart)[-3:] == ["b", "a", "c"]


@pytest.mark.parametrize(
    ("file", "start"),
    [("a.PNG", b"\x89PNG"), ("a.svg", b"<svg"), ("a.pdf", b"%PDF"), ("a.json", b'{"$schema')],
)
def test_a_chart_saves_by_its_ending(story, tmp_path, file, start):
    charts.bars(litkit.frequencies(story)).save(tmp_path / file)
    assert (tmp_path / file).read_bytes().startswith(start)


def test_properties_give_a_changed_copy(story):
    chart = charts.bars(litkit.frequencies(story))
    assert "Lamps" in labels(chart.properties(title="Lamps"))
    assert "Lamps" not in json.dumps(chart.spec)


@pytest.mark.parametrize("draw", [charts.bars, charts.word_cloud])
def test_terms_stay_text(draw):
    terms = ["<script>&", "'\"] + alert(1)", "__proto__", "constructor", "a\x01b"]
    shown = labels(draw(pd.DataFrame({"term": terms, "count": 3})))
    assert {*terms[:-1], "a\ufffdb"} <= {label.rstrip("\u200b") for label in shown}


def test_mistakes_are_named(story, tmp_path):
    with pytest.raises(litkit.LitkitError, match=r"not a Doc.*litkit\.arc"):
        charts.arc(story)
    with pytest.raises(litkit.LitkitError, match="no column subjectivity"):
        charts.polarity(litkit.sentence_sentiment(story))
    with pytest.raises(litkit.LitkitError, match="one book, chapter or speaker at a time"):
        charts.word_cloud(litkit.frequencies(story, by="chapter"))
    with pytest.raises(litkit.LitkitError, match=r"\.png, \.svg"):
        charts.funnel(litkit.funnel(story)).save(tmp_path / "funnel.gif")
