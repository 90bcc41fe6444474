import json
import sys

import networkx as nx

day = json.load(sys.stdin)
net = nx.DiGraph((lane["from"], lane["to"], lane) for lane in day["lanes"])
source, sink = 0, 1
for site, pallets in day["stock"].items():
    net.add_edge(source, site, capacity=pallets)
for site, pallets in day["orders"].items():
    net.add_edge(site, sink, capacity=pallets)
delivered, (_, short) = nx.minimum_cut(net, source, sink)
flow = nx.max_flow_min_cost(net, source, sink, weight="cost")
cost = nx.cost_of_flow(net, flow, "cost")
restock = sorted(short - {sink})
print(json.dumps({"delivered": delivered, "cost": cost, "restock": restock}))
sys.exit(delivered < sum(day["orders"].values()))
