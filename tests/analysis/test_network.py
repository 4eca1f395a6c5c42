import networkx as nx
import pytest
from hypothesis import given
from hypothesis import strategies as st

import spacy_litkit as litkit

NAMES = ["Ada", "Ben", "Cora", "Dan"]
SCENE = """Ada met Ben. Cora stayed at home.

Ada and Ben found Ada a seat.

Dan slept on and on and on and on and on and on. Cora woke.

"Wake up," said Cora.

"I will not," said Dan.

"You must," said Cora."""


@pytest.fixture(scope="module")
def listed():
    return litkit.load(settings={"litkit_characters": {"cast": NAMES}})


@pytest.fixture(scope="module")
def scene(listed):
    return listed(SCENE)


def weights(graph):
    return {"-".join(sorted(pair)): weight for *pair, weight in graph.edges(data="weight")}


@pytest.mark.parametrize(
    ("options", "expected"),
    [
        ({}, {"Ada-Ben": 2, "Ada-Cora": 1, "Ben-Cora": 1, "Cora-Dan": 1}),
        ({"min_weight": 2}, {"Ada-Ben": 2}),
        ({"unit": "sentence"}, {"Ada-Ben": 2}),
        ({"window": 2}, {"Ada-Ben": 3, "Ben-Cora": 1}),
        ({"unit": "conversation"}, {"Cora-Dan": 2}),
    ],
)
def test_units(scene, options, expected):
    assert weights(litkit.network(scene, **options)) == expected


def test_passages_lead_back_to_the_source(scene):
    passages = litkit.edge_passages(scene, "ben", "Ada")
    assert [SCENE[row.start : row.end] for row in passages.itertuples()] == SCENE.split("\n\n")[:2]
    assert litkit.edge_passages(scene, "Ada", "Dan").empty


def test_centrality(scene):
    table = litkit.centrality(scene).set_index("character")
    assert table.index[0] == "Cora"
    assert table.loc["Cora"].tolist()[:4] == pytest.approx([3, 3, 2 / 3, 2])
    assert table.community["Ada"] == table.community["Ben"] != table.community["Dan"]


def test_a_text_without_characters(nlp):
    assert litkit.centrality(nlp("It rained.")).empty


@given(st.lists(st.lists(st.sampled_from(NAMES), min_size=1, max_size=5), max_size=8))
def test_weights_count_shared_paragraphs(listed, paragraphs):
    paragraphs = [NAMES, *paragraphs]
    doc = listed("\n\n".join(f"Then came {' and '.join(names)}." for names in paragraphs))
    edges = litkit.table(doc, "edges")
    assert len(edges) == 6
    for source, target, weight in edges.itertuples(index=False):
        assert weight == sum(source in names and target in names for names in paragraphs)


def test_chapters_add_up_to_the_book(alice):
    halves = [litkit.select(alice, chapter=range(first, first + 6)) for first in (1, 7)]
    sizes = [litkit.network(half).size("weight") for half in halves]
    assert min(sizes) > 0
    assert sum(sizes) == litkit.table(alice, "edges").weight.sum()


def test_the_heroine_is_the_most_central(alice):
    assert litkit.centrality(alice).character[0] == "Alice"


@pytest.mark.parametrize(
    ("name", "read"), [("a.graphml", nx.read_graphml), ("a.gexf", nx.read_gexf)]
)
def test_files_keep_names_as_text(scene, tmp_path, name, read):
    graph = nx.relabel_nodes(litkit.network(scene), {"Ada": '<Ada & "co">'})
    litkit.save_network(graph, tmp_path / name)
    assert weights(read(tmp_path / name)) == weights(graph)


def test_bad_requests(scene, listed, tmp_path):
    with pytest.raises(litkit.LitkitError, match="The units are"):
        litkit.network(scene, unit="page")
    with pytest.raises(litkit.LitkitError, match="one book"):
        litkit.network([scene, listed(SCENE)])
    with pytest.raises(litkit.LitkitError, match="gexf"):
        litkit.save_network(litkit.network(scene), tmp_path / "a.txt")
