"""A network as a file for Cytoscape or Gephi."""

import re
from pathlib import Path

import networkx as nx

from ..errors import LitkitError

_WRITERS = {".graphml": nx.write_graphml, ".gexf": nx.write_gexf}
_NOT_XML = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\ufffe\uffff]")


def save_network(graph: nx.Graph, path: str | Path) -> None:
    """Write a network as GraphML or GEXF, by the ending of `path`."""
    write = _WRITERS.get(Path(path).suffix.lower())
    if write is None:
        raise LitkitError(f"Cannot tell the format of {path}. End it in .graphml or .gexf.")
    graph = nx.relabel_nodes(graph, lambda name: _NOT_XML.sub("\ufffd", str(name)))
    nx.set_node_attributes(graph, {name: name for name in graph}, "label")
    write(graph, path)
