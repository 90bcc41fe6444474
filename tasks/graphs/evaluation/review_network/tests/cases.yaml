command: python main.py
cases:
  - name: worked example
    stdin: |
      change,author,reviewer
      101,ana,ben
      102,ben,cy
      103,cy,ana
      104,dee,cy
    json:
      "ana": {"brokerage": 0.0, "closeness": 0.75, "cohesion": 1.0, "core": 2}
      "ben": {"brokerage": 0.0, "closeness": 0.75, "cohesion": 1.0, "core": 2}
      "cy": {"brokerage": 2.0, "closeness": 1.0, "cohesion": 0.333333333333, "core": 2}
      "dee": {"brokerage": 0.0, "closeness": 0.6, "cohesion": 0, "core": 1}
  - name: no reviews
    stdin: |
      author,reviewer
    json: {}
  - name: one review
    stdin: |
      author,reviewer
      ana,ben
    json:
      "ana": {"brokerage": 0.0, "closeness": 1.0, "cohesion": 0, "core": 1}
      "ben": {"brokerage": 0.0, "closeness": 1.0, "cohesion": 0, "core": 1}
  - name: one person reviews their own change
    stdin: |
      author,reviewer
      ana,ana
    json:
      "ana": {"brokerage": 0.0, "closeness": 0.0, "cohesion": 0, "core": 0}
  - name: self reviews add no colleague
    stdin: |
      author,reviewer
      a,a
      a,b
      b,b
      b,c
    json:
      "a": {"brokerage": 0.0, "closeness": 0.666666666667, "cohesion": 0, "core": 1}
      "b": {"brokerage": 1.0, "closeness": 1.0, "cohesion": 0, "core": 1}
      "c": {"brokerage": 0.0, "closeness": 0.666666666667, "cohesion": 0, "core": 1}
  - name: loner lowers the closeness of the rest
    stdin: |
      author,reviewer
      a,b
      b,c
      z,z
    json:
      "a": {"brokerage": 0.0, "closeness": 0.444444444444, "cohesion": 0, "core": 1}
      "b": {"brokerage": 1.0, "closeness": 0.666666666667, "cohesion": 0, "core": 1}
      "c": {"brokerage": 0.0, "closeness": 0.444444444444, "cohesion": 0, "core": 1}
      "z": {"brokerage": 0.0, "closeness": 0.0, "cohesion": 0, "core": 0}
  - name: repeated and returned reviews count once
    stdin: |
      author,reviewer
      a,b
      a,b
      b,a
      b,c
      c,d
      d,a
    json:
      "a": {"brokerage": 0.5, "closeness": 0.75, "cohesion": 0, "core": 2}
      "b": {"brokerage": 0.5, "closeness": 0.75, "cohesion": 0, "core": 2}
      "c": {"brokerage": 0.5, "closeness": 0.75, "cohesion": 0, "core": 2}
      "d": {"brokerage": 0.5, "closeness": 0.75, "cohesion": 0, "core": 2}
  - name: one reviewer for everyone
    stdin: |
      author,reviewer
      a,lead
      b,lead
      c,lead
      d,lead
    json:
      "a": {"brokerage": 0.0, "closeness": 0.571428571429, "cohesion": 0, "core": 1}
      "b": {"brokerage": 0.0, "closeness": 0.571428571429, "cohesion": 0, "core": 1}
      "c": {"brokerage": 0.0, "closeness": 0.571428571429, "cohesion": 0, "core": 1}
      "d": {"brokerage": 0.0, "closeness": 0.571428571429, "cohesion": 0, "core": 1}
      "lead": {"brokerage": 6.0, "closeness": 1.0, "cohesion": 0, "core": 1}
  - name: chain
    stdin: |
      author,reviewer
      a,b
      c,b
      c,d
      e,d
    json:
      "a": {"brokerage": 0.0, "closeness": 0.4, "cohesion": 0, "core": 1}
      "b": {"brokerage": 3.0, "closeness": 0.571428571429, "cohesion": 0, "core": 1}
      "c": {"brokerage": 4.0, "closeness": 0.666666666667, "cohesion": 0, "core": 1}
      "d": {"brokerage": 3.0, "closeness": 0.571428571429, "cohesion": 0, "core": 1}
      "e": {"brokerage": 0.0, "closeness": 0.4, "cohesion": 0, "core": 1}
  - name: everyone reviews everyone
    stdin: |
      author,reviewer
      a,b
      a,c
      a,d
      b,c
      b,d
      c,d
    json:
      "a": {"brokerage": 0.0, "closeness": 1.0, "cohesion": 1.0, "core": 3}
      "b": {"brokerage": 0.0, "closeness": 1.0, "cohesion": 1.0, "core": 3}
      "c": {"brokerage": 0.0, "closeness": 1.0, "cohesion": 1.0, "core": 3}
      "d": {"brokerage": 0.0, "closeness": 1.0, "cohesion": 1.0, "core": 3}
  - name: ring with opposite pairs
    stdin: |
      author,reviewer
      a,b
      b,c
      c,d
      d,e
      e,f
      f,a
    json:
      "a": {"brokerage": 2.0, "closeness": 0.555555555556, "cohesion": 0, "core": 2}
      "b": {"brokerage": 2.0, "closeness": 0.555555555556, "cohesion": 0, "core": 2}
      "c": {"brokerage": 2.0, "closeness": 0.555555555556, "cohesion": 0, "core": 2}
      "d": {"brokerage": 2.0, "closeness": 0.555555555556, "cohesion": 0, "core": 2}
      "e": {"brokerage": 2.0, "closeness": 0.555555555556, "cohesion": 0, "core": 2}
      "f": {"brokerage": 2.0, "closeness": 0.555555555556, "cohesion": 0, "core": 2}
  - name: separate teams
    stdin: |
      author,reviewer
      a,b
      b,c
      c,a
      x,y
    json:
      "a": {"brokerage": 0.0, "closeness": 0.5, "cohesion": 1.0, "core": 2}
      "b": {"brokerage": 0.0, "closeness": 0.5, "cohesion": 1.0, "core": 2}
      "c": {"brokerage": 0.0, "closeness": 0.5, "cohesion": 1.0, "core": 2}
      "x": {"brokerage": 0.0, "closeness": 0.25, "cohesion": 0, "core": 1}
      "y": {"brokerage": 0.0, "closeness": 0.25, "cohesion": 0, "core": 1}
  - name: go-between of two tight teams
    stdin: |
      author,reviewer
      a,b
      a,c
      a,d
      b,c
      b,d
      c,d
      w,x
      w,y
      w,z
      x,y
      x,z
      y,z
      a,m
      m,w
    json:
      "a": {"brokerage": 15.0, "closeness": 0.533333333333, "cohesion": 0.5, "core": 3}
      "b": {"brokerage": 0.0, "closeness": 0.4, "cohesion": 1.0, "core": 3}
      "c": {"brokerage": 0.0, "closeness": 0.4, "cohesion": 1.0, "core": 3}
      "d": {"brokerage": 0.0, "closeness": 0.4, "cohesion": 1.0, "core": 3}
      "m": {"brokerage": 16.0, "closeness": 0.571428571429, "cohesion": 0, "core": 2}
      "w": {"brokerage": 15.0, "closeness": 0.533333333333, "cohesion": 0.5, "core": 3}
      "x": {"brokerage": 0.0, "closeness": 0.4, "cohesion": 1.0, "core": 3}
      "y": {"brokerage": 0.0, "closeness": 0.4, "cohesion": 1.0, "core": 3}
      "z": {"brokerage": 0.0, "closeness": 0.4, "cohesion": 1.0, "core": 3}
  - name: shortest chains split unevenly
    stdin: |
      author,reviewer
      s,a
      s,b
      a,c
      b,c
      b,d
      c,t
      d,t
    json:
      "a": {"brokerage": 0.833333333333, "closeness": 0.555555555556, "cohesion": 0, "core": 2}
      "b": {"brokerage": 3.333333333333, "closeness": 0.714285714286, "cohesion": 0, "core": 2}
      "c": {"brokerage": 3.333333333333, "closeness": 0.714285714286, "cohesion": 0, "core": 2}
      "d": {"brokerage": 0.833333333333, "closeness": 0.555555555556, "cohesion": 0, "core": 2}
      "s": {"brokerage": 0.833333333333, "closeness": 0.555555555556, "cohesion": 0, "core": 2}
      "t": {"brokerage": 0.833333333333, "closeness": 0.555555555556, "cohesion": 0, "core": 2}
  - name: many colleagues but a shallow core
    stdin: |
      author,reviewer
      a,b
      a,c
      a,d
      b,c
      b,d
      c,d
      e,a
      e,b
      hub,e
      hub,p
      hub,q
      hub,r
      hub,s
    json:
      "a": {"brokerage": 6.0, "closeness": 0.5, "cohesion": 0.666666666667, "core": 3}
      "b": {"brokerage": 6.0, "closeness": 0.5, "cohesion": 0.666666666667, "core": 3}
      "c": {"brokerage": 0.0, "closeness": 0.375, "cohesion": 1.0, "core": 3}
      "d": {"brokerage": 0.0, "closeness": 0.375, "cohesion": 1.0, "core": 3}
      "e": {"brokerage": 20.0, "closeness": 0.6, "cohesion": 0.333333333333, "core": 2}
      "hub": {"brokerage": 26.0, "closeness": 0.6, "cohesion": 0, "core": 1}
      "p": {"brokerage": 0.0, "closeness": 0.391304347826, "cohesion": 0, "core": 1}
      "q": {"brokerage": 0.0, "closeness": 0.391304347826, "cohesion": 0, "core": 1}
      "r": {"brokerage": 0.0, "closeness": 0.391304347826, "cohesion": 0, "core": 1}
      "s": {"brokerage": 0.0, "closeness": 0.391304347826, "cohesion": 0, "core": 1}
  - name: columns in another order with quoting
    stdin: |
      reviewer,title,author
      "Lee, Jo","Fix ""quotes"", again",Sam Roy
      Sam Roy,"Two
      lines",kim
      "kim",,Ola
    json:
      "Lee, Jo": {"brokerage": 0.0, "closeness": 0.5, "cohesion": 0, "core": 1}
      "Ola": {"brokerage": 0.0, "closeness": 0.5, "cohesion": 0, "core": 1}
      "Sam Roy": {"brokerage": 2.0, "closeness": 0.75, "cohesion": 0, "core": 1}
      "kim": {"brokerage": 2.0, "closeness": 0.75, "cohesion": 0, "core": 1}
  - name: names are compared exactly
    stdin: |
      author,reviewer
      Ana,ana
      ana,007
      007,7
    json:
      "007": {"brokerage": 2.0, "closeness": 0.75, "cohesion": 0, "core": 1}
      "7": {"brokerage": 0.0, "closeness": 0.5, "cohesion": 0, "core": 1}
      "Ana": {"brokerage": 0.0, "closeness": 0.5, "cohesion": 0, "core": 1}
      "ana": {"brokerage": 2.0, "closeness": 0.75, "cohesion": 0, "core": 1}
  - name: department
    stdin: |
      author,reviewer
      p13,p15
      p17,p12
      p16,p09
      p06,p07
      p10,p06
      p04,p12
      p11,p01
      p04,p00
      p02,p08
      p13,p05
      p01,p02
      p12,p16
      p09,p07
      p09,p01
      p14,p05
      p05,p08
      p14,p00
      p08,p11
      p10,p17
      p10,p07
      p01,p09
      p06,p11
      p05,p00
      p10,p12
      p02,p15
      p08,p16
      p06,p07
      p16,p00
      p02,p08
      p02,p04
      p12,p18
      p01,p12
      p00,p09
      p09,p07
      p02,p18
      p16,p04
      p19,p12
      p10,p15
      p04,p09
      p19,p04
      p01,p16
      p13,p16
      p04,p16
      p16,p18
    json:
      "p00": {"brokerage": 16.566666666667, "closeness": 0.5, "cohesion": 0.4, "core": 3}
      "p01": {"brokerage": 10.016666666667, "closeness": 0.545454545455, "cohesion": 0.2, "core": 3}
      "p02": {"brokerage": 10.066666666667, "closeness": 0.514285714286, "cohesion": 0, "core": 3}
      "p04": {"brokerage": 15.033333333333, "closeness": 0.5625, "cohesion": 0.333333333333, "core": 3}
      "p05": {"brokerage": 7.666666666667, "closeness": 0.439024390244, "cohesion": 0.166666666667, "core": 3}
      "p06": {"brokerage": 3.666666666667, "closeness": 0.418604651163, "cohesion": 0.333333333333, "core": 3}
      "p07": {"brokerage": 5.333333333333, "closeness": 0.45, "cohesion": 0.333333333333, "core": 3}
      "p08": {"brokerage": 10.85, "closeness": 0.5, "cohesion": 0, "core": 3}
      "p09": {"brokerage": 13.333333333333, "closeness": 0.545454545455, "cohesion": 0.4, "core": 3}
      "p10": {"brokerage": 16.7, "closeness": 0.5, "cohesion": 0.2, "core": 3}
      "p11": {"brokerage": 6.0, "closeness": 0.439024390244, "cohesion": 0, "core": 3}
      "p12": {"brokerage": 27.666666666667, "closeness": 0.58064516129, "cohesion": 0.238095238095, "core": 3}
      "p13": {"brokerage": 6.566666666667, "closeness": 0.473684210526, "cohesion": 0, "core": 3}
      "p14": {"brokerage": 0.0, "closeness": 0.375, "cohesion": 1.0, "core": 2}
      "p15": {"brokerage": 7.7, "closeness": 0.473684210526, "cohesion": 0, "core": 3}
      "p16": {"brokerage": 28.0, "closeness": 0.620689655172, "cohesion": 0.25, "core": 3}
      "p17": {"brokerage": 0.0, "closeness": 0.409090909091, "cohesion": 1.0, "core": 2}
      "p18": {"brokerage": 0.833333333333, "closeness": 0.473684210526, "cohesion": 0.333333333333, "core": 3}
      "p19": {"brokerage": 0.0, "closeness": 0.428571428571, "cohesion": 1.0, "core": 2}
  - name: long ladder of tied chains
    stdin: |
      author,reviewer
      a00,a01
      a00,b01
      b00,a01
      b00,b01
      a01,a02
      a01,b02
      b01,a02
      b01,b02
      a02,a03
      a02,b03
      b02,a03
      b02,b03
      a03,a04
      a03,b04
      b03,a04
      b03,b04
      a04,a05
      a04,b05
      b04,a05
      b04,b05
      a05,a06
      a05,b06
      b05,a06
      b05,b06
      a06,a07
      a06,b07
      b06,a07
      b06,b07
      a07,a08
      a07,b08
      b07,a08
      b07,b08
      a08,a09
      a08,b09
      b08,a09
      b08,b09
      a09,a10
      a09,b10
      b09,a10
      b09,b10
      a10,a11
      a10,b11
      b10,a11
      b10,b11
      a11,a12
      a11,b12
      b11,a12
      b11,b12
      a12,a13
      a12,b13
      b12,a13
      b12,b13
      a13,a14
      a13,b14
      b13,a14
      b13,b14
      a14,a15
      a14,b15
      b14,a15
      b14,b15
      a15,a16
      a15,b16
      b15,a16
      b15,b16
      a16,a17
      a16,b17
      b16,a17
      b16,b17
      a17,a18
      a17,b18
      b17,a18
      b17,b18
      a18,a19
      a18,b19
      b18,a19
      b18,b19
      a19,a20
      a19,b20
      b19,a20
      b19,b20
      a20,a21
      a20,b21
      b20,a21
      b20,b21
      a21,a22
      a21,b22
      b21,a22
      b21,b22
      a22,a23
      a22,b23
      b22,a23
      b22,b23
      a23,a24
      a23,b24
      b23,a24
      b23,b24
      a24,a25
      a24,b25
      b24,a25
      b24,b25
      a25,a26
      a25,b26
      b25,a26
      b25,b26
      a26,a27
      a26,b27
      b26,a27
      b26,b27
    json:
      "a00": {"brokerage": 0.25, "closeness": 0.072559366755, "cohesion": 0, "core": 2}
      "a01": {"brokerage": 52.75, "closeness": 0.07790368272, "cohesion": 0, "core": 2}
      "a02": {"brokerage": 100.5, "closeness": 0.08358662614, "cohesion": 0, "core": 2}
      "a03": {"brokerage": 144.5, "closeness": 0.089576547231, "cohesion": 0, "core": 2}
      "a04": {"brokerage": 184.5, "closeness": 0.095818815331, "cohesion": 0, "core": 2}
      "a05": {"brokerage": 220.5, "closeness": 0.102230483271, "cohesion": 0, "core": 2}
      "a06": {"brokerage": 252.5, "closeness": 0.108695652174, "cohesion": 0, "core": 2}
      "a07": {"brokerage": 280.5, "closeness": 0.115062761506, "cohesion": 0, "core": 2}
      "a08": {"brokerage": 304.5, "closeness": 0.121145374449, "cohesion": 0, "core": 2}
      "a09": {"brokerage": 324.5, "closeness": 0.126728110599, "cohesion": 0, "core": 2}
      "a10": {"brokerage": 340.5, "closeness": 0.131578947368, "cohesion": 0, "core": 2}
      "a11": {"brokerage": 352.5, "closeness": 0.135467980296, "cohesion": 0, "core": 2}
      "a12": {"brokerage": 360.5, "closeness": 0.138190954774, "cohesion": 0, "core": 2}
      "a13": {"brokerage": 364.5, "closeness": 0.139593908629, "cohesion": 0, "core": 2}
      "a14": {"brokerage": 364.5, "closeness": 0.139593908629, "cohesion": 0, "core": 2}
      "a15": {"brokerage": 360.5, "closeness": 0.138190954774, "cohesion": 0, "core": 2}
      "a16": {"brokerage": 352.5, "closeness": 0.135467980296, "cohesion": 0, "core": 2}
      "a17": {"brokerage": 340.5, "closeness": 0.131578947368, "cohesion": 0, "core": 2}
      "a18": {"brokerage": 324.5, "closeness": 0.126728110599, "cohesion": 0, "core": 2}
      "a19": {"brokerage": 304.5, "closeness": 0.121145374449, "cohesion": 0, "core": 2}
      "a20": {"brokerage": 280.5, "closeness": 0.115062761506, "cohesion": 0, "core": 2}
      "a21": {"brokerage": 252.5, "closeness": 0.108695652174, "cohesion": 0, "core": 2}
      "a22": {"brokerage": 220.5, "closeness": 0.102230483271, "cohesion": 0, "core": 2}
      "a23": {"brokerage": 184.5, "closeness": 0.095818815331, "cohesion": 0, "core": 2}
      "a24": {"brokerage": 144.5, "closeness": 0.089576547231, "cohesion": 0, "core": 2}
      "a25": {"brokerage": 100.5, "closeness": 0.08358662614, "cohesion": 0, "core": 2}
      "a26": {"brokerage": 52.75, "closeness": 0.07790368272, "cohesion": 0, "core": 2}
      "a27": {"brokerage": 0.25, "closeness": 0.072559366755, "cohesion": 0, "core": 2}
      "b00": {"brokerage": 0.25, "closeness": 0.072559366755, "cohesion": 0, "core": 2}
      "b01": {"brokerage": 52.75, "closeness": 0.07790368272, "cohesion": 0, "core": 2}
      "b02": {"brokerage": 100.5, "closeness": 0.08358662614, "cohesion": 0, "core": 2}
      "b03": {"brokerage": 144.5, "closeness": 0.089576547231, "cohesion": 0, "core": 2}
      "b04": {"brokerage": 184.5, "closeness": 0.095818815331, "cohesion": 0, "core": 2}
      "b05": {"brokerage": 220.5, "closeness": 0.102230483271, "cohesion": 0, "core": 2}
      "b06": {"brokerage": 252.5, "closeness": 0.108695652174, "cohesion": 0, "core": 2}
      "b07": {"brokerage": 280.5, "closeness": 0.115062761506, "cohesion": 0, "core": 2}
      "b08": {"brokerage": 304.5, "closeness": 0.121145374449, "cohesion": 0, "core": 2}
      "b09": {"brokerage": 324.5, "closeness": 0.126728110599, "cohesion": 0, "core": 2}
      "b10": {"brokerage": 340.5, "closeness": 0.131578947368, "cohesion": 0, "core": 2}
      "b11": {"brokerage": 352.5, "closeness": 0.135467980296, "cohesion": 0, "core": 2}
      "b12": {"brokerage": 360.5, "closeness": 0.138190954774, "cohesion": 0, "core": 2}
      "b13": {"brokerage": 364.5, "closeness": 0.139593908629, "cohesion": 0, "core": 2}
      "b14": {"brokerage": 364.5, "closeness": 0.139593908629, "cohesion": 0, "core": 2}
      "b15": {"brokerage": 360.5, "closeness": 0.138190954774, "cohesion": 0, "core": 2}
      "b16": {"brokerage": 352.5, "closeness": 0.135467980296, "cohesion": 0, "core": 2}
      "b17": {"brokerage": 340.5, "closeness": 0.131578947368, "cohesion": 0, "core": 2}
      "b18": {"brokerage": 324.5, "closeness": 0.126728110599, "cohesion": 0, "core": 2}
      "b19": {"brokerage": 304.5, "closeness": 0.121145374449, "cohesion": 0, "core": 2}
      "b20": {"brokerage": 280.5, "closeness": 0.115062761506, "cohesion": 0, "core": 2}
      "b21": {"brokerage": 252.5, "closeness": 0.108695652174, "cohesion": 0, "core": 2}
      "b22": {"brokerage": 220.5, "closeness": 0.102230483271, "cohesion": 0, "core": 2}
      "b23": {"brokerage": 184.5, "closeness": 0.095818815331, "cohesion": 0, "core": 2}
      "b24": {"brokerage": 144.5, "closeness": 0.089576547231, "cohesion": 0, "core": 2}
      "b25": {"brokerage": 100.5, "closeness": 0.08358662614, "cohesion": 0, "core": 2}
      "b26": {"brokerage": 52.75, "closeness": 0.07790368272, "cohesion": 0, "core": 2}
      "b27": {"brokerage": 0.25, "closeness": 0.072559366755, "cohesion": 0, "core": 2}
