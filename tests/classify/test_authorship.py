import re

import numpy as np
import pandas as pd
import pytest
from scipy.cluster.hierarchy import fcluster

import spacy_litkit as litkit
from spacy_litkit.classify import attribute, delta, linkage, word_counts

# The shares of "the" are 0.25, 0.5 and 0.75, so its z-scores are -1, 0 and 1.
THREE = {"a": "the of of of", "b": "the the of of", "c": "The the the, of."}
DISPUTED = [*range(49, 59), 62, 63]


@pytest.fixture(scope="module")
def federalist(nlp, data):
    """The known papers by author, and the disputed ones by number, from after their bylines."""
    text = litkit.read(data / "gutenberg/federalist-papers-1404.txt")
    doc = nlp(text, disable=nlp.pipe_names[2:])
    known, disputed = {"HAMILTON": [], "MADISON": [], "JAY": []}, {}
    for number, chapter in enumerate(doc.spans["chapters"], 1):
        byline, paper = re.split(r"(?m)^(HAMILTON|MADISON|JAY)\b", chapter.text, maxsplit=1)[1:]
        if number in DISPUTED:
            disputed[number] = paper
        elif not paper.startswith(", with"):
            known[byline].append(paper)
    return known, disputed


@pytest.mark.parametrize("measure", ["cosine", "burrows"])
def test_the_disputed_federalist_papers_are_madisons(federalist, measure):
    known, disputed = federalist
    assert [len(papers) for papers in known.values()] == [51, 14, 5]
    table = attribute(known, disputed, measure=measure)
    assert list(table["group"]) == list(map(str, DISPUTED))
    assert (table["author"] == "MADISON").sum() >= 11


def test_the_author_with_most_texts_keeps_his_own(federalist):
    known, _ = federalist
    held_out, rest = known["HAMILTON"][:10], known["HAMILTON"][10:]
    table = attribute({**known, "HAMILTON": rest}, held_out)
    assert (table["author"] == "HAMILTON").sum() >= 9


def test_distances_worked_out_on_paper():
    burrows = delta(THREE, measure="burrows")
    assert list(burrows.index) == list(burrows.columns) == ["a", "b", "c"]
    np.testing.assert_allclose(burrows, [[0, 1, 2], [1, 0, 1], [2, 1, 0]])
    assert delta(THREE).loc["a", "c"] == pytest.approx(2)


def test_stored_counts_give_the_same_distances():
    counts = word_counts(THREE)
    assert counts.query("group == 'c'").set_index("term")["count"].to_dict() == {"the": 3, "of": 1}
    stored = counts.astype({"group": "category", "term": "category", "count": "uint32"})
    pd.testing.assert_frame_equal(delta(stored), delta(THREE))


def test_culling_leaves_out_words_that_few_texts_have():
    texts = {**THREE, "d": "the of zeal zeal"}
    renamed = {**THREE, "d": "the of zest zing"}
    assert delta(texts, culling=0.5).equals(delta(renamed, culling=0.5))
    assert not delta(texts).equals(delta(renamed))


def test_chapters_and_samples(nlp):
    doc = nlp(litkit.sample())
    chapters = doc.spans["chapters"]
    by_chapter = delta({"story": doc}, unit="chapter")
    assert list(by_chapter) == [f"story {number + 1}" for number in range(len(chapters))]
    np.testing.assert_allclose(delta(chapters), by_chapter)
    np.testing.assert_allclose(delta(litkit.sample(), unit="chapter"), by_chapter)
    with pytest.warns(litkit.LitkitWarning, match="too few words: note"):
        samples = word_counts({"story": doc, "note": "Too short."}, unit=200)
    sizes = samples.groupby("group")["count"].sum()
    assert set(sizes) == {200}
    assert len(sizes) == word_counts(doc)["count"].sum() // 200


def test_a_disputed_text_does_not_move_the_others():
    known = {"x": [THREE["a"], THREE["b"]], "y": THREE["c"]}
    alone = attribute(known, ["the of of"], measure="burrows")
    together = attribute(known, ["the of of", "the the the zeal"], measure="burrows")
    assert list(together["author"]) == ["x", "y"]
    pd.testing.assert_frame_equal(together[:1], alone)


def test_the_dendrogram_parts_two_authors(alice, great_expectations):
    books = {
        "carroll": litkit.select(alice, chapter=range(1, 9)),
        "dickens": litkit.select(great_expectations, chapter=range(1, 9)),
    }
    distances = delta(books, unit=4000)
    clusters = fcluster(linkage(distances).to_numpy(), 2, "maxclust")
    assert len(set(zip(clusters, distances.index.str[:7], strict=True))) == 2 == len(set(clusters))


@pytest.mark.parametrize(
    ("call", "cause"),
    [
        (lambda: delta(["a b", "b c"]), "at least 3 texts"),
        (lambda: delta(["a b"] * 3), "copies"),
        (lambda: delta(THREE, measure="manhattan"), "cosine, burrows"),
        (lambda: delta(THREE, unit="page"), "unit must be"),
        (lambda: delta(THREE, unit=5000), "No text has 5000 words"),
        (lambda: delta(pd.DataFrame({"group": ["a"]})), "no column term, count"),
        (lambda: attribute({"x": "a b"}, ["a"]), "at least 2 candidate"),
        (lambda: attribute({"x": "a b", "y": []}, ["a"]), "y: No text"),
    ],
)
def test_bad_input_names_its_cause(call, cause):
    with pytest.raises(litkit.LitkitError, match=cause):
        call()
