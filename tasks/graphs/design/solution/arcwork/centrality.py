"""Scores for nodes. Distances count edges and ignore weights."""

from itertools import combinations

from .paths import hops


def betweenness(graph):
    """Each node's share of the shortest paths, summed over other pairs."""
    score = dict.fromkeys(graph, 0.0)
    for source in graph:
        depth = hops(graph, source)
        parents = {
            node: [a for a in graph.pred[node] if depth.get(a) == level - 1]
            for node, level in depth.items()
        }
        count = {}
        for node in depth:
            count[node] = sum(count[a] for a in parents[node]) or 1
        credit = dict.fromkeys(depth, 0.0)
        for node in reversed(depth):
            for a in parents[node]:
                credit[a] += count[a] / count[node] * (1 + credit[node])
            if node != source:
                score[node] += credit[node] / (1 if graph.directed else 2)
    return score


def closeness(graph):
    """Inverse mean distance to reachable nodes, times the share reached."""
    score = {}
    for node in graph:
        depth = hops(graph, node)
        total = sum(depth.values()) * (len(graph) - 1)
        score[node] = (len(depth) - 1) ** 2 / total if total else 0.0
    return score


def clustering(graph):
    """The share of each node's pairs of neighbours that are adjacent."""
    score = {}
    for node in graph:
        pairs = combinations(graph[node].keys() - {node}, 2)
        linked = [b in graph[a] for a, b in pairs]
        score[node] = sum(linked) / len(linked) if linked else 0.0
    return score


def core_numbers(graph):
    """The largest k for which each node is in a subgraph of least degree k."""
    left = {node: graph[node].keys() - {node} for node in graph}
    score, level = {}, 0
    while left:
        node = min(left, key=lambda n: len(left[n]))
        score[node] = level = max(level, len(left[node]))
        for other in left.pop(node):
            left[other].remove(node)
    return score
