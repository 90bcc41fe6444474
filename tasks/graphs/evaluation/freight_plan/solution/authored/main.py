import json
import sys

import arcwork as aw

day = json.load(sys.stdin)
net = aw.DiGraph.from_records(day["lanes"])
flow = aw.max_flow(net, day["stock"], day["orders"])
report = {"delivered": flow.value, "cost": flow.cost, "restock": flow.sink_side}
print(json.dumps(report))
sys.exit(flow.value < sum(day["orders"].values()))
