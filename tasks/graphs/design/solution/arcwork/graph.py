"""The two graph types, and the ways to build and reshape them."""


class Graph:
    """An undirected graph. `graph[a][b]` is the attribute dict of an edge."""

    directed = False

    def __init__(self, edges=(), nodes=()):
        self.succ = {}
        self.pred = {} if self.directed else self.succ
        for node in nodes:
            self.add_node(node)
        for a, b, *rest in edges:
            data = rest[0] if rest else {}
            attributes = data if isinstance(data, dict) else {"weight": data}
            self.add_edge(a, b, **attributes)

    @classmethod
    def from_adjacency(cls, mapping):
        """Build from `{node: [neighbour, ...]}`."""
        return cls(((a, b) for a in mapping for b in mapping[a]), mapping)

    @classmethod
    def from_records(cls, records, tail="from", head="to"):
        """Build from one dict an edge; its items become the attributes."""
        return cls((record[tail], record[head], record) for record in records)

    @classmethod
    def parse_edges(cls, lines, number=float):
        """Build from lines of `a b` or `a b weight`."""
        return cls((a, b, *map(number, rest)) for a, b, *rest in _rows(lines))

    @classmethod
    def parse_adjacency(cls, lines):
        """Build from lines of `node neighbour neighbour ...`."""
        rows = _rows(lines)
        edges = ((a, b) for a, *others in rows for b in others)
        return cls(edges, (row[0] for row in rows))

    def __iter__(self):
        return iter(self.succ)

    def __len__(self):
        return len(self.succ)

    def __contains__(self, node):
        return node in self.succ

    def __getitem__(self, node):
        return self.succ[node]

    def add_node(self, node):
        self.succ.setdefault(node, {})
        self.pred.setdefault(node, {})

    def add_edge(self, a, b, /, **attributes):
        """Add an edge and its ends, or update the edge's attributes."""
        self.add_node(a)
        self.add_node(b)
        self.pred[b][a] = self.succ[a].setdefault(b, {})
        self.succ[a][b].update(attributes)

    def edges(self):
        """Every edge once, as `(a, b, attributes)`."""
        return [
            (a, b, data)
            for a in self
            for b, data in self[a].items()
            if self.directed or a <= b
        ]

    def subgraph(self, nodes):
        """A copy with only these nodes."""
        kept = self.succ.keys() & set(nodes)
        edges = (e for e in self.edges() if e[0] in kept and e[1] in kept)
        return type(self)(edges, (node for node in self if node in kept))

    def without(self, nodes):
        """A copy without these nodes."""
        return self.subgraph(self.succ.keys() - set(nodes))

    def reversed(self):
        """A copy with every edge turned round."""
        return type(self)(((b, a, data) for a, b, data in self.edges()), self)

    def relabel(self, rename):
        """A copy in which each node is `rename(node)`; equal names merge."""
        edges = ((rename(a), rename(b), data) for a, b, data in self.edges())
        return type(self)(edges, map(rename, self))


class DiGraph(Graph):
    """A directed graph. `graph.pred[b]` holds the edges into `b`."""

    directed = True


def _rows(lines):
    return [row for line in lines if (row := line.partition("#")[0].split())]
