"""Where each character of a network stands."""

import networkx as nx
import numpy as np

from ..annotations.layer import Floats

_SEED = 0
_KINSHIP = 3.0  # how much harder a tie pulls inside a community
_ASPECT = np.array([1.0, 0.66])
_SMALLEST, _LARGEST = 260, 520  # half the width of the drawing
_ROOM = 70  # that half grows by this much with the square root of the cast


def positions(graph: nx.Graph, community: dict[str, int]) -> Floats:
    """A spot for each node, in the graph's order: near its friends, and spread over an ellipse."""
    if not len(graph):
        return np.empty((0, 2))
    springs = nx.Graph()
    springs.add_nodes_from(graph)
    for one, other, weight in graph.edges(data="weight", default=1):
        # A narrator meets everyone. Ties to such a hub must pull less, or all would huddle.
        pull = np.log1p(weight) / np.sqrt(graph.degree[one] * graph.degree[other])
        kin = community[one] == community[other]
        springs.add_edge(one, other, weight=pull * (_KINSHIP if kin else 1))
    spots = np.array(list(nx.spring_layout(springs, iterations=120, seed=_SEED).values()))
    spots -= np.median(spots, axis=0)
    spots = spots @ np.linalg.svd(spots)[2].T  # the longer side lies across the page
    distance = np.hypot(*spots.T)
    # Springs leave a dense core and far outliers. Going by rank evens that out.
    evened = np.sqrt((distance.argsort().argsort() + 0.5) / len(spots))
    reach = np.clip(_ROOM * np.sqrt(len(spots)), _SMALLEST, _LARGEST)
    return spots / np.maximum(distance, 1e-9)[:, None] * evened[:, None] * reach * _ASPECT
