command: tsx main.ts
cases:
  - name: worked example
    args: ["oklch", "shorter", "5", "#f00", "#00f@50", "#fff"]
    stdout: |
      #ff0000
      #ba00c2
      #0000ff
      #74a3ff
      #ffffff
  - name: gives just the ends
    args: ["oklab", "shorter", "2", "#1A73E8", "#0f0", "#Fc0"]
    stdout: |
      #1a73e8
      #ffcc00
  - name: steps through rgb
    args: ["rgb", "shorter", "6", "#102030", "#f5c40a"]
    stdout: |
      #102030
      #3e4128
      #6c6221
      #998219
      #c7a312
      #f5c40a
  - name: mixes light in lrgb
    args: ["lrgb", "shorter", "5", "#f00", "#0f0"]
    stdout: |
      #ff0000
      #e18900
      #bcbc00
      #89e100
      #00ff00
  - name: uses the linear part for dark channels
    args: ["lrgb", "shorter", "4", "#000309", "#0c1401"]
    stdout: |
      #000309
      #040a06
      #080f04
      #0c1401
  - name: mixes in oklab
    args: ["oklab", "shorter", "7", "#00f", "#ff0"]
    stdout: |
      #0000ff
      #0060f0
      #3a8ade
      #6cabc7
      #9cc9aa
      #cde57e
      #ffff00
  - name: ignores the way without a hue
    args: ["oklab", "longer", "4", "#e91e63", "#009688"]
    stdout: |
      #e91e63
      #bd6270
      #86817c
      #009688
  - name: crosses hue zero upwards
    args: ["oklch", "shorter", "5", "#a4c", "#e83"]
    stdout: |
      #aa44cc
      #cf47a7
      #e7547e
      #f16b56
      #ee8833
  - name: crosses hue zero downwards
    args: ["oklch", "shorter", "5", "#e83", "#a4c"]
    stdout: |
      #ee8833
      #f16b56
      #e7547e
      #cf47a7
      #aa44cc
  - name: takes the longer way
    args: ["oklch", "longer", "7", "#c66", "#b85"]
    stdout: |
      #cc6666
      #b46eb0
      #7a86d4
      #289dc0
      #3fa587
      #8d9a52
      #bb8855
  - name: takes the longer way without crossing zero
    args: ["oklch", "longer", "6", "#e83", "#a4c", "#e83"]
    stdout: |
      #ee8833
      #00b46d
      #4479f9
      #4479f9
      #00b46d
      #ee8833
  - name: keeps equal hues on the longer way
    args: ["oklch", "longer", "4", "#38c", "#3388cc"]
    stdout: |
      #3388cc
      #3388cc
      #3388cc
      #3388cc
  - name: lends a grey the hue on each side
    args: ["oklch", "longer", "7", "#d22", "#888", "#2a6"]
    stdout: |
      #dd2222
      #c6564b
      #ab726b
      #888888
      #73947e
      #569f72
      #22aa66
  - name: runs between greys
    args: ["oklch", "shorter", "6", "#000", "#fff"]
    stdout: |
      #000000
      #161616
      #484848
      #808080
      #bebebe
      #ffffff
  - name: clips colours outside the gamut
    args: ["oklch", "shorter", "6", "#0f0", "#00f"]
    stdout: |
      #00ff00
      #00ee8d
      #00cfcc
      #00a4f6
      #006aff
      #0000ff
  - name: spreads stops between positions
    args: ["oklab", "shorter", "11", "#000", "#f00@20", "#ff0", "#0ff", "#00f@80", "#fff"]
    stdout: |
      #000000
      #630000
      #ff0000
      #ffa000
      #ffff00
      #b0ffb0
      #00ffff
      #00a0ff
      #0000ff
      #74a3ff
      #ffffff
  - name: holds the ends
    args: ["rgb", "shorter", "9", "#036@30", "#fc2@67.5"]
    stdout: |
      #003366
      #003366
      #003366
      #335258
      #888542
      #ddb82b
      #ffcc22
      #ffcc22
      #ffcc22
  - name: takes the earlier stop at a hard edge
    args: ["oklab", "shorter", "5", "#fff", "#f00@50", "#00f@50", "#000"]
    stdout: |
      #ffffff
      #ffa191
      #ff0000
      #000063
      #000000
  - name: has hard edges at both ends
    args: ["lrgb", "shorter", "4", "#f00", "#0f0@0", "#00f@100", "#fff"]
    stdout: |
      #ff0000
      #00d59c
      #009cd5
      #0000ff
