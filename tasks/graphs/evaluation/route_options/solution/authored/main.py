import sys

import arcwork as aw

file, start, goal, count, *closed = sys.argv[1:]
with open(file) as lines:
    roads = aw.Graph.parse_edges(lines, int).without(closed)
routes = aw.paths(roads, start, goal, int(count))
if not routes:
    print("no route")
    sys.exit(1)
for minutes, route in routes:
    print(minutes, "min:", " > ".join(route))
