"""The social network of a book, or of any part of it."""

from collections import Counter
from itertools import chain

import networkx as nx
import numpy as np
import pandas as pd

from ..annotations.cast import Mentions
from ..annotations.meetings import Meetings
from ..errors import LitkitError
from ..inference.cast.meetings import appearances, find_meetings
from .lookup import find_character
from .selection import Selection, Text, selections
from .tables.columns import place_columns, strings, text_column
from .tables.edges import count_edges

_COMMUNITY_SEED = 0


def network(
    text: Text, *, unit: str | None = None, window: int | None = None, min_weight: int = 1
) -> nx.Graph:
    """The characters who appear in the text, joined by the number of passages that they share.

    `unit` is "sentence", "paragraph", "window" (of `window` tokens) or "conversation" (one speaks
    right after the other). Both default to the settings of litkit_cooccurrence.
    """
    selection = _one_book(text)
    mentions, meetings = Mentions.of(selection.doc), _meetings(selection, unit, window)
    mask = selection.mask
    counts = np.bincount(mentions.character[mask[mentions.start]], minlength=len(mentions.names))
    graph = nx.Graph(unit=meetings.unit)
    for who in np.unique(appearances(selection.doc, mask)[2]).tolist():
        graph.add_node(mentions.names[who], mentions=int(counts[who]), gender=mentions.genders[who])
    edges = count_edges(mentions.names, meetings.source, meetings.target)
    graph.add_weighted_edges_from(edges[edges.weight >= min_weight].itertuples(index=False))
    return graph


def centrality(graph: nx.Graph | Text) -> pd.DataFrame:
    """Each character's place in a network, or in a text's network; the most central first.

    `degree` counts neighbours and `strength` meetings. `betweenness` ignores weights. `cliques`
    counts maximal cliques, and `community` numbers the Louvain communities from the largest.
    """
    graph = graph if isinstance(graph, nx.Graph) else network(graph)
    people = list(graph)
    communities = nx.community.louvain_communities(graph, seed=_COMMUNITY_SEED)
    communities.sort(key=lambda members: (-len(members), min(members)))
    measures = {
        "degree": dict(graph.degree),
        "strength": dict(graph.degree(weight="weight")),
        "betweenness": nx.betweenness_centrality(graph),
        "cliques": Counter(chain.from_iterable(nx.find_cliques(graph))),
        "community": {name: i for i, members in enumerate(communities, 1) for name in members},
    }
    table = pd.DataFrame({"character": strings(people)})
    for name, values in measures.items():
        dtype = float if name == "betweenness" else np.int64
        table[name] = np.array([values[person] for person in people], dtype)
    ranking = ["betweenness", "strength", "character"]
    return table.sort_values(ranking, ascending=[False, False, True], ignore_index=True)


def edge_passages(
    text: Text, source: str, target: str, *, unit: str | None = None, window: int | None = None
) -> pd.DataFrame:
    """The passages behind one edge: as many rows as its weight."""
    selection = _one_book(text)
    doc, meetings = selection.doc, _meetings(selection, unit, window)
    one, other = sorted(find_character(doc, name) for name in (source, target))
    theirs = (meetings.source == one) & (meetings.target == other)
    start, end = meetings.start[theirs], meetings.end[theirs]
    return pd.DataFrame({**place_columns(doc, start, end), "text": text_column(doc, start, end)})


def _one_book(text: Text) -> Selection:
    books = selections(text)
    if len(books) != 1:
        raise LitkitError(f"A network is of one book's characters, but {len(books)} were given.")
    return books[0][1]


def _meetings(selection: Selection, unit: str | None, window: int | None) -> Meetings:
    stored = Meetings.of(selection.doc)
    if unit is None:
        unit = stored.unit if window is None else "window"
    return find_meetings(
        selection.doc, unit, stored.window if window is None else window, selection.mask
    )
