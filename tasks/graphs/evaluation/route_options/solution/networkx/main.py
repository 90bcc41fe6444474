import sys

import networkx as nx

file, start, goal, count, *closed = sys.argv[1:]
roads = nx.read_edgelist(file, data=[("minutes", int)])
roads.remove_nodes_from(closed)
if start not in roads or goal not in nx.node_connected_component(roads, start):
    print("no route")
    sys.exit(1)
found = []
for route in nx.shortest_simple_paths(roads, start, goal, "minutes"):
    minutes = nx.path_weight(roads, route, "minutes")
    if len(found) >= int(count) and minutes > found[-1][0]:
        break
    found.append((minutes, route))
for minutes, route in sorted(found)[: int(count)]:
    print(minutes, "min:", " > ".join(route))
