import json
import sys

from dateutil import relativedelta as rd
from dateutil.parser import isoparse

contract = json.load(sys.stdin)
times = {"signed": isoparse(contract["signed"])}
report = {}
for step in contract["milestones"]:
    when = times[step.get("from", "signed")]
    when += rd.relativedelta(**step.get("add", {}))
    when += rd.relativedelta(**step.get("set", {}))
    if "weekday" in step:
        weekday = getattr(rd, step["weekday"])
        when += rd.relativedelta(weekday=weekday(step.get("nth")))
    times[step["name"]] = when
    gap = rd.relativedelta(when, times["signed"])
    span = gap.years, gap.months, gap.days, gap.hours, gap.minutes
    report[step["name"]] = {"at": f"{when:%FT%R}", "since_signing": span}
print(json.dumps(report))
