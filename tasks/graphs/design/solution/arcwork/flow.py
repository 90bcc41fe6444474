"""Flows, cuts and matchings."""

from collections import defaultdict, deque
from dataclasses import dataclass
from math import inf
from typing import NamedTuple

from .graph import DiGraph

_SOURCE, _SINK = object(), object()


class Flow(NamedTuple):
    value: float
    cost: float
    edges: dict
    source_side: list
    sink_side: list


@dataclass
class _Arc:
    tail: object
    head: object
    room: float
    cost: float
    back: "_Arc | None" = None


def max_flow(graph, supply, demand, capacity="capacity", cost="cost"):
    """The cheapest of the largest flows from `supply` to `demand`."""
    arcs = defaultdict(list)

    def connect(a, b, room, price):
        arc = _Arc(a, b, room, price)
        arc.back = _Arc(b, a, 0, -price, arc)
        arcs[a].append(arc)
        arcs[b].append(arc.back)
        return arc

    inner = [
        connect(a, b, data.get(capacity, 1), data.get(cost, 0))
        for a in graph
        for b, data in graph[a].items()
    ]
    for node, amount in _amounts(supply).items():
        connect(_SOURCE, node, amount, 0)
    for node, amount in _amounts(demand).items():
        connect(node, _SINK, amount, 0)
    value = 0
    while route := _cheapest_route(arcs):
        amount = min(arc.room for arc in route)
        if amount == inf:
            raise ValueError("the flow is unbounded")
        value += amount
        for arc in route:
            arc.room -= amount
            arc.back.room += amount
    return Flow(
        value,
        sum(arc.back.room * arc.cost for arc in inner),
        {(arc.tail, arc.head): arc.back.room for arc in inner if arc.back.room},
        _side(arcs, _SOURCE, lambda arc: arc.room),
        _side(arcs, _SINK, lambda arc: arc.back.room),
    )


def edge_connectivity(graph):
    """Fewest edges whose loss leaves some node unable to reach another."""
    nodes = list(graph)
    if len(nodes) < 2:
        return 0
    ring = zip(nodes, nodes[1:] + nodes[:1])
    return min(max_flow(graph, a, b, None, None).value for a, b in ring)


def matching(graph, left, cost="cost"):
    """The cheapest largest matching of `left` to the rest, as a dict."""
    left = dict.fromkeys(left, 1)
    right = {node: 1 for node in graph if node not in left}
    pairs = DiGraph(
        (a, b, data) for a in left for b, data in graph[a].items() if b in right
    )
    return dict(sorted(max_flow(pairs, left, right, None, cost).edges))


def _amounts(nodes):
    return nodes if isinstance(nodes, dict) else {nodes: inf}


def _cheapest_route(arcs):
    """Bellman-Ford over the arcs with room, since undoing a flow pays back."""
    price, via = {_SOURCE: 0}, {}
    queue = deque(price)
    while queue:
        for arc in arcs[queue.popleft()]:
            offer = price[arc.tail] + arc.cost
            if arc.room and offer < price.get(arc.head, inf) - 1e-9:
                price[arc.head], via[arc.head] = offer, arc
                queue.append(arc.head)
    route, node = [], _SINK
    while node in via:
        route.append(via[node])
        node = via[node].tail
    return route


def _side(arcs, start, is_open):
    seen, stack = {start}, [start]
    while stack:
        new = {arc.head for arc in arcs[stack.pop()] if is_open(arc)} - seen
        seen |= new
        stack.extend(new)
    return sorted(seen - {start})
