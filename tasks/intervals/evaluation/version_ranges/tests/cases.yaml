command: python main.py
cases:
  - name: worked example
    stdin: |
      require web [1.0.0,2.0.0),[3.0.0,+inf)
      require log [1.9.0,1.10.0]
      exclude web [1.4.2],(3.0.0,+inf)
      require log (1.10.0,2.0.0)
    stdout: |
      log conflict at line 4
      web [1.0.0,1.4.2),(1.4.2,2.0.0),[3.0.0]
    exit_code: 3
  - name: overlapping requirements
    stdin: |
      require a [1.0.0,3.0.0)
      require a (2.0.0,4.0.0]
    stdout: |
      a (2.0.0,3.0.0)
  - name: versions compare numerically
    stdin: |
      require a [1.10.0,10.0.0),[1.2.0,1.9.0]
      exclude a [9.0.9,9.0.10)
    stdout: |
      a [1.2.0,1.9.0],[1.10.0,9.0.9),[9.0.10,10.0.0)
  - name: unordered and nested ranges merge
    stdin: |
      require a [5.0.0,6.0.0],[1.0.0,4.0.0),[2.0.0,3.0.0],[3.5.0,5.0.0)
    stdout: |
      a [1.0.0,6.0.0]
  - name: open ends that meet stay apart
    stdin: |
      require a (2.0.0,3.0.0),(1.0.0,2.0.0)
    stdout: |
      a (1.0.0,2.0.0),(2.0.0,3.0.0)
  - name: one version joins two ranges
    stdin: |
      require a (1.0.0,2.0.0),(2.0.0,3.0.0),[2.0.0]
    stdout: |
      a (1.0.0,3.0.0)
  - name: closed ends leave one version
    stdin: |
      require a (-inf,2.0.0]
      require a [2.0.0,+inf)
      require b [1.0.0,1.0.0]
    stdout: |
      a [2.0.0]
      b [1.0.0]
  - name: open end leaves none
    stdin: |
      require a (-inf,2.0.0)
      require a [2.0.0,+inf)
    stdout: |
      a conflict at line 2
    exit_code: 3
  - name: only exclusions
    stdin: |
      exclude a [1.0.0,2.0.0)
      exclude a [3.1.4]
    stdout: |
      a (-inf,1.0.0),[2.0.0,3.1.4),(3.1.4,+inf)
  - name: excluding an open range keeps its ends
    stdin: |
      require a [1.0.0,2.0.0]
      exclude a (1.0.0,2.0.0)
    stdout: |
      a [1.0.0],[2.0.0]
  - name: versions lie between patches
    stdin: |
      require a (1.0.0,1.0.1)
      require b [1.0.0],[1.0.1]
      exclude c [0.0.0,+inf)
    stdout: |
      a (1.0.0,1.0.1)
      b [1.0.0],[1.0.1]
      c (-inf,0.0.0)
  - name: everything allowed
    stdin: |
      require a (-inf,1.0.0],(1.0.0,+inf)
      exclude b [2.0.0,1.0.0]
    stdout: |
      a (-inf,+inf)
      b (-inf,+inf)
  - name: empty ranges hold nothing
    stdin: |
      require a [2.0.0,1.0.0],[4.0.0,4.0.0),[3.0.0]
      require b (1.0.0,1.0.0)
      exclude a (3.0.0,3.0.0]
    stdout: |
      a [3.0.0]
      b conflict at line 2
    exit_code: 3
  - name: first conflict is reported
    stdin: |
      require a [1.0.0]
      require b [1.0.0,+inf)
      exclude a [1.0.0]
      require a [2.0.0]
      exclude a [5.0.0]
    stdout: |
      a conflict at line 3
      b [1.0.0,+inf)
    exit_code: 3
  - name: excluding everything
    stdin: |
      exclude zip (-inf,+inf)
      require tar [0.1.0,0.2.0)
      exclude gz (-inf,1.0.0)
      exclude gz [1.0.0,+inf)
    stdout: |
      gz conflict at line 4
      tar [0.1.0,0.2.0)
      zip conflict at line 1
    exit_code: 3
  - name: packages are sorted
    stdin: |
      require zlib [1.3.0]
      require ab [2.0.0,3.0.0)
      require a (0.9.0,+inf)
      require zlib [1.0.0,2.0.0)
    stdout: |
      a (0.9.0,+inf)
      ab [2.0.0,3.0.0)
      zlib [1.3.0]
  - name: many ranges on both sides
    stdin: |
      require a [1.0.0,2.0.0],[3.0.0,4.0.0],[5.0.0,6.0.0),(7.0.0,+inf)
      require a [2.0.0,3.5.0),[4.0.0,5.0.0),(5.5.0,8.0.0]
      exclude a (3.1.0,3.2.0],[7.5.0],[3.2.0,3.3.0)
    stdout: |
      a [2.0.0],[3.0.0,3.1.0],[3.3.0,3.5.0),[4.0.0],(5.5.0,6.0.0),(7.0.0,7.5.0),(7.5.0,8.0.0]
