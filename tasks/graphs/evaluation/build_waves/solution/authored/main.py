import json
import sys

import arcwork as aw

users = aw.DiGraph.from_adjacency(json.load(sys.stdin)).reversed()
changed = sys.argv[1:]
for module in changed:
    if module not in users:
        print("unknown module:", module)
        sys.exit(2)
stale = users.subgraph(aw.hops(users, *changed))
plan = aw.transitive_reduction(aw.condense(stale, "+".join))
for number, wave in enumerate(aw.layers(plan), 1):
    for job in wave:
        print(number, f"{job}:", *sorted(plan.pred[job]))
