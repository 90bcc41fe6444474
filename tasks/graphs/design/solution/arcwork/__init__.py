"""Graphs and graph algorithms for short programs. See README.md."""

from .centrality import betweenness, closeness, clustering, core_numbers
from .connectivity import (
    blocks,
    bridges,
    components,
    cut_nodes,
    spanning_forest,
    strong_components,
)
from .dag import (
    condense,
    layers,
    longest_path,
    topological_order,
    transitive_reduction,
)
from .flow import Flow, edge_connectivity, matching, max_flow
from .graph import DiGraph, Graph
from .paths import Path, distances, hops, paths, shortest_path

__all__ = [
    "DiGraph",
    "Flow",
    "Graph",
    "Path",
    "betweenness",
    "blocks",
    "bridges",
    "closeness",
    "clustering",
    "components",
    "condense",
    "core_numbers",
    "cut_nodes",
    "distances",
    "edge_connectivity",
    "hops",
    "layers",
    "longest_path",
    "matching",
    "max_flow",
    "paths",
    "shortest_path",
    "spanning_forest",
    "strong_components",
    "topological_order",
    "transitive_reduction",
]
