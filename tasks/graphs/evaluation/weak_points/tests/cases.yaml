command: python main.py
cases:
  - name: worked example
    stdin: |
      core1 core2 edge  # the server room
      core2 edge
      edge printer
    json:
      critical_devices: ["edge"]
      critical_links: [["edge", "printer"]]
      safe_zones: [["core1", "core2", "edge"]]
      links_to_split: 1
  - name: spare device is an island
    stdin: |
      b a
      spare
    json:
      islands: [["a", "b"], ["spare"]]
    exit_code: 1
  - name: two devices
    stdin: |
      b a
    json:
      critical_devices: []
      critical_links: [["a", "b"]]
      safe_zones: []
      links_to_split: 1
  - name: chain
    stdin: |
      d c
      c b
      b a
    json:
      critical_devices: ["b", "c"]
      critical_links: [["a", "b"], ["b", "c"], ["c", "d"]]
      safe_zones: []
      links_to_split: 1
  - name: star
    stdin: |
      hub pc3 pc1 pc2
    json:
      critical_devices: ["hub"]
      critical_links: [["hub", "pc1"], ["hub", "pc2"], ["hub", "pc3"]]
      safe_zones: []
      links_to_split: 1
  - name: ring
    stdin: |
      a b
      b c
      c d
      d e
      e a
    json:
      critical_devices: []
      critical_links: []
      safe_zones: [["a", "b", "c", "d", "e"]]
      links_to_split: 2
  - name: two rings share a device
    stdin: |
      m a b y z
      a b
      y z
    json:
      critical_devices: ["m"]
      critical_links: []
      safe_zones: [["a", "b", "m"], ["m", "y", "z"]]
      links_to_split: 2
  - name: two rings joined by a link
    stdin: |
      a b c
      b c
      c x
      x y z
      y z
    json:
      critical_devices: ["c", "x"]
      critical_links: [["c", "x"]]
      safe_zones: [["a", "b", "c"], ["x", "y", "z"]]
      links_to_split: 1
  - name: full mesh
    stdin: |
      a b c d e
      b c d e
      c d e
      d e
    json:
      critical_devices: []
      critical_links: []
      safe_zones: [["a", "b", "c", "d", "e"]]
      links_to_split: 4
  - name: meshes joined by two links
    stdin: |
      a b c d
      b c d
      c d
      w x y z
      x y z
      y z
      a w
      b x
    json:
      critical_devices: []
      critical_links: []
      safe_zones: [["a", "b", "c", "d", "w", "x", "y", "z"]]
      links_to_split: 2
  - name: well linked meshes share a device
    stdin: |
      hub a b c
      a b c
      b c
      hub x y z
      x y z
      y z
    json:
      critical_devices: ["hub"]
      critical_links: []
      safe_zones: [["a", "b", "c", "hub"], ["hub", "x", "y", "z"]]
      links_to_split: 3
  - name: repeated link is one link
    stdin: |
      a b b
      b a c
      c b
    json:
      critical_devices: ["b"]
      critical_links: [["a", "b"], ["b", "c"]]
      safe_zones: []
      links_to_split: 1
  - name: comments blank lines and spacing
    stdin: "# rack 1\n\na   b#uplink\n   \n  b c # d\n  # c e\na c\na\n"
    json:
      critical_devices: []
      critical_links: []
      safe_zones: [["a", "b", "c"]]
      links_to_split: 2
  - name: names sort by code point
    stdin: |
      sw10 sw9 SW2 _m
      sw9 SW2 ap-1
      SW2 ap_1
      _m 7
    json:
      critical_devices: ["SW2", "_m", "sw10", "sw9"]
      critical_links: [["7", "_m"], ["SW2", "ap_1"], ["_m", "sw10"], ["ap-1", "sw9"]]
      safe_zones: [["SW2", "sw10", "sw9"]]
      links_to_split: 1
  - name: several islands
    stdin: |
      z y
      y x
      m
      c a
      b z
    json:
      islands: [["a", "c"], ["b", "x", "y", "z"], ["m"]]
    exit_code: 1
  - name: no links at all
    stdin: |
      b
      c
      a
    json:
      islands: [["a"], ["b"], ["c"]]
    exit_code: 1
  - name: rings that share a link are one zone
    stdin: |
      a b d
      b c e
      c f
      d e
      e f
      f tail
      tail end
    json:
      critical_devices: ["f", "tail"]
      critical_links: [["end", "tail"], ["f", "tail"]]
      safe_zones: [["a", "b", "c", "d", "e", "f"]]
      links_to_split: 1
  - name: cube
    stdin: |
      000 001 010 100
      011 001 010 111
      101 001 100 111
      110 010 100 111
    json:
      critical_devices: []
      critical_links: []
      safe_zones: [["000", "001", "010", "011", "100", "101", "110", "111"]]
      links_to_split: 3
  - name: large meshes joined by five links
    stdin: |
      e0 e1 e2 e3 e4 e5 e6 e7 e8 e9 e10 e11
      e1 e2 e3 e4 e5 e6 e7 e8 e9 e10 e11
      e2 e3 e4 e5 e6 e7 e8 e9 e10 e11
      e3 e4 e5 e6 e7 e8 e9 e10 e11
      e4 e5 e6 e7 e8 e9 e10 e11
      e5 e6 e7 e8 e9 e10 e11
      e6 e7 e8 e9 e10 e11
      e7 e8 e9 e10 e11
      e8 e9 e10 e11
      e9 e10 e11
      e10 e11
      w0 w1 w2 w3 w4 w5 w6 w7 w8 w9 w10 w11
      w1 w2 w3 w4 w5 w6 w7 w8 w9 w10 w11
      w2 w3 w4 w5 w6 w7 w8 w9 w10 w11
      w3 w4 w5 w6 w7 w8 w9 w10 w11
      w4 w5 w6 w7 w8 w9 w10 w11
      w5 w6 w7 w8 w9 w10 w11
      w6 w7 w8 w9 w10 w11
      w7 w8 w9 w10 w11
      w8 w9 w10 w11
      w9 w10 w11
      w10 w11
      e0 w0 w1
      e3 w4
      e7 w4
      e9 w11
    json:
      critical_devices: []
      critical_links: []
      safe_zones: [["e0", "e1", "e10", "e11", "e2", "e3", "e4", "e5", "e6", "e7", "e8", "e9", "w0", "w1", "w10", "w11", "w2", "w3", "w4", "w5", "w6", "w7", "w8", "w9"]]
      links_to_split: 5
  - name: campus
    stdin: |
      n01 n00
      n02 n01
      n03 n00
      n04 n03
      n05 n04
      n06 n04
      n07 n04
      n08 n06
      n09 n07 n06
      n10 n07 n08
      n11 n08
      n12 n10 n08
      n13 n09 n11
      n14 n10
      n15 n13 n14
      n16 n13
      n17 n14
      n18 n16 n17
      n19 n16
      n20 n19
      n21 n18 n17
      n22 n21 n19
      n23 n19 n22
      n24 n23
      n25 n22
      n26 n24 n23
      n27 n25 n24
      n28 n25
      n29 n26
      n30 n27
      n31 n28
      n32 n28
      n33 n31
      n34 n30 n32
      n35 n34
      n36 n33 n35
      n37 n36
      n38 n36 n34
      n39 n38 n36
      n40 n36
      n41 n38 n37
      n42 n38
      n43 n42
      n44 n41 n42
    json:
      critical_devices: ["n00", "n01", "n03", "n04", "n19", "n26", "n36", "n42"]
      critical_links: [["n00", "n01"], ["n00", "n03"], ["n01", "n02"], ["n03", "n04"], ["n04", "n05"], ["n19", "n20"], ["n26", "n29"], ["n36", "n40"], ["n42", "n43"]]
      safe_zones: [["n04", "n06", "n07", "n08", "n09", "n10", "n11", "n12", "n13", "n14", "n15", "n16", "n17", "n18", "n19", "n21", "n22", "n23", "n24", "n25", "n26", "n27", "n28", "n30", "n31", "n32", "n33", "n34", "n35", "n36", "n37", "n38", "n39", "n41", "n42", "n44"]]
      links_to_split: 1
