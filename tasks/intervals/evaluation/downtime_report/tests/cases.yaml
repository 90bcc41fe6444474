command: python main.py
cases:
  - name: worked example
    stdin: |
      {"tiers": {
        "web": {"a": [[100, 300]], "b": [[200, 400], [900, null]]},
        "db": {"main": [[320, 500], [950, null]]}
      }, "settle": 30, "maintenance": [[400, 410]], "window": [0, 1000]}
    json: {"incidents": [[200, 400], [410, 500], [950, 1000]], "seconds": 340}
  - name: no tiers
    stdin: |
      {"tiers": {}, "settle": 60, "maintenance": [], "window": [0, 1000]}
    json: {"incidents": [], "seconds": 0}
  - name: a healthy machine keeps its tier up
    stdin: |
      {"tiers": {
        "web": {"a": [[0, null]], "b": []},
        "db": {"main": [[10, 20]]}
      }, "settle": 0, "maintenance": [], "window": [0, 1000]}
    json: {"incidents": [[10, 20]], "seconds": 10}
  - name: three machines must all be out
    stdin: |
      {"tiers": {
        "web": {"a": [[0, 100], [200, 300]], "b": [[50, 250]], "c": [[70, 90], [95, 220], [240, 400]]}
      }, "settle": 0, "maintenance": [], "window": [0, 1000]}
    json: {"incidents": [[70, 90], [95, 100], [200, 220], [240, 250]], "seconds": 55}
  - name: handover is no outage
    stdin: |
      {"tiers": {
        "web": {"a": [[0, 50], [100, 150]], "b": [[50, 100], [149, 200]]}
      }, "settle": 60, "maintenance": [], "window": [0, 1000]}
    json: {"incidents": [[149, 150]], "seconds": 1}
  - name: unordered overlapping outages
    stdin: |
      {"tiers": {
        "db": {"main": [[500, 600], [100, 400], [150, 200], [390, 450], [500, 600]]}
      }, "settle": 0, "maintenance": [], "window": [0, 1000]}
    json: {"incidents": [[100, 450], [500, 600]], "seconds": 450}
  - name: touching tiers make one incident
    stdin: |
      {"tiers": {
        "web": {"a": [[10, 20]]},
        "db": {"a": [[20, 30]]},
        "dns": {"a": [[31, 40]]}
      }, "settle": 0, "maintenance": [], "window": [0, 1000]}
    json: {"incidents": [[10, 30], [31, 40]], "seconds": 29}
  - name: settle is a strict limit
    stdin: |
      {"tiers": {
        "db": {"main": [[100, 110], [139, 150], [180, 190]]}
      }, "settle": 30, "maintenance": [], "window": [0, 1000]}
    json: {"incidents": [[100, 150], [180, 190]], "seconds": 60}
  - name: flapping across tiers
    stdin: |
      {"tiers": {
        "web": {"a": [[100, 101], [120, 121]]},
        "db": {"b": [[110, 111], [130, 131]]}
      }, "settle": 10, "maintenance": [], "window": [0, 1000]}
    json: {"incidents": [[100, 131]], "seconds": 31}
  - name: machines are not settled singly
    stdin: |
      {"tiers": {
        "web": {"a": [[0, 100], [110, 200]], "b": [[90, 108]]}
      }, "settle": 20, "maintenance": [], "window": [0, 1000]}
    json: {"incidents": [[90, 100]], "seconds": 10}
  - name: window edges are not outages
    stdin: |
      {"tiers": {
        "db": {"main": [[5, 995]]}
      }, "settle": 60, "maintenance": [], "window": [0, 1000]}
    json: {"incidents": [[5, 995]], "seconds": 990}
  - name: settling sees outside the window
    stdin: |
      {"tiers": {
        "db": {"main": [[50, 95], [110, 120], [190, 195], [205, 300]]}
      }, "settle": 20, "maintenance": [], "window": [100, 200]}
    json: {"incidents": [[100, 120], [190, 200]], "seconds": 30}
  - name: maintenance splits after settling
    stdin: |
      {"tiers": {
        "db": {"main": [[100, 200], [210, 300]]}
      }, "settle": 50, "maintenance": [[150, 155], [200, 205]], "window": [0, 1000]}
    json: {"incidents": [[100, 150], [155, 200], [205, 300]], "seconds": 190}
  - name: outage in maintenance still settles
    stdin: |
      {"tiers": {
        "db": {"main": [[100, 120], [140, 160]]}
      }, "settle": 30, "maintenance": [[90, 130]], "window": [0, 1000]}
    json: {"incidents": [[130, 160]], "seconds": 30}
  - name: endless outages
    stdin: |
      {"tiers": {
        "web": {"a": [[700, null], [100, 200]], "b": [[150, null], [900, null]]}
      }, "settle": 5, "maintenance": [], "window": [0, 1000]}
    json: {"incidents": [[150, 200], [700, 1000]], "seconds": 350}
  - name: endless and overlapping maintenance
    stdin: |
      {"tiers": {
        "db": {"main": [[0, null]]}
      }, "settle": 0, "maintenance": [[800, null], [150, 300], [100, 200], [300, 350]], "window": [0, 1000]}
    json: {"incidents": [[0, 100], [350, 800]], "seconds": 550}
  - name: empty periods are ignored
    stdin: |
      {"tiers": {
        "db": {"main": [[100, 110], [120, 120], [130, 140], [500, 400], [700, 0]]}
      }, "settle": 15, "maintenance": [[105, 105], [139, 131]], "window": [0, 1000]}
    json: {"incidents": [[100, 110], [130, 140]], "seconds": 20}
  - name: empty window
    stdin: |
      {"tiers": {
        "db": {"main": [[0, null]]}
      }, "settle": 0, "maintenance": [], "window": [500, 500]}
    json: {"incidents": [], "seconds": 0}
  - name: very long periods
    stdin: |
      {"tiers": {
        "web": {"a": [[0, 900000000000]], "b": [[1700000000, null]]}
      }, "settle": 3600, "maintenance": [[1800000000, 1800003600]], "window": [0, 1000000000000]}
    json: {"incidents": [[1700000000, 1800000000], [1800003600, 900000000000]], "seconds": 898299996400}
