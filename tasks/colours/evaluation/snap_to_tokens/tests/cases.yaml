command: tsx main.ts
cases:
  - name: worked example
    args: ["tokens.json", "3"]
    files:
      tokens.json: |
        {"brand": "#1a73e8", "ink": "#222", "paper": "#fff"}
    stdin: |
      a { color: #1B75E5; background: #fff; }
      p { color: #252525; border: 1px solid #c00; }
    stdout: |
      a { color: var(--brand) /* 0.88 */; background: var(--paper) /* 0.00 */; }
      p { color: var(--ink) /* 0.94 */; border: 1px solid #c00; }
  - name: matches every spelling
    args: ["tokens.json", "0.5"]
    files:
      tokens.json: |
        {"accent-2": "#FC0"}
    stdin: |
      a { color: #ffcc00; fill: #fc0; stroke: #FFcc00; }
    stdout: |
      a { color: var(--accent-2) /* 0.00 */; fill: var(--accent-2) /* 0.00 */; stroke: var(--accent-2) /* 0.00 */; }
  - name: picks the nearest token
    args: ["tokens.json", "20"]
    files:
      tokens.json: |
        {"red": "#d93025", "orange": "#e8710a", "yellow": "#f9ab00"}
    stdin: |
      a { color: #e5600f; }
      b { color: #dd3b22; }
      i { color: #f5a000; }
    stdout: |
      a { color: var(--orange) /* 5.55 */; }
      b { color: var(--red) /* 2.99 */; }
      i { color: var(--yellow) /* 3.47 */; }
  - name: prefers the first of equal tokens
    args: ["tokens.json", "5"]
    files:
      tokens.json: |
        {"text": "#333", "far": "#eee", "body": "#333333"}
    stdin: |
      a { color: #343434; fill: #eee; stroke: #333; }
    stdout: |
      a { color: var(--text) /* 0.32 */; fill: var(--far) /* 0.00 */; stroke: var(--text) /* 0.00 */; }
  - name: needs a difference below the limit
    args: ["tokens.json", "0"]
    files:
      tokens.json: |
        {"brand": "#1a73e8", "ink": "#222", "paper": "#fff"}
    stdin: |
      a { color: #fff; fill: #1a73e8; }
    stdout: |
      a { color: #fff; fill: #1a73e8; }
  - name: compares greys
    args: ["tokens.json", "4"]
    files:
      tokens.json: |
        {"grey": "#808080"}
    stdin: |
      a { color: #777; fill: #888; stroke: #999; }
    stdout: |
      a { color: var(--grey) /* 3.51 */; fill: var(--grey) /* 2.95 */; stroke: #999; }
  - name: compares a grey with a tint
    args: ["tokens.json", "15"]
    files:
      tokens.json: |
        {"grey": "#808080", "slate": "#64748b"}
    stdin: |
      a { color: #857f7a; fill: #707070; stroke: #6e7685; }
    stdout: |
      a { color: var(--grey) /* 3.71 */; fill: var(--grey) /* 6.34 */; stroke: var(--slate) /* 3.80 */; }
  - name: handles very dark colours
    args: ["tokens.json", "10"]
    files:
      tokens.json: |
        {"black": "#000", "night": "#0a0a1e"}
    stdin: |
      a { color: #020304; fill: #080818; stroke: #100; }
    stdout: |
      a { color: var(--black) /* 0.67 */; fill: var(--night) /* 2.82 */; stroke: var(--black) /* 6.40 */; }
  - name: rotates blues
    args: ["tokens.json", "30"]
    files:
      tokens.json: |
        {"blue": "#0000ff"}
    stdin: |
      a { color: #3311ee; fill: #0044dd; stroke: #6a00ff; }
    stdout: |
      a { color: var(--blue) /* 1.85 */; fill: var(--blue) /* 9.63 */; stroke: var(--blue) /* 6.38 */; }
  - name: crosses hue zero
    args: ["tokens.json", "30"]
    files:
      tokens.json: |
        {"rose": "#e0407a"}
    stdin: |
      a { color: #e040a0; fill: #d8489b; stroke: #e04060; }
    stdout: |
      a { color: var(--rose) /* 8.59 */; fill: var(--rose) /* 7.99 */; stroke: var(--rose) /* 7.04 */; }
  - name: measures distant colours
    args: ["tokens.json", "200"]
    files:
      tokens.json: |
        {"green": "#0a5"}
    stdin: |
      a { color: #f0f; fill: #f00; stroke: #00f; outline-color: #000; }
    stdout: |
      a { color: var(--green) /* 55.51 */; fill: var(--green) /* 74.27 */; stroke: var(--green) /* 63.20 */; outline-color: var(--green) /* 54.61 */; }
  - name: goes by looks and not by channels
    args: ["tokens.json", "50"]
    files:
      tokens.json: |
        {"olive": "#6e8c50", "ash": "#a0a0a0"}
    stdin: |
      a { color: #787878; }
    stdout: |
      a { color: var(--ash) /* 13.94 */; }
  - name: leaves other hashes alone
    args: ["tokens.json", "3"]
    files:
      tokens.json: |
        {"brand": "#1a73e8", "ink": "#222", "paper": "#fff"}
    stdin: |
      #fff-panel, #222_a, #fffg { color: #ffff; fill: #ffffff80; stroke: #fffff; top: #ff; }
      b { color: #222; }
    stdout: |
      #fff-panel, #222_a, #fffg { color: #ffff; fill: #ffffff80; stroke: #fffff; top: #ff; }
      b { color: var(--ink) /* 0.00 */; }
  - name: treats comments and selectors as text
    args: ["tokens.json", "3"]
    files:
      tokens.json: |
        {"brand": "#1a73e8", "ink": "#222", "paper": "#fff"}
    stdin: |
      /* was #fefefe */
      #222 { background: linear-gradient(#fff,#1a73e8)!important }
    stdout: |
      /* was var(--paper) /* 0.20 */ */
      var(--ink) /* 0.00 */ { background: linear-gradient(var(--paper) /* 0.00 */,var(--brand) /* 0.00 */)!important }
  - name: keeps spacing and case
    args: ["tokens.json", "1"]
    files:
      tokens.json: |
        {"brand": "#1a73e8", "ink": "#222", "paper": "#fff"}
    stdin: |
      a {
          color:#ABCDEF;

        fill:   #FFF
      }
    stdout: |
      a {
          color:#ABCDEF;

        fill:   var(--paper) /* 0.00 */
      }
  - name: has no tokens
    args: ["tokens.json", "100"]
    files:
      tokens.json: |
        {}
    stdin: |
      a { color: #123456; }
    stdout: |
      a { color: #123456; }
  - name: reads the named file
    args: ["theme.json", "2.5"]
    files:
      theme.json: |
        {"sea": "#0aa"}
    stdin: |
      a { color: #00a5a8; fill: #00b8b8; }
    stdout: |
      a { color: var(--sea) /* 1.86 */; fill: #00b8b8; }
  - name: takes a colour at the very end
    args: ["tokens.json", "3"]
    files:
      tokens.json: |
        {"brand": "#1a73e8", "ink": "#222", "paper": "#fff"}
    stdin: "--x: #232221"
    stdout: "--x: var(--ink) /* 0.89 */"
