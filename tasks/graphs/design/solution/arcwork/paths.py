"""Reachability and cheapest paths."""

from collections import deque
from heapq import heappop, heappush
from itertools import islice
from typing import NamedTuple


class Path(NamedTuple):
    cost: float
    nodes: tuple


def hops(graph, *sources):
    """Fewest edges from any source to each reachable node, nearest first."""
    found = dict.fromkeys(sources, 0)
    queue = deque(found)
    while queue:
        node = queue.popleft()
        for other in graph[node]:
            if other not in found:
                found[other] = found[node] + 1
                queue.append(other)
    return found


def distances(graph, *sources, weight="weight"):
    """Least cost from any source to each reachable node, nearest first."""
    starts = [Path(0, (source,)) for source in sources]
    return {p.nodes[-1]: p.cost for p in _explore(graph, starts, weight)}


def shortest_path(graph, source, target, weight="weight"):
    """The cheapest path, or None."""
    found = paths(graph, source, target, 1, weight)
    return found[0] if found else None


def paths(graph, source, target, limit, weight="weight"):
    """Up to `limit` loop-free paths, ordered by cost and then by nodes."""
    if source not in graph or target not in graph:
        return []
    return list(islice(_ranked(graph, source, target, weight), limit))


def _explore(graph, starts, weight, banned=()):
    """Dijkstra: extend `starts`, yielding the best path to each node."""
    heap = sorted(starts)
    done = set(banned)
    while heap:
        path = heappop(heap)
        node = path.nodes[-1]
        if node in done:
            continue
        done.add(node)
        yield path
        for step in _steps(graph, path, weight, done):
            heappush(heap, step)


def _steps(graph, path, weight, banned):
    return [
        Path(path.cost + data.get(weight, 1), (*path.nodes, other))
        for other, data in graph[path.nodes[-1]].items()
        if other not in banned
    ]


def _ranked(graph, source, target, weight):
    """Yen's algorithm, branching only after the point of deviation."""
    heap = []

    def offer(starts, banned):
        for path in _explore(graph, starts, weight, banned):
            if path.nodes[-1] == target:
                heappush(heap, (path, starts))
                return

    offer([Path(0, (source,))], ())
    while heap:
        path, starts = heappop(heap)
        yield path
        for size in range(len(starts[0].nodes), len(path.nodes) + 1):
            taken = next(s for s in starts if s.nodes == path.nodes[:size])
            offer([s for s in starts if s != taken], taken.nodes[:-1])
            starts = _steps(graph, taken, weight, taken.nodes)
