command: python main.py
cases:
  - name: worked example
    args: ["current.txt", "proposed.txt"]
    files:
      current.txt: |
        set (0,500] 300
        set (500,2000] 450
      proposed.txt: |
        add [500,1000) 25
        fill (0,5000) 900
        drop [2000]
    stdout: |
      [500] 300 -> 325
      (500,1000) 450 -> 475
      [2000] 450 -> none
      (2000,5000) none -> 900
      unpriced: [2000] | [5000,+inf)
  - name: both files empty
    args: ["current.txt", "proposed.txt"]
    files:
      current.txt: ""
      proposed.txt: ""
    stdout: |
      unpriced: (0,+inf)
  - name: first tariff
    args: ["empty.txt", "launch.txt"]
    files:
      empty.txt: ""
      launch.txt: |
        set (1000,+inf) 800
        set (0,1000] 500
    stdout: |
      (0,1000] none -> 500
      (1000,+inf) none -> 800
      unpriced: none
  - name: no edits
    args: ["current.txt", "proposed.txt"]
    files:
      current.txt: |
        set (0,500] 300
        set (500,2000] 450
      proposed.txt: ""
    stdout: |
      unpriced: (2000,+inf)
  - name: set splits a band
    args: ["current.txt", "proposed.txt"]
    files:
      current.txt: |
        set (0,+inf) 500
      proposed.txt: |
        set [100,200) 400
    stdout: |
      [100,200) 500 -> 400
      unpriced: none
  - name: later edits win
    args: ["current.txt", "proposed.txt"]
    files:
      current.txt: |
        set (0,+inf) 100
        set [10,20] 200
      proposed.txt: |
        set [5,30] 300
        set (10,20) 200
    stdout: |
      [5,10) 100 -> 300
      [10] 200 -> 300
      [20] 200 -> 300
      (20,30] 100 -> 300
      unpriced: none
  - name: edits that cancel
    args: ["current.txt", "proposed.txt"]
    files:
      current.txt: |
        set (0,500] 300
        set (500,2000] 450
      proposed.txt: |
        add (0,+inf) 50
        add (0,2000] -50
        drop [100,200]
        fill (0,500) 300
        set [3000] 1
    stdout: |
      [3000] none -> 1
      unpriced: (2000,3000) | (3000,+inf)
  - name: equal changes join
    args: ["current.txt", "proposed.txt"]
    files:
      current.txt: |
        set (0,10] 100
        set (10,20] 100
      proposed.txt: |
        set (0,5) 150
        add [5,15] 50
        set (15,20] 150
    stdout: |
      (0,20] 100 -> 150
      unpriced: (20,+inf)
  - name: different old prices stay apart
    args: ["current.txt", "proposed.txt"]
    files:
      current.txt: |
        set (0,500] 300
        set (500,2000] 450
      proposed.txt: |
        set (0,+inf) 400
    stdout: |
      (0,500] 300 -> 400
      (500,2000] 450 -> 400
      (2000,+inf) none -> 400
      unpriced: none
  - name: equal changes apart are in weight order
    args: ["current.txt", "proposed.txt"]
    files:
      current.txt: |
        set (0,+inf) 100
        set [20,30) 200
      proposed.txt: |
        add [10,40) 5
    stdout: |
      [10,20) 100 -> 105
      [20,30) 200 -> 205
      [30,40) 100 -> 105
      unpriced: none
  - name: add skips unpriced weights
    args: ["current.txt", "proposed.txt"]
    files:
      current.txt: |
        set [10,20) 100
        set (20,30] 100
      proposed.txt: |
        add (0,+inf) 10
    stdout: |
      [10,20) 100 -> 110
      (20,30] 100 -> 110
      unpriced: (0,10) | [20] | (30,+inf)
  - name: discount stops at zero
    args: ["current.txt", "proposed.txt"]
    files:
      current.txt: |
        set (0,500] 300
        set (500,2000] 450
      proposed.txt: |
        add (0,+inf) -400
        add (250,1000] 20
    stdout: |
      (0,250] 300 -> 0
      (250,500] 300 -> 20
      (500,1000] 450 -> 70
      (1000,2000] 450 -> 50
      unpriced: (2000,+inf)
  - name: zero is a price
    args: ["current.txt", "proposed.txt"]
    files:
      current.txt: |
        set (0,100] 0
      proposed.txt: |
        fill (0,+inf) 700
        add [50] 5
        drop (99,100)
    stdout: |
      [50] 0 -> 5
      (99,100) 0 -> none
      (100,+inf) none -> 700
      unpriced: (99,100)
  - name: fill reaches every gap
    args: ["current.txt", "proposed.txt"]
    files:
      current.txt: |
        set [10,20) 1
        set (20,30] 2
        set (40,+inf) 3
      proposed.txt: |
        fill (0,+inf) 9
    stdout: |
      (0,10) none -> 9
      [20] none -> 9
      (30,40] none -> 9
      unpriced: none
  - name: drop keeps open ends
    args: ["current.txt", "proposed.txt"]
    files:
      current.txt: |
        set [10,20] 100
      proposed.txt: |
        drop (10,20)
        drop [30,40]
    stdout: |
      (10,20) 100 -> none
      unpriced: (0,10) | (10,20) | (20,+inf)
  - name: weights lie between whole grams
    args: ["current.txt", "proposed.txt"]
    files:
      current.txt: |
        set (0,5] 100
      proposed.txt: |
        set [6,+inf) 200
        add [5,5] 1
    stdout: |
      [5] 100 -> 101
      [6,+inf) none -> 200
      unpriced: (5,6)
  - name: empty bands do nothing
    args: ["current.txt", "proposed.txt"]
    files:
      current.txt: |
        set (0,500] 300
        set (500,2000] 450
      proposed.txt: |
        set [9,3] 1
        drop (5,5]
        fill [3000,3000) 7
        add (500,500) 9
        add [7,8] 1
    stdout: |
      [7,8] 300 -> 301
      unpriced: (2000,+inf)
  - name: current file uses every edit
    args: ["current.txt", "proposed.txt"]
    files:
      current.txt: |
        fill (0,100] 50
        add (50,200] 25
        drop [70,80)
        fill [75,150) 10
      proposed.txt: |
        drop (0,+inf)
    stdout: |
      (0,50] 50 -> none
      (50,70) 75 -> none
      [75,80) 10 -> none
      [80,100] 75 -> none
      (100,150) 10 -> none
      unpriced: (0,+inf)
