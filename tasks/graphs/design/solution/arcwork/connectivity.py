"""How a graph falls into pieces, and what holds it together."""

from collections import Counter

from .graph import Graph
from .paths import hops


def components(graph):
    """The connected pieces, ignoring direction."""
    both_ways = Graph(graph.edges(), graph)
    found, seen = [], set()
    for node in sorted(graph):
        if node not in seen:
            found.append(sorted(hops(both_ways, node)))
            seen.update(found[-1])
    return found


def strong_components(graph):
    """The largest groups in which every node reaches every other."""
    finished = [node for node, _ in _postorder(graph.succ, graph, {})]
    found, seen = [], {}
    for root in reversed(finished):
        if group := sorted(n for n, _ in _postorder(graph.pred, [root], seen)):
            found.append(group)
    return sorted(found)


def blocks(graph):
    """The biconnected components of an undirected graph."""
    depth, low, below, found = {}, {}, {}, []
    for node, parent in _postorder(graph.succ, graph, depth):
        if parent is None:
            continue
        group = [node, *below.pop(node, [])]
        reach = min(low.get(node, depth[node]), *map(depth.get, graph[node]))
        if reach >= depth[parent]:
            found.append(sorted([parent, *group]))
        else:
            low[parent] = min(low.get(parent, reach), reach)
            below.setdefault(parent, []).extend(group)
    return sorted(found)


def bridges(graph):
    """The edges whose loss splits a piece of an undirected graph."""
    return [tuple(block) for block in blocks(graph) if len(block) == 2]


def cut_nodes(graph):
    """The nodes whose loss splits a piece of an undirected graph."""
    counts = Counter(node for block in blocks(graph) for node in block)
    return sorted(node for node, count in counts.items() if count > 1)


def spanning_forest(graph, weight="weight"):
    """The lightest subgraph that keeps each undirected piece connected."""
    forest = Graph(nodes=graph)
    tree = {node: [node] for node in graph}
    edges = sorted(graph.edges(), key=lambda e: (e[2].get(weight, 1), e[:2]))
    for a, b, data in edges:
        small, large = sorted((tree[a], tree[b]), key=len)
        if small is not large:
            forest.add_edge(a, b, **data)
            large.extend(small)
            tree.update(dict.fromkeys(small, large))
    return forest


def _postorder(neighbours, roots, depth):
    """Yield `(node, parent)` depth first. `depth` records visited nodes."""
    stack = [(None, iter(roots))]
    while stack:
        node, rest = stack[-1]
        child = next((other for other in rest if other not in depth), None)
        if child is not None:
            depth[child] = len(stack)
            stack.append((child, iter(neighbours[child])))
            continue
        stack.pop()
        if stack:
            yield node, stack[-1][0]
