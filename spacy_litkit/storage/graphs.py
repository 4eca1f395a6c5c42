"""A network as a file for Cytoscape or Gephi."""

from pathlib import Path

import networkx as nx

from ..errors import LitkitError
from .escaping import xml_safe

_WRITERS = {".graphml": nx.write_graphml, ".gexf": nx.write_gexf}


def save_network(graph: nx.Graph, path: str | Path) -> None:
    """Write a network as GraphML or GEXF, by the ending of `path`."""
    if not isinstance(graph, nx.Graph):
        raise LitkitError("save_network() takes a graph. Give it that of litkit.network.")
    write = _WRITERS.get(Path(path).suffix.lower())
    if write is None:
        raise LitkitError(f"Cannot tell the format of {path}. End it in .graphml or .gexf.")
    graph = nx.relabel_nodes(graph, lambda name: xml_safe(str(name)))
    nx.set_node_attributes(graph, {name: name for name in graph}, "label")
    write(graph, path)
