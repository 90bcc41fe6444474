import json
import sys

import networkx as nx

net = nx.parse_adjlist(line.strip() for line in sys.stdin)
if not nx.is_connected(net):
    islands = sorted(map(sorted, nx.connected_components(net)))
    print(json.dumps({"islands": islands}))
    sys.exit(1)
blocks = nx.biconnected_components(net)
report = {
    "critical_devices": sorted(nx.articulation_points(net)),
    "critical_links": sorted(map(sorted, nx.bridges(net))),
    "safe_zones": sorted(sorted(block) for block in blocks if len(block) > 2),
    "links_to_split": nx.edge_connectivity(net),
}
print(json.dumps(report))
