command: tsx main.ts
cases:
  - name: worked example
    stdin: |
      #000 on #fff
      rgb(255 255 255 / 90%) on #0008 on hsl(210, 80%, 50%)
      #777
      #12345 on #fff
    stdout: |
      21.00 AAA
      9.43 AAA
      4.48 fail
      invalid
    exit_code: 1
  - name: reads long and short hex
    stdin: |
      #1A73E8 on #FfFfFf
      #fc0 on #036
      #ffcc00 on #003366
    stdout: |
      4.51 AA
      8.34 AAA
      8.34 AAA
  - name: gives the same ratio either way round
    stdin: |
      #0b5394 on #eee
      #eee on #0b5394
    stdout: |
      6.76 AA
      6.76 AA
  - name: gives one for equal colours
    stdin: |
      #808080 on rgb(128 128 128)
    stdout: |
      1.00 fail
  - name: grades either side of each bound
    stdin: |
      #767676
      #777777
      #595959
      #5a5a5a
    stdout: |
      4.54 AA
      4.48 fail
      7.00 AAA
      6.90 AA
  - name: grades before rounding
    stdin: |
      rgb(118.7 118.7 118.7)
      rgb(89.06 89.06 89.06)
    stdout: |
      4.50 fail
      7.00 AA
  - name: reads hex alpha
    stdin: |
      #0009 on #fff
      #ffffffb3 on #202124
    stdout: |
      5.74 AA
      8.55 AAA
  - name: reads rgb percentages and decimals
    stdin: |
      rgb(10% 20% 55.5%) on rgb(250.5 240 230.25)
      rgb(100%, 100%, 0%) on rgb(0,0,128)
    stdout: |
      9.82 AAA
      14.91 AAA
  - name: reads every form of alpha
    stdin: |
      rgba(0, 0, 0, .6)
      rgb(0,0,0,60%)
      rgba(0 0 0/0.6)
      hsla( 0 , 0% , 0% , 0.6 )
      hwb( 0 0% 100% / 60% )
    stdout: |
      5.74 AA
      5.74 AA
      5.74 AA
      5.74 AA
      5.74 AA
  - name: goes round the hue circle
    stdin: |
      hsl(20 90% 40%)
      hsl(80 90% 40%)
      hsl(140 90% 40%)
      hsl(200 90% 40%)
      hsl(260 90% 70%)
      hsl(320 90% 70%)
    stdout: |
      4.99 AA
      2.17 fail
      2.39 fail
      4.10 fail
      3.52 fail
      2.62 fail
  - name: wraps hues and reads their units
    stdin: |
      hsl(-120 100% 50%)
      hsl(600deg 100% 50%)
      hsl(0.75turn, 60%, 40%)
      hsl(360 100% 50%)
      hwb(-1.25turn 10% 20%)
    stdout: |
      8.59 AAA
      8.59 AAA
      8.71 AAA
      4.00 fail
      7.66 AAA
  - name: reads hwb
    stdin: |
      hwb(200 10% 50%) on hwb(50deg 80% 0%)
    stdout: |
      6.60 AA
  - name: turns saturated hwb grey
    stdin: |
      hwb(90 30% 90%)
      hwb(10 70% 70%) on #000
    stdout: |
      10.41 AAA
      5.28 AA
  - name: sees through clear layers
    stdin: |
      rgb(0 0 0 / 0) on #c00
      #333 on #0000 on #f000
    stdout: |
      1.00 fail
      12.63 AAA
  - name: stacks layers in order
    stdin: |
      #fff on #f008 on #00f8
      #fff on #00f8 on #f008
      #fffc on #0004 on #0004 on #0004 on #0004
    stdout: |
      5.18 AA
      6.78 AA
      6.41 AA
  - name: hides what lies under an opaque layer
    stdin: |
      #fff on #005a9c on #ff0 on #0008
    stdout: |
      7.14 AAA
  - name: uses the linear part for dark channels
    stdin: |
      #fff on #0a0a0a
      #fff on #0b0b0b
      #030303 on #000
    stdout: |
      19.80 AAA
      19.68 AAA
      1.02 fail
  - name: skips empty lines
    stdin: "\n#444\n\n#999 on #111\n"
    stdout: |
      9.74 AAA
      6.63 AA
  - name: refuses bad hex
    stdin: |
      #12
      #fff on #1234567
      #ggg on #000
      #000 on #fff on #
      #060
    stdout: |
      invalid
      invalid
      invalid
      invalid
      7.24 AAA
    exit_code: 1
  - name: refuses bad functions
    stdin: |
      rgb(1 2)
      #000 on hsl(10, 20%)
      shade(1 2 3) on #fff
      rgb()
      #600
    stdout: |
      invalid
      invalid
      invalid
      invalid
      13.42 AAA
    exit_code: 1
