import json
import sys
from functools import cache


def reachable(graph, starts):
    seen = set(starts)
    stack = list(seen)
    while stack:
        for other in graph[stack.pop()]:
            if other not in seen:
                seen.add(other)
                stack.append(other)
    return seen


users = {}
for module, imported in json.load(sys.stdin).items():
    users.setdefault(module, set())
    for other in imported:
        users.setdefault(other, set()).add(module)
changed = sys.argv[1:]
for module in changed:
    if module not in users:
        print("unknown module:", module)
        sys.exit(2)

affects = {m: reachable(users, [m]) for m in reachable(users, changed)}
job_of = {
    module: "+".join(sorted(m for m in affected if module in affects[m]))
    for module, affected in affects.items()
}
needs = {job: set() for job in job_of.values()}
for module, affected in affects.items():
    for other in affected:
        if job_of[other] != job_of[module]:
            needs[job_of[other]].add(job_of[module])


@cache
def wave(job):
    return 1 + max(map(wave, needs[job]), default=0)


for job in sorted(needs, key=lambda job: (wave(job), job)):
    implied = set().union(*(needs[other] for other in needs[job]))
    print(wave(job), f"{job}:", *sorted(needs[job] - implied))
