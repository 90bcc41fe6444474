"""Ordering directed graphs."""

from .connectivity import strong_components
from .graph import DiGraph
from .paths import Path


def condense(graph, name=tuple):
    """Merge each strong component into one node, `name(sorted members)`."""
    names = {}
    for group in strong_components(graph):
        names.update(dict.fromkeys(group, name(group)))
    edges = ((names[a], names[b]) for a, b, _ in graph.edges())
    return DiGraph(((a, b) for a, b in edges if a != b), names.values())


def layers(graph):
    """Group nodes so that each comes one layer after its last predecessor."""
    waiting = {node: len(graph.pred[node]) for node in graph}
    ready = [node for node in graph if not waiting[node]]
    found = []
    while ready:
        found.append(sorted(ready))
        ready = []
        for node in found[-1]:
            for other in graph[node]:
                waiting[other] -= 1
                if not waiting[other]:
                    ready.append(other)
    if any(waiting.values()):
        raise ValueError("the graph has a cycle; condense() removes cycles")
    return found


def topological_order(graph):
    """The nodes, layer by layer."""
    return [node for layer in layers(graph) for node in layer]


def transitive_reduction(graph):
    """A copy without the edges that a longer path implies."""
    reduced = DiGraph(nodes=graph)
    below = {}
    for node in reversed(topological_order(graph)):
        implied = set().union(*(below[other] for other in graph[node]))
        below[node] = implied.union(graph[node])
        for other, data in graph[node].items():
            if other not in implied:
                reduced.add_edge(node, other, **data)
    return reduced


def longest_path(graph, weight="weight"):
    """A costliest path of an acyclic graph, or None if it has no nodes."""
    best = {}
    for node in topological_order(graph):
        options = [
            Path(best[a].cost + data.get(weight, 1), (*best[a].nodes, node))
            for a, data in graph.pred[node].items()
        ]
        best[node] = max([Path(0, (node,)), *options])
    return max(best.values(), default=None)
