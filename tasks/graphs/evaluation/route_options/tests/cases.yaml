command: python main.py
cases:
  - name: worked example
    args: ["roads.txt", "depot", "port", "3"]
    files:
      roads.txt: |
        # town centre
        depot mill 4
        mill port 5
        depot park 2
        park port 7
        mill park 1
    stdout: |
      8 min: depot > park > mill > port
      9 min: depot > mill > port
      9 min: depot > park > port
  - name: closures cut every route
    args: ["roads.txt", "depot", "port", "3", "mill", "park"]
    files:
      roads.txt: |
        # town centre
        depot mill 4
        mill port 5
        depot park 2
        park port 7
        mill park 1
    stdout: |
      no route
    exit_code: 1
  - name: fewer routes than asked for
    args: ["roads.txt", "port", "depot", "20"]
    files:
      roads.txt: |
        # town centre
        depot mill 4
        mill port 5
        depot park 2
        park port 7
        mill park 1
    stdout: |
      8 min: port > mill > park > depot
      9 min: port > mill > depot
      9 min: port > park > depot
      12 min: port > park > mill > depot
  - name: closure forces a detour
    args: ["roads.txt", "depot", "port", "5", "mill", "nowhere"]
    files:
      roads.txt: |
        # town centre
        depot mill 4
        mill port 5
        depot park 2
        park port 7
        mill park 1
    stdout: |
      9 min: depot > park > port
  - name: more roads can be quicker
    args: ["map.txt", "a", "d", "1"]
    files:
      map.txt: |
        a d 10
        a b 3
        b c 3
        c d 3
    stdout: |
      9 min: a > b > c > d
  - name: tie at the cut-off
    args: ["roads.txt", "s", "t", "2"]
    files:
      roads.txt: |
        s z 1
        z t 3
        s y 2
        y t 2
        s t 4
        s b 3
        b t 1
        s c 2
        c t 2
    stdout: |
      4 min: s > b > t
      4 min: s > c > t
  - name: ties compare names by code point
    args: ["roads.txt", "s", "t", "5"]
    files:
      roads.txt: |
        s j9 1
        j9 t 1
        s j10 1
        j10 t 1
        s a 1
        a t 1
        s Z 1
        Z t 1
        s j1 1
        j1 t 1
    stdout: |
      2 min: s > Z > t
      2 min: s > a > t
      2 min: s > j1 > t
      2 min: s > j10 > t
      2 min: s > j9 > t
  - name: tie decided late in the route
    args: ["roads.txt", "s", "t", "3"]
    files:
      roads.txt: |
        s m 2
        m y 1
        y t 3
        m x 3
        x t 1
        m w 1
        w v 1
        v t 2
    stdout: |
      6 min: s > m > w > v > t
      6 min: s > m > x > t
      6 min: s > m > y > t
  - name: times sort as numbers
    args: ["roads.txt", "1", "2", "3"]
    files:
      roads.txt: |
        1 2 10000
        1 3 4
        3 2 5
        1 4 5
        4 2 5
    stdout: |
      9 min: 1 > 3 > 2
      10 min: 1 > 4 > 2
      10000 min: 1 > 2
  - name: later line replaces a road
    args: ["roads.txt", "a", "c", "2"]
    files:
      roads.txt: |
        a b 1
        b c 1
        a c 9
        b a 8
        a c 5
    stdout: |
      5 min: a > c
      9 min: a > b > c
  - name: comments blank lines and spacing
    args: ["roads.txt", "a", "c", "4"]
    files:
      roads.txt: "# survey\n\na   b  2 # resurfaced\n   \n  # a c 1\n  b c 2#bridge\na c 7\n"
    stdout: |
      4 min: a > b > c
      7 min: a > c
  - name: start is the goal
    args: ["roads.txt", "a", "a", "3"]
    files:
      roads.txt: |
        a b 1
        b c 1
        c a 1
    stdout: |
      0 min: a
  - name: start is the goal and its neighbours are closed
    args: ["roads.txt", "b", "b", "1", "a", "c"]
    files:
      roads.txt: |
        a b 1
        b c 1
    stdout: |
      0 min: b
  - name: closed start that is also the goal
    args: ["roads.txt", "a", "a", "1", "a"]
    files:
      roads.txt: |
        a b 1
    stdout: |
      no route
    exit_code: 1
  - name: unknown goal
    args: ["roads.txt", "a", "x", "2"]
    files:
      roads.txt: |
        a b 1
    stdout: |
      no route
    exit_code: 1
  - name: separate road systems
    args: ["roads.txt", "a", "d", "2"]
    files:
      roads.txt: |
        a b 1
        c d 1
    stdout: |
      no route
    exit_code: 1
  - name: cheap loop is never driven
    args: ["roads.txt", "s", "t", "4"]
    files:
      roads.txt: |
        s m 5
        m t 5
        m x 1
        x y 1
        y m 1
        s t 50
    stdout: |
      10 min: s > m > t
      50 min: s > t
  - name: uniform grid full of ties
    args: ["roads.txt", "a0", "c2", "9"]
    files:
      roads.txt: |
        a0 a1 2
        a0 b0 2
        a1 a2 2
        a1 b1 2
        a2 b2 2
        b0 b1 2
        b0 c0 2
        b1 b2 2
        b1 c1 2
        b2 c2 2
        c0 c1 2
        c1 c2 2
    stdout: |
      8 min: a0 > a1 > a2 > b2 > c2
      8 min: a0 > a1 > b1 > b2 > c2
      8 min: a0 > a1 > b1 > c1 > c2
      8 min: a0 > b0 > b1 > b2 > c2
      8 min: a0 > b0 > b1 > c1 > c2
      8 min: a0 > b0 > c0 > c1 > c2
      12 min: a0 > a1 > a2 > b2 > b1 > c1 > c2
      12 min: a0 > a1 > b1 > b0 > c0 > c1 > c2
      12 min: a0 > b0 > b1 > a1 > a2 > b2 > c2
  - name: city grid with closures
    args: ["roads.txt", "a0", "g6", "12", "d3", "b5"]
    files:
      roads.txt: |
        a0 a1 19
        a0 b0 15
        a1 a2 10
        a1 b1 13
        a2 a3 12
        a2 b2 1
        a3 a4 15
        a3 b3 12
        a4 a5 6
        a4 b4 4
        a5 a6 16
        a5 b5 2
        a6 b6 7
        b0 b1 10
        b0 c0 5
        b1 b2 8
        b1 c1 13
        b2 b3 13
        b2 c2 16
        b3 b4 3
        b3 c3 6
        b4 b5 15
        b4 c4 13
        b5 b6 18
        b5 c5 9
        b6 c6 5
        c0 c1 14
        c0 d0 18
        c1 c2 9
        c1 d1 14
        c2 c3 12
        c2 d2 13
        c3 c4 8
        c3 d3 5
        c4 c5 3
        c4 d4 6
        c5 c6 5
        c5 d5 8
        c6 d6 8
        d0 d1 1
        d0 e0 16
        d1 d2 19
        d1 e1 6
        d2 d3 9
        d2 e2 10
        d3 d4 1
        d3 e3 5
        d4 d5 14
        d4 e4 18
        d5 d6 12
        d5 e5 19
        d6 e6 11
        e0 e1 5
        e0 f0 17
        e1 e2 2
        e1 f1 15
        e2 e3 18
        e2 f2 13
        e3 e4 13
        e3 f3 13
        e4 e5 13
        e4 f4 4
        e5 e6 16
        e5 f5 13
        e6 f6 2
        f0 f1 7
        f0 g0 3
        f1 f2 7
        f1 g1 15
        f2 f3 6
        f2 g2 4
        f3 f4 11
        f3 g3 2
        f4 f5 4
        f4 g4 1
        f5 f6 19
        f5 g5 5
        f6 g6 18
        g0 g1 4
        g1 g2 12
        g2 g3 1
        g3 g4 3
        g4 g5 7
        g5 g6 13
    stdout: |
      88 min: a0 > b0 > c0 > d0 > d1 > e1 > e2 > f2 > g2 > g3 > g4 > g5 > g6
      91 min: a0 > b0 > c0 > d0 > d1 > e1 > e2 > f2 > f3 > g3 > g4 > g5 > g6
      91 min: a0 > b0 > c0 > d0 > d1 > e1 > e2 > f2 > g2 > g3 > g4 > f4 > f5 > g5 > g6
      94 min: a0 > b0 > c0 > d0 > d1 > e1 > e2 > f2 > f3 > g3 > g4 > f4 > f5 > g5 > g6
      95 min: a0 > b0 > c0 > d0 > d1 > e1 > f1 > f2 > g2 > g3 > g4 > g5 > g6
      97 min: a0 > b0 > c0 > c1 > d1 > e1 > e2 > f2 > g2 > g3 > g4 > g5 > g6
      98 min: a0 > b0 > c0 > d0 > d1 > e1 > e2 > f2 > f3 > f4 > g4 > g5 > g6
      98 min: a0 > b0 > c0 > d0 > d1 > e1 > f1 > f2 > f3 > g3 > g4 > g5 > g6
      98 min: a0 > b0 > c0 > d0 > d1 > e1 > f1 > f2 > g2 > g3 > g4 > f4 > f5 > g5 > g6
      99 min: a0 > b0 > c0 > d0 > d1 > e1 > e2 > f2 > f3 > f4 > f5 > g5 > g6
      99 min: a0 > b0 > c0 > d0 > d1 > e1 > e2 > f2 > g2 > g3 > f3 > f4 > g4 > g5 > g6
      100 min: a0 > b0 > c0 > c1 > d1 > e1 > e2 > f2 > f3 > g3 > g4 > g5 > g6
  - name: large estate that leads nowhere
    args: ["roads.txt", "home", "work", "5"]
    files:
      roads.txt: |
        home work 900
        home ring 400
        ring work 600
        home a0 1
        a0 a1 1
        a0 b0 1
        a1 a2 1
        a1 b1 1
        a2 a3 1
        a2 b2 1
        a3 a4 1
        a3 b3 1
        a4 a5 1
        a4 b4 1
        a5 a6 1
        a5 b5 1
        a6 b6 1
        b0 b1 1
        b0 c0 1
        b1 b2 1
        b1 c1 1
        b2 b3 1
        b2 c2 1
        b3 b4 1
        b3 c3 1
        b4 b5 1
        b4 c4 1
        b5 b6 1
        b5 c5 1
        b6 c6 1
        c0 c1 1
        c0 d0 1
        c1 c2 1
        c1 d1 1
        c2 c3 1
        c2 d2 1
        c3 c4 1
        c3 d3 1
        c4 c5 1
        c4 d4 1
        c5 c6 1
        c5 d5 1
        c6 d6 1
        d0 d1 1
        d0 e0 1
        d1 d2 1
        d1 e1 1
        d2 d3 1
        d2 e2 1
        d3 d4 1
        d3 e3 1
        d4 d5 1
        d4 e4 1
        d5 d6 1
        d5 e5 1
        d6 e6 1
        e0 e1 1
        e0 f0 1
        e1 e2 1
        e1 f1 1
        e2 e3 1
        e2 f2 1
        e3 e4 1
        e3 f3 1
        e4 e5 1
        e4 f4 1
        e5 e6 1
        e5 f5 1
        e6 f6 1
        f0 f1 1
        f0 g0 1
        f1 f2 1
        f1 g1 1
        f2 f3 1
        f2 g2 1
        f3 f4 1
        f3 g3 1
        f4 f5 1
        f4 g4 1
        f5 f6 1
        f5 g5 1
        f6 g6 1
        g0 g1 1
        g1 g2 1
        g2 g3 1
        g3 g4 1
        g4 g5 1
        g5 g6 1
    stdout: |
      900 min: home > work
      1000 min: home > ring > work
