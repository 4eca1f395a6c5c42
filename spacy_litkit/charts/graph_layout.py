"""Where each character of a network stands."""

import networkx as nx
import numpy as np

from ..annotations.layer import Floats

_SEED = 0
_ITERATIONS = 120
_KINSHIP = 3.0  # how much harder a tie pulls inside a community
_CLEARING = 0.07  # the share of the area that the hub has to itself
_ASPECT = np.array([1.0, 0.62])
_SMALLEST, _LARGEST = 220, 480  # half the width of the drawing
_ROOM = 70  # that half is this much times the square root of the cast


def positions(graph: nx.Graph, community: dict[str, int]) -> Floats:
    """A spot for each node, in the graph's order: the first in the middle, the rest near friends.

    Springs leave a dense core and far outliers, so only the order of their result is kept: how far
    out each node is, and who stands next to whom around the hub.
    """
    if len(graph) < 2:
        return np.zeros((len(graph), 2))
    spots = _sprung(graph, community)
    around = (spots[1:] - spots[0]) @ [1, 1j]
    rank = np.abs(around).argsort().argsort()
    distance = np.sqrt(_CLEARING + (1 - _CLEARING) * (rank + 0.5) / len(rank))
    # Strong characters get wide sectors, so that none stands on another's tie to the hub.
    order = np.angle(around).argsort()
    sector = np.sqrt([1 + strength for _, strength in graph.degree(weight="weight")])[1:][order]
    angle = np.empty(len(order))
    angle[order] = 2 * np.pi * (sector.cumsum() - sector / 2) / sector.sum()
    reach = np.clip(_ROOM * np.sqrt(len(graph)), _SMALLEST, _LARGEST) * _ASPECT
    ring = distance[:, None] * np.column_stack([np.cos(angle), np.sin(angle)])
    return np.vstack([[0, 0], ring * reach])


def _sprung(graph: nx.Graph, community: dict[str, int]) -> Floats:
    springs = nx.Graph()
    springs.add_nodes_from(graph)
    for one, other, weight in graph.edges(data="weight", default=1):
        # A narrator meets everyone. Ties to such a hub must pull less, or all would huddle.
        pull = np.log1p(weight) / np.sqrt(graph.degree[one] * graph.degree[other])
        kin = community[one] == community[other]
        springs.add_edge(one, other, weight=pull * (_KINSHIP if kin else 1))
    return np.array(list(nx.spring_layout(springs, iterations=_ITERATIONS, seed=_SEED).values()))
