import json
import sys

from kalends import between, parse, pin, seek, shift

contract = json.load(sys.stdin)
times = {"signed": parse(contract["signed"])}
report = {}
for step in contract["milestones"]:
    when = shift(times[step.get("from", "signed")], **step.get("add", {}))
    when = pin(when, **step.get("set", {}))
    if "weekday" in step:
        when = seek(when, step["weekday"], step.get("nth", 1))
    times[step["name"]] = when
    span = between(times["signed"], when)[:5]
    report[step["name"]] = {"at": f"{when:%FT%R}", "since_signing": span}
print(json.dumps(report))
