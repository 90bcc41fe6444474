import sys
from collections import defaultdict

import portion as P


def version(text):
    return tuple(map(int, text.split(".")))


allowed = defaultdict(lambda: ~P.empty())
conflicts = {}
for number, line in enumerate(sys.stdin, 1):
    verb, package, text = line.split()
    ranges = P.from_string(text, version, disj=",")
    allowed[package] &= ranges if verb == "require" else ~ranges
    if allowed[package].empty:
        conflicts.setdefault(package, f"conflict at line {number}")
for package, ranges in sorted(allowed.items()):
    text = P.to_string(ranges, lambda v: "%d.%d.%d" % v, disj=",")
    print(package, conflicts.get(package, text))
sys.exit(3 if conflicts else 0)
