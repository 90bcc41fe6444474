import json
import sys

import networkx as nx

users = nx.from_dict_of_lists(json.load(sys.stdin), nx.DiGraph).reverse()
changed = sys.argv[1:]
for module in changed:
    if module not in users:
        print("unknown module:", module)
        sys.exit(2)
stale = nx.multi_source_dijkstra_path_length(users, changed)
jobs = nx.condensation(users.subgraph(stale))
names = {job: "+".join(sorted(group)) for job, group in jobs.nodes("members")}
plan = nx.relabel_nodes(nx.transitive_reduction(jobs), names)
for number, wave in enumerate(nx.topological_generations(plan), 1):
    for job in sorted(wave):
        print(number, f"{job}:", *sorted(plan.pred[job]))
