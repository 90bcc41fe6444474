import sys

from kalends import Zone

source, target = map(Zone, sys.argv[1:])
for stamp in sys.stdin.read().splitlines():
    shown = " or ".join(
        f"{target.convert(when):%Y-%m-%d %H:%M %Z %z}"
        for when in source.instants(stamp)
    )
    print(stamp, "->", shown or "skipped")
