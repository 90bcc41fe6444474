import json
import sys

import arcwork as aw

net = aw.Graph.parse_adjacency(sys.stdin)
islands = aw.components(net)
if len(islands) > 1:
    print(json.dumps({"islands": islands}))
    sys.exit(1)
report = {
    "critical_devices": aw.cut_nodes(net),
    "critical_links": aw.bridges(net),
    "safe_zones": [block for block in aw.blocks(net) if len(block) > 2],
    "links_to_split": aw.edge_connectivity(net),
}
print(json.dumps(report))
