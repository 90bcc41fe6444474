import sys

from dateutil import tz
from dateutil.parser import isoparse

source, target = (tz.tzstr(text, posix_offset=True) for text in sys.argv[1:])
for stamp in sys.stdin.read().splitlines():
    when = isoparse(stamp).replace(tzinfo=source)
    shown = " or ".join(
        f"{when.replace(fold=fold).astimezone(target):%Y-%m-%d %H:%M %Z %z}"
        for fold in range(1 + tz.datetime_ambiguous(when))
    )
    print(stamp, "->", shown if tz.datetime_exists(when) else "skipped")
