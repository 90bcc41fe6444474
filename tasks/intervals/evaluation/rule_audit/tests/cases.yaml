command: python main.py
cases:
  - name: worked example
    args: ["[0..100]"]
    stdin: |
      (-inf..20] -> low
      [20..80) -> normal
      [30..40.50] -> normal
      (80..95] -> high
    stdout: |
      rule 3 adds nothing
      [0..20) -> low
      [20] -> low or normal
      (20..80) -> normal
      [80] | (95..100] -> ?
      (80..95] -> high
    exit_code: 3
  - name: sound table
    args: ["[0..+inf)"]
    stdin: |
      [65..+inf) -> senior
      [0..18) -> minor
      [18..65) -> adult
    stdout: |
      [0..18) -> minor
      [18..65) -> adult
      [65..+inf) -> senior
  - name: no rules
    args: ["(-inf..+inf)"]
    stdin: ""
    stdout: |
      (-inf..+inf) -> ?
    exit_code: 3
  - name: gap of one number
    args: ["(-inf..+inf)"]
    stdin: |
      (-inf..0) -> ice
      (0..+inf) -> water
    stdout: |
      (-inf..0) -> ice
      [0] -> ?
      (0..+inf) -> water
    exit_code: 3
  - name: shared end contradicts
    args: ["[0..10]"]
    stdin: |
      [5..10] -> pass
      [0..5] -> fail
    stdout: |
      [0..5) -> fail
      [5] -> fail or pass
      (5..10] -> pass
    exit_code: 3
  - name: whole numbers leave gaps
    args: ["[1..30]"]
    stdin: |
      [1..10] -> small
      [11..20] -> medium
      [21..30] -> large
    stdout: |
      [1..10] -> small
      (10..11) | (20..21) -> ?
      [11..20] -> medium
      [21..30] -> large
    exit_code: 3
  - name: same outcome may overlap
    args: ["[0..10]"]
    stdin: |
      [0..6] -> ok
      [4..10] -> ok
    stdout: |
      [0..10] -> ok
  - name: covered by two earlier rules
    args: ["[0..10]"]
    stdin: |
      [0..5) -> ok
      [5..10] -> ok
      [3..7] -> ok
    stdout: |
      rule 3 adds nothing
      [0..10] -> ok
  - name: later rules do not make a rule needless
    args: ["[0..10]"]
    stdin: |
      [3..7] -> ok
      [0..10] -> ok
      [3..7] -> ok
    stdout: |
      rule 3 adds nothing
      [0..10] -> ok
  - name: adding one number counts
    args: ["[0..10]"]
    stdin: |
      [0..5) | (5..10] -> ok
      [3..7] -> ok
    stdout: |
      [0..10] -> ok
  - name: rules outside the domain
    args: ["[0..10)"]
    stdin: |
      [10..20] -> high
      [-5..10) -> ok
      (-inf..0) -> low
      [5..50] -> ok
    stdout: |
      rule 1 adds nothing
      rule 3 adds nothing
      rule 4 adds nothing
      [0..10) -> ok
  - name: empty ranges
    args: ["[0..9]"]
    stdin: |
      [9..3] -> odd
      (5..5] -> odd
      [4..4) | [2..2] -> even
    stdout: |
      rule 1 adds nothing
      rule 2 adds nothing
      [0..2) | (2..9] -> ?
      [2] -> even
    exit_code: 3
  - name: three outcomes at once
    args: ["[0..10]"]
    stdin: |
      [0..6] -> red
      [4..10] -> green
      (5..7) -> blue
      [5..6] -> red
    stdout: |
      rule 4 adds nothing
      [0..4) -> red
      [4..5] -> green or red
      (5..6] -> blue or green or red
      (6..7) -> blue or green
      [7..10] -> green
    exit_code: 3
  - name: groups join across the domain
    args: ["(-inf..+inf)"]
    stdin: |
      (100..+inf) | (-inf..-100) -> alarm
      [-10..10] -> calm
      [-100..-10) | (10..100] -> watch
    stdout: |
      (-inf..-100) | (100..+inf) -> alarm
      [-100..-10) | (10..100] -> watch
      [-10..10] -> calm
  - name: domain with holes
    args: ["[20..30] | [0..5) | (5..10] | [8..12)"]
    stdin: |
      [0..25) -> a
      [25..30] -> b
      [12..20) | [5] -> c
    stdout: |
      rule 3 adds nothing
      [0..5) | (5..12) | [20..25) -> a
      [25..30] -> b
  - name: numbers are normalised
    args: ["[-0.50..9999.99]"]
    stdin: |
      [-0.5..0.0) -> a
      [0..2.50] -> b
      (2.5..100.00) -> c
      [100..1000.10] -> d
    stdout: |
      [-0.5..0) -> a
      [0..2.5] -> b
      (2.5..100) -> c
      [100..1000.1] -> d
      (1000.1..9999.99] -> ?
    exit_code: 3
  - name: closed start comes first
    args: ["[5..7]"]
    stdin: |
      (5..6) -> a
      [6..7] -> b
      [5] -> z
    stdout: |
      [5] -> z
      (5..6) -> a
      [6..7] -> b
  - name: domain of one number
    args: ["[3]"]
    stdin: |
      (3..4] -> up
      [2..3] -> down
    stdout: |
      rule 1 adds nothing
      [3] -> down
