import sys
from collections import defaultdict

from spanwise import ALL, Notation

notation = Notation(
    lambda text: tuple(map(int, text.split("."))), lambda v: "%d.%d.%d" % v
)
allowed = defaultdict(lambda: ALL)
conflicts = {}
for number, line in enumerate(sys.stdin, 1):
    verb, package, text = line.split()
    ranges = notation.parse(text)
    allowed[package] &= ranges if verb == "require" else ~ranges
    if not allowed[package]:
        conflicts.setdefault(package, f"conflict at line {number}")
for package, ranges in sorted(allowed.items()):
    print(package, conflicts.get(package, notation.format(ranges)))
sys.exit(3 if conflicts else 0)
