command: python main.py
cases:
  - name: example
    stdin: |
      {"signed": "2024-01-31T09:00", "milestones": [
        {"name": "trial ends", "add": {"months": 1}},
        {"name": "invoice", "from": "trial ends", "add": {"months": 2}, "set": {"day": 31, "hour": 17}, "weekday": "FR", "nth": -1},
        {"name": "offer", "add": {"weeks": -6}}
      ]}
    json:
      "trial ends": {"at": "2024-02-29T09:00", "since_signing": [0, 1, 0, 0, 0]}
      "invoice": {"at": "2024-04-26T17:00", "since_signing": [0, 2, 26, 8, 0]}
      "offer": {"at": "2023-12-20T09:00", "since_signing": [0, -1, -11, 0, 0]}

  - name: no milestones
    stdin: |
      {"signed": "2024-01-01T00:00", "milestones": []}
    json: {}

  - name: no steps
    stdin: |
      {"signed": "2024-05-05T05:05", "milestones": [
        {"name": "start"},
        {"name": "same", "from": "start", "add": {}, "set": {}},
        {"name": "again", "from": "signed"}
      ]}
    json:
      "start": {"at": "2024-05-05T05:05", "since_signing": [0, 0, 0, 0, 0]}
      "same": {"at": "2024-05-05T05:05", "since_signing": [0, 0, 0, 0, 0]}
      "again": {"at": "2024-05-05T05:05", "since_signing": [0, 0, 0, 0, 0]}

  - name: short months
    stdin: |
      {"signed": "2023-01-31T12:00", "milestones": [
        {"name": "one", "add": {"months": 1}},
        {"name": "three", "add": {"months": 3}},
        {"name": "thirteen", "add": {"months": 13}}
      ]}
    json:
      "one": {"at": "2023-02-28T12:00", "since_signing": [0, 1, 0, 0, 0]}
      "three": {"at": "2023-04-30T12:00", "since_signing": [0, 3, 0, 0, 0]}
      "thirteen": {"at": "2024-02-29T12:00", "since_signing": [1, 1, 0, 0, 0]}

  - name: a chain keeps the shortened day
    stdin: |
      {"signed": "2023-01-31T12:00", "milestones": [
        {"name": "first", "add": {"months": 1}},
        {"name": "second", "from": "first", "add": {"months": 1}},
        {"name": "direct", "add": {"months": 2}}
      ]}
    json:
      "first": {"at": "2023-02-28T12:00", "since_signing": [0, 1, 0, 0, 0]}
      "second": {"at": "2023-03-28T12:00", "since_signing": [0, 1, 28, 0, 0]}
      "direct": {"at": "2023-03-31T12:00", "since_signing": [0, 2, 0, 0, 0]}

  - name: signed on a leap day
    stdin: |
      {"signed": "2096-02-29T00:00", "milestones": [
        {"name": "next year", "add": {"years": 1}},
        {"name": "century", "add": {"years": 4}},
        {"name": "leap again", "add": {"years": 8}}
      ]}
    json:
      "next year": {"at": "2097-02-28T00:00", "since_signing": [1, 0, 0, 0, 0]}
      "century": {"at": "2100-02-28T00:00", "since_signing": [4, 0, 0, 0, 0]}
      "leap again": {"at": "2104-02-29T00:00", "since_signing": [8, 0, 0, 0, 0]}

  - name: years and months are one move
    stdin: |
      {"signed": "2024-02-29T10:00", "milestones": [
        {"name": "renewal", "add": {"years": 1, "months": 1}},
        {"name": "notice", "add": {"years": 1, "months": -2}}
      ]}
    json:
      "renewal": {"at": "2025-03-29T10:00", "since_signing": [1, 1, 0, 0, 0]}
      "notice": {"at": "2024-12-29T10:00", "since_signing": [0, 10, 0, 0, 0]}

  - name: months come before days
    stdin: |
      {"signed": "2023-01-30T10:00", "milestones": [
        {"name": "grace", "add": {"days": 2, "months": 1}},
        {"name": "eve", "add": {"days": -1, "months": 1}}
      ]}
    json:
      "grace": {"at": "2023-03-02T10:00", "since_signing": [0, 1, 2, 0, 0]}
      "eve": {"at": "2023-02-27T10:00", "since_signing": [0, 0, 28, 0, 0]}

  - name: large and mixed units
    stdin: |
      {"signed": "2023-12-31T23:30", "milestones": [
        {"name": "cutover", "add": {"minutes": 45}},
        {"name": "support", "add": {"hours": 1000, "minutes": -1500}},
        {"name": "review", "add": {"weeks": 60, "days": -3}}
      ]}
    json:
      "cutover": {"at": "2024-01-01T00:15", "since_signing": [0, 0, 0, 0, 45]}
      "support": {"at": "2024-02-10T14:30", "since_signing": [0, 1, 9, 15, 0]}
      "review": {"at": "2025-02-20T23:30", "since_signing": [1, 1, 20, 0, 0]}

  - name: set takes the last day
    stdin: |
      {"signed": "2024-01-31T08:00", "milestones": [
        {"name": "kept", "set": {"month": 2}},
        {"name": "given", "set": {"month": 4, "day": 31}},
        {"name": "together", "from": "kept", "set": {"day": 31, "month": 3}}
      ]}
    json:
      "kept": {"at": "2024-02-29T08:00", "since_signing": [0, 1, 0, 0, 0]}
      "given": {"at": "2024-04-30T08:00", "since_signing": [0, 3, 0, 0, 0]}
      "together": {"at": "2024-03-31T08:00", "since_signing": [0, 2, 0, 0, 0]}

  - name: set to zero
    stdin: |
      {"signed": "2024-06-15T13:45", "milestones": [
        {"name": "midnight", "set": {"hour": 0, "minute": 0}},
        {"name": "on the hour", "set": {"minute": 0}}
      ]}
    json:
      "midnight": {"at": "2024-06-15T00:00", "since_signing": [0, 0, 0, -13, -45]}
      "on the hour": {"at": "2024-06-15T13:00", "since_signing": [0, 0, 0, 0, -45]}

  - name: set follows add
    stdin: |
      {"signed": "2023-11-20T09:00", "milestones": [
        {"name": "end of month", "add": {"days": 15}, "set": {"day": 31}},
        {"name": "year end", "add": {"months": 3}, "set": {"month": 2, "day": 30, "hour": 23, "minute": 59}}
      ]}
    json:
      "end of month": {"at": "2023-12-31T09:00", "since_signing": [0, 1, 11, 0, 0]}
      "year end": {"at": "2024-02-29T23:59", "since_signing": [0, 3, 9, 14, 59]}

  - name: the current day counts
    stdin: |
      {"signed": "2024-03-01T09:00", "milestones": [
        {"name": "default", "weekday": "FR"},
        {"name": "back", "weekday": "FR", "nth": -1},
        {"name": "second", "weekday": "FR", "nth": 2},
        {"name": "second back", "weekday": "FR", "nth": -2}
      ]}
    json:
      "default": {"at": "2024-03-01T09:00", "since_signing": [0, 0, 0, 0, 0]}
      "back": {"at": "2024-03-01T09:00", "since_signing": [0, 0, 0, 0, 0]}
      "second": {"at": "2024-03-08T09:00", "since_signing": [0, 0, 7, 0, 0]}
      "second back": {"at": "2024-02-23T09:00", "since_signing": [0, 0, -7, 0, 0]}

  - name: weekdays across a year end
    stdin: |
      {"signed": "2024-12-31T16:00", "milestones": [
        {"name": "ahead", "weekday": "MO"},
        {"name": "behind", "weekday": "WE", "nth": -3},
        {"name": "far", "weekday": "SU", "nth": 10}
      ]}
    json:
      "ahead": {"at": "2025-01-06T16:00", "since_signing": [0, 0, 6, 0, 0]}
      "behind": {"at": "2024-12-11T16:00", "since_signing": [0, 0, -20, 0, 0]}
      "far": {"at": "2025-03-09T16:00", "since_signing": [0, 2, 9, 0, 0]}

  - name: weekday comes last
    stdin: |
      {"signed": "2024-01-10T09:00", "milestones": [
        {"name": "expiry", "add": {"months": 2}, "set": {"day": 1}, "weekday": "FR", "nth": 3},
        {"name": "spills over", "add": {"months": 1}, "set": {"day": 1}, "weekday": "SA", "nth": 5}
      ]}
    json:
      "expiry": {"at": "2024-03-15T09:00", "since_signing": [0, 2, 5, 0, 0]}
      "spills over": {"at": "2024-03-02T09:00", "since_signing": [0, 1, 21, 0, 0]}

  - name: a minute short of a year
    stdin: |
      {"signed": "2023-03-15T12:00", "milestones": [
        {"name": "short", "add": {"years": 1, "minutes": -1}},
        {"name": "exact", "add": {"days": 366}},
        {"name": "over", "add": {"years": 1, "minutes": 1}}
      ]}
    json:
      "short": {"at": "2024-03-15T11:59", "since_signing": [0, 11, 28, 23, 59]}
      "exact": {"at": "2024-03-15T12:00", "since_signing": [1, 0, 0, 0, 0]}
      "over": {"at": "2024-03-15T12:01", "since_signing": [1, 0, 0, 0, 1]}

  - name: before the signing
    stdin: |
      {"signed": "2024-03-31T06:00", "milestones": [
        {"name": "quote", "add": {"months": -1}},
        {"name": "later that day", "from": "quote", "add": {"hours": 1}},
        {"name": "tender", "add": {"years": -1, "months": -2, "days": -3, "hours": -4, "minutes": -5}},
        {"name": "call", "add": {"minutes": -1}}
      ]}
    json:
      "quote": {"at": "2024-02-29T06:00", "since_signing": [0, -1, 0, 0, 0]}
      "later that day": {"at": "2024-02-29T07:00", "since_signing": [0, 0, -30, -23, 0]}
      "tender": {"at": "2023-01-28T01:55", "since_signing": [-1, -2, -3, -4, -5]}
      "call": {"at": "2024-03-31T05:59", "since_signing": [0, 0, 0, 0, -1]}

  - name: distance from the end of a month
    stdin: |
      {"signed": "2023-08-31T18:00", "milestones": [
        {"name": "morning", "set": {"month": 9, "hour": 9}},
        {"name": "next day", "add": {"days": 31}},
        {"name": "spring", "add": {"days": 183}}
      ]}
    json:
      "morning": {"at": "2023-09-30T09:00", "since_signing": [0, 0, 29, 15, 0]}
      "next day": {"at": "2023-10-01T18:00", "since_signing": [0, 1, 1, 0, 0]}
      "spring": {"at": "2024-03-01T18:00", "since_signing": [0, 6, 1, 0, 0]}
