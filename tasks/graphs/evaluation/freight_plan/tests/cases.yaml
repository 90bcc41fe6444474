command: python main.py
cases:
  - name: worked example
    stdin: |
      {
        "stock": {"plant": 10},
        "orders": {"shop": 9},
        "lanes": [
          {"from": "plant", "to": "hub", "capacity": 4, "cost": 1},
          {"from": "hub", "to": "shop", "capacity": 6, "cost": 2},
          {"from": "plant", "to": "shop", "capacity": 3, "cost": 5}
        ]
      }
    json: {"delivered": 7, "cost": 27, "restock": ["hub", "shop"]}
    exit_code: 1
  - name: one lane with room to spare
    stdin: |
      {
        "stock": {"a": 9},
        "orders": {"b": 5},
        "lanes": [
          {"from": "a", "to": "b", "capacity": 7, "cost": 3}
        ]
      }
    json: {"delivered": 5, "cost": 15, "restock": []}
  - name: stock runs out
    stdin: |
      {
        "stock": {"a": 2},
        "orders": {"c": 5},
        "lanes": [
          {"from": "a", "to": "b", "capacity": 9, "cost": 1},
          {"from": "b", "to": "c", "capacity": 9, "cost": 1}
        ]
      }
    json: {"delivered": 2, "cost": 4, "restock": ["a", "b", "c"]}
    exit_code: 1
  - name: cheap route fills first
    stdin: |
      {
        "stock": {"a": 10},
        "orders": {"c": 6},
        "lanes": [
          {"from": "a", "to": "c", "capacity": 10, "cost": 9},
          {"from": "a", "to": "b", "capacity": 4, "cost": 1},
          {"from": "b", "to": "c", "capacity": 4, "cost": 2}
        ]
      }
    json: {"delivered": 6, "cost": 30, "restock": []}
  - name: no lanes
    stdin: |
      {
        "stock": {"a": 3},
        "orders": {"b": 4},
        "lanes": []
      }
    json: {"delivered": 0, "cost": 0, "restock": ["b"]}
    exit_code: 1
  - name: lanes are one way
    stdin: |
      {
        "stock": {"a": 3},
        "orders": {"b": 2},
        "lanes": [
          {"from": "b", "to": "a", "capacity": 5, "cost": 1},
          {"from": "c", "to": "b", "capacity": 5, "cost": 1},
          {"from": "b", "to": "d", "capacity": 5, "cost": 1}
        ]
      }
    json: {"delivered": 0, "cost": 0, "restock": ["b", "c"]}
    exit_code: 1
  - name: stock on site is free
    stdin: |
      {
        "stock": {"shop": 3, "plant": 10},
        "orders": {"shop": 5},
        "lanes": [
          {"from": "plant", "to": "shop", "capacity": 10, "cost": 4}
        ]
      }
    json: {"delivered": 5, "cost": 8, "restock": []}
  - name: nothing ordered
    stdin: |
      {
        "stock": {"a": 5},
        "orders": {"b": 0},
        "lanes": [
          {"from": "a", "to": "b", "capacity": 5, "cost": 2}
        ]
      }
    json: {"delivered": 0, "cost": 0, "restock": []}
  - name: closed lane and empty store
    stdin: |
      {
        "stock": {"a": 5, "b": 0},
        "orders": {"c": 4},
        "lanes": [
          {"from": "a", "to": "c", "capacity": 0, "cost": 1},
          {"from": "b", "to": "c", "capacity": 2, "cost": 1}
        ]
      }
    json: {"delivered": 0, "cost": 0, "restock": ["b", "c"]}
    exit_code: 1
  - name: cheapest route must be given up to deliver more
    stdin: |
      {
        "stock": {"s": 2},
        "orders": {"t": 2},
        "lanes": [
          {"from": "s", "to": "a", "capacity": 1, "cost": 1},
          {"from": "a", "to": "b", "capacity": 1, "cost": 1},
          {"from": "b", "to": "t", "capacity": 1, "cost": 1},
          {"from": "s", "to": "b", "capacity": 1, "cost": 10},
          {"from": "a", "to": "t", "capacity": 1, "cost": 10}
        ]
      }
    json: {"delivered": 2, "cost": 22, "restock": []}
  - name: nearest warehouse is not the best choice
    stdin: |
      {
        "stock": {"w1": 4, "w2": 4},
        "orders": {"x": 4, "y": 4},
        "lanes": [
          {"from": "w1", "to": "x", "capacity": 9, "cost": 1},
          {"from": "w1", "to": "y", "capacity": 9, "cost": 2},
          {"from": "w2", "to": "x", "capacity": 9, "cost": 3},
          {"from": "w2", "to": "y", "capacity": 9, "cost": 20}
        ]
      }
    json: {"delivered": 8, "cost": 20, "restock": []}
  - name: scarce stock goes to the cheaper order
    stdin: |
      {
        "stock": {"w": 5},
        "orders": {"far": 4, "near": 4},
        "lanes": [
          {"from": "w", "to": "far", "capacity": 9, "cost": 7},
          {"from": "w", "to": "near", "capacity": 9, "cost": 2}
        ]
      }
    json: {"delivered": 5, "cost": 15, "restock": ["far", "near", "w"]}
    exit_code: 1
  - name: lanes in both directions
    stdin: |
      {
        "stock": {"a": 6, "c": 1},
        "orders": {"b": 4, "d": 3},
        "lanes": [
          {"from": "a", "to": "b", "capacity": 7, "cost": 2},
          {"from": "b", "to": "a", "capacity": 7, "cost": 1},
          {"from": "b", "to": "c", "capacity": 3, "cost": 5},
          {"from": "c", "to": "b", "capacity": 3, "cost": 1},
          {"from": "c", "to": "d", "capacity": 3, "cost": 1}
        ]
      }
    json: {"delivered": 7, "cost": 25, "restock": []}
  - name: two equal bottlenecks in a row
    stdin: |
      {
        "stock": {"a": 9},
        "orders": {"d": 9},
        "lanes": [
          {"from": "a", "to": "b", "capacity": 3, "cost": 1},
          {"from": "b", "to": "c", "capacity": 3, "cost": 1},
          {"from": "c", "to": "d", "capacity": 8, "cost": 1}
        ]
      }
    json: {"delivered": 3, "cost": 9, "restock": ["c", "d"]}
    exit_code: 1
  - name: restocking a served shop frees a pallet
    stdin: |
      {
        "stock": {"w": 3},
        "orders": {"near": 3, "far": 2, "full": 0},
        "lanes": [
          {"from": "w", "to": "near", "capacity": 3, "cost": 1},
          {"from": "w", "to": "far", "capacity": 2, "cost": 5},
          {"from": "w", "to": "full", "capacity": 4, "cost": 1}
        ]
      }
    json: {"delivered": 3, "cost": 3, "restock": ["far", "near", "w"]}
    exit_code: 1
  - name: free lanes in a circle
    stdin: |
      {
        "stock": {"a": 4},
        "orders": {"d": 4},
        "lanes": [
          {"from": "a", "to": "b", "capacity": 9, "cost": 0},
          {"from": "b", "to": "c", "capacity": 9, "cost": 0},
          {"from": "c", "to": "a", "capacity": 9, "cost": 0},
          {"from": "c", "to": "d", "capacity": 3, "cost": 0},
          {"from": "b", "to": "d", "capacity": 5, "cost": 6}
        ]
      }
    json: {"delivered": 4, "cost": 6, "restock": []}
  - name: any name can be a site
    stdin: |
      {
        "stock": {"source": 1, "sink": 1},
        "orders": {"0": 2, "1": 2, "T": 1},
        "lanes": [
          {"from": "source", "to": "sink", "capacity": 4, "cost": 1},
          {"from": "sink", "to": "0", "capacity": 3, "cost": 2},
          {"from": "sink", "to": "1", "capacity": 3, "cost": 3},
          {"from": "S", "to": "source", "capacity": 1, "cost": 1}
        ]
      }
    json: {"delivered": 2, "cost": 5, "restock": ["0", "1", "S", "T", "sink", "source"]}
    exit_code: 1
  - name: large quantities
    stdin: |
      {
        "stock": {"a": 1000000000},
        "orders": {"d": 900000000},
        "lanes": [
          {"from": "a", "to": "b", "capacity": 500000000, "cost": 1},
          {"from": "a", "to": "c", "capacity": 500000000, "cost": 3},
          {"from": "b", "to": "c", "capacity": 1, "cost": 0},
          {"from": "b", "to": "d", "capacity": 450000000, "cost": 4},
          {"from": "c", "to": "d", "capacity": 500000000, "cost": 1}
        ]
      }
    json: {"delivered": 900000000, "cost": 3999999998, "restock": []}
  - name: regional network meets its orders
    stdin: |
      {
        "stock": {"w0": 45, "w1": 45, "w2": 45},
        "orders": {"s0": 25, "s1": 21, "s2": 14, "s3": 14, "s4": 10},
        "lanes": [
          {"from": "w0", "to": "h0", "capacity": 17, "cost": 10},
          {"from": "w0", "to": "h3", "capacity": 12, "cost": 3},
          {"from": "w2", "to": "h2", "capacity": 17, "cost": 3},
          {"from": "w0", "to": "h4", "capacity": 27, "cost": 10},
          {"from": "w1", "to": "h6", "capacity": 15, "cost": 9},
          {"from": "w0", "to": "h6", "capacity": 13, "cost": 6},
          {"from": "w2", "to": "h4", "capacity": 28, "cost": 9},
          {"from": "w2", "to": "h0", "capacity": 29, "cost": 8},
          {"from": "w2", "to": "h5", "capacity": 15, "cost": 9},
          {"from": "w2", "to": "h6", "capacity": 13, "cost": 4},
          {"from": "h2", "to": "h5", "capacity": 18, "cost": 5},
          {"from": "h2", "to": "h1", "capacity": 13, "cost": 2},
          {"from": "h3", "to": "h0", "capacity": 28, "cost": 8},
          {"from": "h5", "to": "h2", "capacity": 29, "cost": 1},
          {"from": "h2", "to": "h4", "capacity": 14, "cost": 8},
          {"from": "h3", "to": "h2", "capacity": 22, "cost": 10},
          {"from": "h6", "to": "h5", "capacity": 28, "cost": 10},
          {"from": "h5", "to": "h4", "capacity": 28, "cost": 4},
          {"from": "h4", "to": "h2", "capacity": 20, "cost": 8},
          {"from": "h1", "to": "h3", "capacity": 28, "cost": 9},
          {"from": "h0", "to": "h4", "capacity": 27, "cost": 9},
          {"from": "h4", "to": "h6", "capacity": 19, "cost": 12},
          {"from": "h5", "to": "s0", "capacity": 28, "cost": 5},
          {"from": "h2", "to": "s0", "capacity": 29, "cost": 4},
          {"from": "h3", "to": "s0", "capacity": 26, "cost": 3},
          {"from": "h5", "to": "s1", "capacity": 25, "cost": 2},
          {"from": "h4", "to": "s1", "capacity": 24, "cost": 8},
          {"from": "h6", "to": "s1", "capacity": 22, "cost": 2},
          {"from": "h3", "to": "s2", "capacity": 19, "cost": 7},
          {"from": "h4", "to": "s2", "capacity": 14, "cost": 4},
          {"from": "h1", "to": "s2", "capacity": 21, "cost": 2},
          {"from": "h4", "to": "s3", "capacity": 16, "cost": 12},
          {"from": "h1", "to": "s3", "capacity": 23, "cost": 3},
          {"from": "h6", "to": "s3", "capacity": 20, "cost": 3},
          {"from": "h4", "to": "s4", "capacity": 26, "cost": 4},
          {"from": "h0", "to": "s4", "capacity": 15, "cost": 7},
          {"from": "h3", "to": "s4", "capacity": 27, "cost": 3}
        ]
      }
    json: {"delivered": 84, "cost": 751, "restock": []}
  - name: regional network falls short
    stdin: |
      {
        "stock": {"w0": 60, "w1": 60, "w2": 60},
        "orders": {"s0": 31, "s1": 17, "s2": 15, "s3": 32, "s4": 23},
        "lanes": [
          {"from": "w2", "to": "h2", "capacity": 9, "cost": 3},
          {"from": "w1", "to": "h5", "capacity": 11, "cost": 9},
          {"from": "w1", "to": "h3", "capacity": 12, "cost": 8},
          {"from": "w1", "to": "h6", "capacity": 14, "cost": 6},
          {"from": "w0", "to": "h6", "capacity": 4, "cost": 5},
          {"from": "w1", "to": "h4", "capacity": 3, "cost": 12},
          {"from": "w0", "to": "h5", "capacity": 5, "cost": 7},
          {"from": "w0", "to": "h1", "capacity": 4, "cost": 5},
          {"from": "w2", "to": "h1", "capacity": 3, "cost": 11},
          {"from": "w2", "to": "h0", "capacity": 4, "cost": 5},
          {"from": "h0", "to": "h2", "capacity": 4, "cost": 10},
          {"from": "h3", "to": "h4", "capacity": 16, "cost": 4},
          {"from": "h5", "to": "h6", "capacity": 4, "cost": 5},
          {"from": "h4", "to": "h6", "capacity": 16, "cost": 2},
          {"from": "h4", "to": "h5", "capacity": 10, "cost": 1},
          {"from": "h6", "to": "h5", "capacity": 8, "cost": 9},
          {"from": "h4", "to": "h0", "capacity": 9, "cost": 5},
          {"from": "h6", "to": "h4", "capacity": 12, "cost": 3},
          {"from": "h5", "to": "h3", "capacity": 3, "cost": 9},
          {"from": "h3", "to": "h0", "capacity": 14, "cost": 4},
          {"from": "h0", "to": "h5", "capacity": 4, "cost": 3},
          {"from": "h0", "to": "h4", "capacity": 7, "cost": 1},
          {"from": "h6", "to": "s0", "capacity": 5, "cost": 4},
          {"from": "h1", "to": "s0", "capacity": 7, "cost": 11},
          {"from": "h0", "to": "s0", "capacity": 7, "cost": 9},
          {"from": "h0", "to": "s1", "capacity": 15, "cost": 4},
          {"from": "h2", "to": "s1", "capacity": 7, "cost": 8},
          {"from": "h5", "to": "s1", "capacity": 11, "cost": 11},
          {"from": "h0", "to": "s2", "capacity": 5, "cost": 5},
          {"from": "h1", "to": "s2", "capacity": 8, "cost": 1},
          {"from": "h2", "to": "s2", "capacity": 7, "cost": 1},
          {"from": "h6", "to": "s3", "capacity": 3, "cost": 1},
          {"from": "h1", "to": "s3", "capacity": 14, "cost": 9},
          {"from": "h3", "to": "s3", "capacity": 11, "cost": 4},
          {"from": "h6", "to": "s4", "capacity": 11, "cost": 8},
          {"from": "h5", "to": "s4", "capacity": 6, "cost": 8},
          {"from": "h2", "to": "s4", "capacity": 4, "cost": 11}
        ]
      }
    json: {"delivered": 69, "cost": 861, "restock": ["h0", "h1", "h2", "h3", "h4", "h5", "h6", "s0", "s1", "s2", "s3", "s4"]}
    exit_code: 1
