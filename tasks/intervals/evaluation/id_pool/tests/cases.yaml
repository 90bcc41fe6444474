command: python main.py
cases:
  - name: worked example
    stdin: |
      claim web 100-199,300
      claim db 200-249
      claim mail 190-210,300-310
      seize db 150-199
      release web 120,240
    stdout: |
      mail refused: web holds 190-199,300
      mail refused: db holds 200-210
      web 100-119,121-149,300
      db 150-249
  - name: neighbours join
    stdin: |
      claim a 1-3
      claim a 4
      claim a 9,8
      claim a 0
    stdout: |
      a 0-4,8-9
  - name: unordered overlapping items
    stdin: |
      claim a 50-60,10-30,15-20,7-7,31-40,55
    stdout: |
      a 7,10-40,50-60
  - name: neighbours of different teams
    stdin: |
      claim b 1-5
      claim a 6-10
      claim b 11
    stdout: |
      b 1-5,11
      a 6-10
  - name: own ids are no obstacle
    stdin: |
      claim a 10-20
      claim a 15-30
      claim a 12
    stdout: |
      a 10-30
  - name: refusal changes nothing
    stdin: |
      claim a 10
      claim b 1-20
      claim c 1-9
    stdout: |
      b refused: a holds 10
      c 1-9
      a 10
  - name: refusal keeps earlier holdings
    stdin: |
      claim a 1-5
      claim b 8-9
      claim a 3-8
    stdout: |
      a refused: b holds 8
      a 1-5
      b 8-9
  - name: holders are ordered by contested id
    stdin: |
      claim a 1,50-55
      claim z 20-25,60
      claim m 30
      claim q 22-60
    stdout: |
      q refused: z holds 22-25,60
      q refused: m holds 30
      q refused: a holds 50-55
      a 1,50-55
      z 20-25,60
      m 30
  - name: contested items are merged
    stdin: |
      claim a 1-100
      claim b 9,5-8,20,10,200
    stdout: |
      b refused: a holds 5-10,20
      a 1-100
  - name: release splits a run
    stdin: |
      claim a 1-10
      release a 2,5-6,9
    stdout: |
      a 1,3-4,7-8,10
  - name: release spares other teams
    stdin: |
      claim a 1-10
      claim b 11-20
      release a 5-15
      release c 1-20
    stdout: |
      a 1-4
      b 11-20
  - name: teams with nothing are left out
    stdin: |
      claim a 1-10
      claim b 20
      claim c 30-31
      release a 0-100
      seize c 20
    stdout: |
      c 20,30-31
  - name: released ids can be claimed
    stdin: |
      claim a 1-10
      claim b 4-6
      release a 4-6
      claim b 4-6
      claim a 1-10
    stdout: |
      b refused: a holds 4-6
      a refused: b holds 4-6
      a 1-3,7-10
      b 4-6
  - name: seize cuts several teams
    stdin: |
      claim a 0-9
      claim b 10-19
      claim c 20-29
      seize d 5-24,40
      seize a 12
    stdout: |
      a 0-4,12
      d 5-11,13-24,40
      c 25-29
  - name: seizing back heals a run
    stdin: |
      claim a 1-9
      seize b 5,20
      seize a 5
    stdout: |
      a 1-9
      b 20
  - name: ids are ordered numerically
    stdin: |
      claim a 100
      claim b 20
      claim c 3,1000
    stdout: |
      c 3,1000
      b 20
      a 100
  - name: whole id space
    stdin: |
      claim root 0-18446744073709551615
      release root 0,18446744073709551614
      claim x 18446744073709551613-18446744073709551615
      claim x 18446744073709551614
      seize y 4294967296-9007199254740992
    stdout: |
      x refused: root holds 18446744073709551613,18446744073709551615
      root 1-4294967295,9007199254740993-18446744073709551613,18446744073709551615
      y 4294967296-9007199254740992
      x 18446744073709551614
  - name: nothing is left after a refusal
    stdin: |
      claim a 5
      claim b 5
      release a 5
    stdout: |
      b refused: a holds 5
