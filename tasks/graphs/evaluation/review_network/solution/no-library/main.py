import csv
import json
import sys
from collections import Counter, defaultdict
from itertools import combinations

team = defaultdict(set)
for row in csv.DictReader(sys.stdin):
    a, b = row["author"], row["reviewer"]
    team[a] |= {b} - {a}
    team[b] |= {a} - {b}

brokerage, closeness = Counter(), Counter()
for start in team:
    distance, chains = {start: 0}, Counter([start])
    queue = [start]
    for person in queue:
        for other in team[person]:
            if other not in distance:
                distance[other] = distance[person] + 1
                queue.append(other)
            if distance[other] > distance[person]:
                chains[other] += chains[person]
    credit = Counter()
    for person in reversed(queue[1:]):
        for other in team[person]:
            if distance[other] < distance[person]:
                share = chains[other] / chains[person]
                credit[other] += share * (1 + credit[person])
        brokerage[person] += credit[person] / 2
    if reached := len(queue) - 1:
        total = sum(distance.values())
        closeness[start] = reached / total * reached / (len(team) - 1)

core, level, left = {}, 0, set(team)
while left:
    degree, person = min((len(team[p] & left), p) for p in left)
    core[person] = level = max(level, degree)
    left.remove(person)

report = {}
for person, colleagues in team.items():
    linked = [b in team[a] for a, b in combinations(colleagues, 2)]
    report[person] = {
        "brokerage": brokerage[person],
        "closeness": closeness[person],
        "cohesion": sum(linked) / len(linked) if linked else 0,
        "core": core[person],
    }
print(json.dumps(report))
