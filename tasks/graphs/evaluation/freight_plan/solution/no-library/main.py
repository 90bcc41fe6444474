import json
import sys
from math import inf

day = json.load(sys.stdin)
source, sink = 0, 1
arcs, room = [], []


def connect(a, b, capacity, price):
    arcs.extend([(a, b, price), (b, a, -price)])
    room.extend([capacity, 0])


def cheapest_to_sink():
    best, via = {sink: 0}, {}
    improved = True
    while improved:
        improved = False
        for arc, (a, b, price) in enumerate(arcs):
            if room[arc] and best.get(b, inf) + price < best.get(a, inf):
                best[a], via[a] = best[b] + price, arc
                improved = True
    return best, via


for lane in day["lanes"]:
    connect(lane["from"], lane["to"], lane["capacity"], lane["cost"])
for site, pallets in day["stock"].items():
    connect(source, site, pallets, 0)
for site, pallets in day["orders"].items():
    connect(site, sink, pallets, 0)

delivered = cost = 0
while True:
    best, via = cheapest_to_sink()
    if source not in best:
        break
    route, site = [], source
    while site != sink:
        route.append(via[site])
        site = arcs[via[site]][1]
    pallets = min(room[arc] for arc in route)
    for arc in route:
        room[arc] -= pallets
        room[arc ^ 1] += pallets
    delivered += pallets
    cost += pallets * best[source]
restock = sorted(via)
print(json.dumps({"delivered": delivered, "cost": cost, "restock": restock}))
sys.exit(delivered < sum(day["orders"].values()))
