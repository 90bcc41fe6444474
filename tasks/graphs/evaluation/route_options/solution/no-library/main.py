import sys
from collections import defaultdict
from heapq import heappop, heappush
from itertools import pairwise

file, start, goal, count, *closed = sys.argv[1:]
roads = defaultdict(dict)
with open(file) as lines:
    for line in lines:
        if fields := line.partition("#")[0].split():
            a, b, minutes = fields
            roads[a][b] = roads[b][a] = int(minutes)


def quickest(root, taken):
    heap = [(sum(roads[a][b] for a, b in pairwise(root)), root)]
    done = {*closed, *root[:-1]}
    while heap:
        time, route = heappop(heap)
        here = route[-1]
        if here in done:
            continue
        if here == goal:
            return {(time, route)}
        done.add(here)
        for there, minutes in roads[here].items():
            longer = (*route, there)
            if longer not in taken:
                heappush(heap, (time + minutes, longer))
    return set()


taken = set()
candidates = quickest((start,), taken) if start in roads else set()
if not candidates:
    print("no route")
    sys.exit(1)
for _ in range(int(count)):
    if not candidates:
        break
    time, route = min(candidates)
    candidates.remove((time, route))
    print(time, "min:", " > ".join(route))
    roots = [route[:size] for size in range(1, len(route))]
    taken.update(roots, [route])
    for root in roots:
        candidates |= quickest(root, taken)
