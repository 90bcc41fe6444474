build: cabal build --offline -O0 --builddir /tmp/build exe:app && cp "$(cabal list-bin -v0 --offline -O0 --builddir /tmp/build exe:app)" /tmp/app
command: /tmp/app
cases:
  - name: worked example
    args: ["28"]
    stdin: |
      error: <no~function~matches~this~call>[
      {connect([|host,_port,_{retry(<3,_250>)}]|)};]
    stdout: |
      error: no function matches
             this call
        connect(
          host,
          port,
          retry(3, 250)
        );
  - name: never splits text
    args: ["5"]
    stdin: |
      plain  text stays as it is
    stdout: |
      plain  text stays as it is
  - name: takes breaks outside groups
    args: ["80"]
    stdin: |
      one_two|three[_four]
    stdout: |
      one
      two
      three
        four
  - name: flattens a group that fits exactly
    args: ["9"]
    stdin: |
      {f([|ab,_cd]|)}
      {f([|ab,_cde]|)}
    stdout: |
      f(ab, cd)
      f(
        ab,
        cde
      )
  - name: counts text after a group
    args: ["10"]
    stdin: |
      {aaa_bbb};;;
      {aaa_bbb};;;;
    stdout: |
      aaa bbb;;;
      aaa
      bbb;;;;
  - name: looks into a later group
    args: ["10"]
    stdin: |
      {aa_bb}{cc_dddddd}
      {aa_bb}[<{cccccc_d}>]
    stdout: |
      aa bbcc
      dddddd
      aa
      bbcccccc d
  - name: looks past the end of an outer group
    args: ["9"]
    stdin: |
      {x_{aaa_bbb}}...
    stdout: |
      x
      aaa
      bbb...
  - name: decides inner groups separately
    args: ["12"]
    stdin: |
      {list:[_{a_b_c}_{alpha_beta_gamma}_{d_e}]}
    stdout: |
      list:
        a b c
        alpha
        beta
        gamma
        d e
  - name: fills words
    args: ["18"]
    stdin: |
      the~quick~brown~fox~jumps~over~the~extraordinarily-lazy~dog
    stdout: |
      the quick brown
      fox jumps over the
      extraordinarily-lazy
      dog
  - name: flattens soft breaks with their group
    args: ["12"]
    stdin: |
      {a~b~c_d}
      {alpha~beta~gamma_d}
    stdout: |
      a b c d
      alpha beta
      gamma
      d
  - name: breaks every group around a forced break
    args: ["80"]
    stdin: |
      {a_{b_[c
      d]}_{e_f}}
    stdout: |
      a
      b
      c
        d
      e f
  - name: adds up indentation
    args: ["80"]
    stdin: |
      a[_b[_c[_d]_e]_f]_g
    stdout: |
      a
        b
          c
            d
          e
        f
      g
  - name: aligns whatever the outer indentation
    args: ["80"]
    stdin: |
      [[[x<a_b[_c]>_d]]]
      let <x = <1_2>_y = 3>
    stdout: |
      xa
       b
         c
            d
      let x = 1
              2
          y = 3
  - name: indents from the break and not the text
    args: ["80"]
    stdin: |
      [a_]b_[c]
      [_<d_e>]
    stdout: |
      a
        b
      c

        d
        e
  - name: leaves empty lines unindented
    args: ["80"]
    stdin: |
      notes:[
      first

      second||{}|third]
    stdout: |
      notes:
        first

        second


        third
  - name: escapes markup
    args: ["14"]
    stdin: |
      {\[a\_b\]_\<\|\~\>_\{\\\}}
      {\[a\_b\]_\<\|\~\>_\{\\\}\!}
    stdout: |
      [a_b] <|~> {\}
      [a_b]
      <|~>
      {\}!
  - name: ends without a newline
    args: ["7"]
    stdin: "{}[]<>{abc_def}"
    stdout: "abc def"
  - name: refuses crossed brackets
    args: ["20"]
    stdin: |
      fine
      {a[b}c]
    stdout: |
      invalid template
    exit_code: 1
  - name: refuses an unclosed bracket
    args: ["20"]
    stdin: |
      {a_<b>
    stdout: |
      invalid template
    exit_code: 1
  - name: refuses a dangling escape
    args: ["20"]
    stdin: "a_b\\"
    stdout: |
      invalid template
    exit_code: 1
