command: python main.py
cases:
  - name: worked example
    args: ["core"]
    stdin: |
      {
        "app": ["core", "orders", "theme"],
        "orders": ["users"],
        "users": ["orders", "core"],
        "cli": ["core"]
      }
    stdout: |
      1 core:
      2 cli: core
      2 orders+users: core
      3 app: orders+users
  - name: one module
    args: ["solo"]
    stdin: |
      {
        "solo": []
      }
    stdout: |
      1 solo:
  - name: change at the top rebuilds nothing below
    args: ["app"]
    stdin: |
      {
        "app": ["lib"],
        "lib": ["base"]
      }
    stdout: |
      1 app:
  - name: change in the middle of a chain
    args: ["c"]
    stdin: |
      {
        "a": ["b"],
        "b": ["c"],
        "c": ["d"],
        "d": ["e"]
      }
    stdout: |
      1 c:
      2 b: c
      3 a: b
  - name: diamond waits for both sides
    args: ["base"]
    stdin: |
      {
        "top": ["right", "left"],
        "left": ["base"],
        "right": ["base"]
      }
    stdout: |
      1 base:
      2 left: base
      2 right: base
      3 top: left right
  - name: latest need decides the wave
    args: ["base"]
    stdin: |
      {
        "top": ["quick", "slow2"],
        "quick": ["base"],
        "slow2": ["slow1"],
        "slow1": ["base"]
      }
    stdout: |
      1 base:
      2 quick: base
      2 slow1: base
      3 slow2: slow1
      4 top: quick slow2
  - name: long detour makes an import redundant
    args: ["e"]
    stdin: |
      {
        "a": ["b", "e", "d"],
        "b": ["c"],
        "c": ["d"],
        "d": ["e"]
      }
    stdout: |
      1 e:
      2 d: e
      3 c: d
      4 b: c
      5 a: b
  - name: self import and repeated imports
    args: ["util"]
    stdin: |
      {
        "util": ["util"],
        "web": ["util", "web", "util"]
      }
    stdout: |
      1 util:
      2 web: util
  - name: everything in one cycle
    args: ["m2"]
    stdin: |
      {
        "m3": ["m1"],
        "m1": ["m2"],
        "m2": ["m3"]
      }
    stdout: |
      1 m1+m2+m3:
  - name: cycles that share a module are one job
    args: ["db"]
    stdin: |
      {
        "a": ["b"],
        "b": ["a", "c"],
        "c": ["b", "db"],
        "ui": ["a", "c"]
      }
    stdout: |
      1 db:
      2 a+b+c: db
      3 ui: a+b+c
  - name: cycle waits for another cycle
    args: ["y"]
    stdin: |
      {
        "a": ["b", "x"],
        "b": ["a", "y"],
        "x": ["y"],
        "y": ["x"],
        "main": ["a", "y"]
      }
    stdout: |
      1 x+y:
      2 a+b: x+y
      3 main: a+b
  - name: fresh cycle stays out of the plan
    args: ["cfg"]
    stdin: |
      {
        "app": ["cfg", "p"],
        "p": ["q"],
        "q": ["p"],
        "tool": ["q"]
      }
    stdout: |
      1 cfg:
      2 app: cfg
  - name: changed modules that depend on each other
    args: ["api", "base", "api"]
    stdin: |
      {
        "api": ["model"],
        "model": ["base"],
        "docs": ["api"]
      }
    stdout: |
      1 base:
      2 model: base
      3 api: model
      4 docs: api
  - name: separate changes share waves
    args: ["x", "a"]
    stdin: |
      {
        "b": ["a"],
        "c": ["b"],
        "y": ["x"],
        "z": ["y", "b"]
      }
    stdout: |
      1 a:
      1 x:
      2 b: a
      2 y: x
      3 c: b
      3 z: b y
  - name: need implied through another member of a cycle
    args: ["base"]
    stdin: |
      {
        "p": ["q", "base"],
        "q": ["p", "mid"],
        "mid": ["base"],
        "top": ["p", "mid"]
      }
    stdout: |
      1 base:
      2 mid: base
      3 p+q: mid
      4 top: p+q
  - name: names sort by code point
    args: ["z"]
    stdin: |
      {
        "a": ["z", "B"],
        "B": ["a"],
        "m10": ["z"],
        "m9": ["z"],
        "_x": ["z"],
        "m.a": ["z"],
        "Z": ["z"],
        "all": ["m9", "m10", "_x", "a", "Z", "m.a"]
      }
    stdout: |
      1 z:
      2 B+a: z
      2 Z: z
      2 _x: z
      2 m.a: z
      2 m10: z
      2 m9: z
      3 all: B+a Z _x m.a m10 m9
  - name: first unknown argument is reported
    args: ["lib", "zeta", "alpha"]
    stdin: |
      {
        "app": ["lib"]
      }
    stdout: |
      unknown module: zeta
    exit_code: 2
  - name: no modules at all
    args: ["core"]
    stdin: |
      {}
    stdout: |
      unknown module: core
    exit_code: 2
  - name: larger code base
    args: ["m03", "m08"]
    stdin: |
      {
        "m00": [],
        "m01": ["m00"],
        "m02": ["m00", "m01"],
        "m03": ["m02", "m00", "m01"],
        "m04": ["m00", "m01", "m03"],
        "m05": ["m04", "m01", "m00"],
        "m06": ["m00", "m03", "m04"],
        "m07": ["m00", "m01", "m06"],
        "m08": ["m06", "m00", "m04"],
        "m09": ["m01", "m03", "m05"],
        "m10": ["m09", "m00", "m06", "m14"],
        "m11": ["m00", "m03", "m10"],
        "m12": ["m08", "m02", "m04"],
        "m13": ["m06", "m02", "m08"],
        "m14": ["m01", "m09", "m04", "m10"],
        "m15": ["m08", "m13", "m10"],
        "m16": ["m05", "m01", "m09"],
        "m17": ["m06", "m11", "m01"],
        "m18": ["m17", "m02", "m01"],
        "m19": ["m06", "m15", "m13"],
        "m20": ["m10", "m14", "m18"],
        "m21": ["m11", "m09", "m07"],
        "m22": ["m05", "m07", "m02", "m27"],
        "m23": ["m18", "m09", "m16"],
        "m24": ["m15", "m10", "m23"],
        "m25": ["m14", "m09", "m19", "m22"],
        "m26": ["m02", "m03", "m16"],
        "m27": ["m13", "m05", "m24", "m25"],
        "m28": ["m10", "m04", "m15"],
        "m29": ["m13", "m01", "m21"],
        "m30": ["m02", "m24", "m17"],
        "m31": ["m18", "m25", "m28"],
        "m32": ["m20", "m21", "m22"],
        "m33": ["m31", "m29", "m04"],
        "m34": ["m05", "m17", "m30"],
        "m35": ["m04", "m03", "m19"]
      }
    stdout: |
      1 m03:
      2 m04: m03
      3 m05: m04
      3 m06: m04
      4 m07: m06
      4 m08: m06
      4 m09: m05
      5 m10+m14: m06 m09
      5 m12: m08
      5 m13: m08
      5 m16: m09
      6 m11: m10+m14
      6 m15: m10+m14 m13
      6 m26: m16
      7 m17: m11
      7 m19: m15
      7 m21: m07 m11
      7 m28: m15
      8 m18: m17
      8 m29: m13 m21
      8 m35: m19
      9 m20: m18
      9 m23: m16 m18
      10 m24: m15 m23
      11 m22+m25+m27: m07 m19 m24
      11 m30: m24
      12 m31: m22+m25+m27 m28
      12 m32: m20 m21 m22+m25+m27
      12 m34: m30
      13 m33: m29 m31
  - name: thirty stacked diamonds
    args: ["l00"]
    stdin: |
      {
        "l01": ["l00", "r00"],
        "r01": ["l00", "r00"],
        "l02": ["l01", "r01"],
        "r02": ["l01", "r01"],
        "l03": ["l02", "r02"],
        "r03": ["l02", "r02"],
        "l04": ["l03", "r03"],
        "r04": ["l03", "r03"],
        "l05": ["l04", "r04"],
        "r05": ["l04", "r04"],
        "l06": ["l05", "r05"],
        "r06": ["l05", "r05"],
        "l07": ["l06", "r06"],
        "r07": ["l06", "r06"],
        "l08": ["l07", "r07"],
        "r08": ["l07", "r07"],
        "l09": ["l08", "r08"],
        "r09": ["l08", "r08"],
        "l10": ["l09", "r09"],
        "r10": ["l09", "r09"],
        "l11": ["l10", "r10"],
        "r11": ["l10", "r10"],
        "l12": ["l11", "r11"],
        "r12": ["l11", "r11"],
        "l13": ["l12", "r12"],
        "r13": ["l12", "r12"],
        "l14": ["l13", "r13"],
        "r14": ["l13", "r13"],
        "l15": ["l14", "r14"],
        "r15": ["l14", "r14"],
        "l16": ["l15", "r15"],
        "r16": ["l15", "r15"],
        "l17": ["l16", "r16"],
        "r17": ["l16", "r16"],
        "l18": ["l17", "r17"],
        "r18": ["l17", "r17"],
        "l19": ["l18", "r18"],
        "r19": ["l18", "r18"],
        "l20": ["l19", "r19"],
        "r20": ["l19", "r19"],
        "l21": ["l20", "r20"],
        "r21": ["l20", "r20"],
        "l22": ["l21", "r21"],
        "r22": ["l21", "r21"],
        "l23": ["l22", "r22"],
        "r23": ["l22", "r22"],
        "l24": ["l23", "r23"],
        "r24": ["l23", "r23"],
        "l25": ["l24", "r24"],
        "r25": ["l24", "r24"],
        "l26": ["l25", "r25"],
        "r26": ["l25", "r25"],
        "l27": ["l26", "r26"],
        "r27": ["l26", "r26"],
        "l28": ["l27", "r27"],
        "r28": ["l27", "r27"],
        "l29": ["l28", "r28"],
        "r29": ["l28", "r28"],
        "l30": ["l29", "r29"],
        "r30": ["l29", "r29"]
      }
    stdout: |
      1 l00:
      2 l01: l00
      2 r01: l00
      3 l02: l01 r01
      3 r02: l01 r01
      4 l03: l02 r02
      4 r03: l02 r02
      5 l04: l03 r03
      5 r04: l03 r03
      6 l05: l04 r04
      6 r05: l04 r04
      7 l06: l05 r05
      7 r06: l05 r05
      8 l07: l06 r06
      8 r07: l06 r06
      9 l08: l07 r07
      9 r08: l07 r07
      10 l09: l08 r08
      10 r09: l08 r08
      11 l10: l09 r09
      11 r10: l09 r09
      12 l11: l10 r10
      12 r11: l10 r10
      13 l12: l11 r11
      13 r12: l11 r11
      14 l13: l12 r12
      14 r13: l12 r12
      15 l14: l13 r13
      15 r14: l13 r13
      16 l15: l14 r14
      16 r15: l14 r14
      17 l16: l15 r15
      17 r16: l15 r15
      18 l17: l16 r16
      18 r17: l16 r16
      19 l18: l17 r17
      19 r18: l17 r17
      20 l19: l18 r18
      20 r19: l18 r18
      21 l20: l19 r19
      21 r20: l19 r19
      22 l21: l20 r20
      22 r21: l20 r20
      23 l22: l21 r21
      23 r22: l21 r21
      24 l23: l22 r22
      24 r23: l22 r22
      25 l24: l23 r23
      25 r24: l23 r23
      26 l25: l24 r24
      26 r25: l24 r24
      27 l26: l25 r25
      27 r26: l25 r25
      28 l27: l26 r26
      28 r27: l26 r26
      29 l28: l27 r27
      29 r28: l27 r27
      30 l29: l28 r28
      30 r29: l28 r28
      31 l30: l29 r29
      31 r30: l29 r29
