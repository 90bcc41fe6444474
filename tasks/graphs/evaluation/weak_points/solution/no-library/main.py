import json
import sys
from collections import Counter, defaultdict

net = defaultdict(set)
for line in sys.stdin:
    if names := line.partition("#")[0].split():
        net[names[0]].update(names[1:])
        for other in names[1:]:
            net[other].add(names[0])


def search(start, used=()):
    parent = {start: None}
    queue = [start]
    for device in queue:
        for other in net[device]:
            if other not in parent and (device, other) not in used:
                parent[other] = device
                queue.append(other)
    return parent


def disjoint_paths(start, goal):
    used = set()
    count = 0
    while goal in (parent := search(start, used)):
        count += 1
        device = goal
        while device != start:
            before = parent[device]
            if (device, before) in used:
                used.remove((device, before))
            else:
                used.add((before, device))
            device = before
    return count


def visit(device):
    low = order[device] = len(order)
    stack.append(device)
    for other in net[device]:
        if other in order:
            low = min(low, order[other])
            continue
        size = len(stack)
        reach = visit(other)
        low = min(low, reach)
        if reach >= order[device]:
            blocks.append(sorted([device, *stack[size:]]))
            del stack[size:]
    return low


islands = sorted({tuple(sorted(search(device))) for device in net})
if len(islands) > 1:
    print(json.dumps({"islands": islands}))
    sys.exit(1)
first, *others = net
order, stack, blocks = {}, [], []
visit(first)
blocks.sort()
counts = Counter(device for block in blocks for device in block)
report = {
    "critical_devices": sorted(d for d in net if counts[d] > 1),
    "critical_links": [block for block in blocks if len(block) == 2],
    "safe_zones": [block for block in blocks if len(block) > 2],
    "links_to_split": min(disjoint_paths(first, other) for other in others),
}
print(json.dumps(report))
