build: cargo build --offline --quiet --target-dir /tmp/build
command: /tmp/build/debug/app
cases:
  - name: worked example
    stdin: |
      2001:db8:8000::/33 2001:DB8::/33
      10.0.1.0/24 10.0.0.77/24
      192.0.2.1-192.0.2.4
      10.0.0.0/33
    stdout: |
      skipped 10.0.0.0/33
      10.0.0.0/23
      192.0.2.1/32
      192.0.2.2/31
      192.0.2.4/32
      2001:db8::/32
  - name: clears host bits
    stdin: |
      172.16.200.9/12
      2001:db8::dead:beef/64
    stdout: |
      172.16.0.0/12
      2001:db8::/64
  - name: drops duplicates and contained blocks
    stdin: |
      10.1.2.0/24
      10.0.0.0/8
      10.255.255.255/32
      10.0.0.0/8
      10.0.0.0/9
    stdout: |
      10.0.0.0/8
  - name: merges over several levels
    stdin: |
      10.0.0.128/25
      10.0.0.0/27
      10.0.1.0/24
      10.0.0.64/26
      10.0.0.32/27
    stdout: |
      10.0.0.0/23
  - name: keeps unaligned neighbours apart
    stdin: |
      10.0.1.0/24
      10.0.2.0/24
    stdout: |
      10.0.1.0/24
      10.0.2.0/24
  - name: keeps a gap of one address
    stdin: |
      10.0.0.0-10.0.0.6
      10.0.0.8-10.0.0.15
    stdout: |
      10.0.0.0/30
      10.0.0.4/31
      10.0.0.6/32
      10.0.0.8/29
  - name: sorts by number and family
    stdin: |
      2001:db8:a::/48
      100.0.0.0/8
      ::5/128
      9.0.0.0/8
      2001:db8:10::/48
      20.0.0.0/8
    stdout: |
      9.0.0.0/8
      20.0.0.0/8
      100.0.0.0/8
      ::5/128
      2001:db8:a::/48
      2001:db8:10::/48
  - name: splits a ragged range
    stdin: |
      198.51.100.7-198.51.102.130
    stdout: |
      198.51.100.7/32
      198.51.100.8/29
      198.51.100.16/28
      198.51.100.32/27
      198.51.100.64/26
      198.51.100.128/25
      198.51.101.0/24
      198.51.102.0/25
      198.51.102.128/31
      198.51.102.130/32
  - name: takes a range of one address
    stdin: |
      203.0.113.9-203.0.113.9
    stdout: |
      203.0.113.9/32
  - name: joins ranges and blocks
    stdin: |
      10.0.0.0-10.0.0.99
      10.0.0.90-10.0.0.191
      10.0.0.192/26
    stdout: |
      10.0.0.0/24
  - name: reads a backward range as empty
    stdin: |
      10.0.0.9-10.0.0.1
      10.0.0.4/32
    stdout: |
      10.0.0.4/32
  - name: covers all of IPv4
    stdin: |
      0.0.0.0-127.255.255.255
      128.0.0.0/1
      8.8.8.8/32
    stdout: |
      0.0.0.0/0
  - name: covers all of IPv6
    stdin: |
      8000::/1
      ::/1
      fe80::/10
      1.2.3.4/0
    stdout: |
      0.0.0.0/0
      ::/0
  - name: reaches the top of each family
    stdin: |
      255.255.255.249-255.255.255.255
      255.255.255.255/32
      ffff:ffff:ffff:ffff:ffff:ffff:ffff:ffff/128
      ffff:ffff:ffff:ffff:ffff:ffff:ffff:fffe/128
      ffff:ffff:ffff:ffff:ffff:ffff:ffff:fffc/127
    stdout: |
      255.255.255.249/32
      255.255.255.250/31
      255.255.255.252/30
      ffff:ffff:ffff:ffff:ffff:ffff:ffff:fffc/126
  - name: never merges the families
    stdin: |
      0.0.0.0/32
      ::1/128
      255.255.255.255/32
      ::1:0:0/128
    stdout: |
      0.0.0.0/32
      255.255.255.255/32
      ::1/128
      ::1:0:0/128
  - name: shortens IPv6 addresses
    stdin: |
      2001:0DB8:0000:0000:0001:0000:0000:0000/80
      2001:db8:0:1:1:1:1:1/128
    stdout: |
      2001:db8:0:0:1::/80
      2001:db8:0:1:1:1:1:1/128
  - name: skips bad lengths and addresses
    stdin: |
      10.0.0.0/33
      10.0.0.0/24
      ::/129
      10.0.0.256/32
      10.0.0/24
      10.0.0.0/
      10.0.0.0/x
      1::2::3/64
    stdout: |
      skipped 10.0.0.0/33
      skipped ::/129
      skipped 10.0.0.256/32
      skipped 10.0.0/24
      skipped 10.0.0.0/
      skipped 10.0.0.0/x
      skipped 1::2::3/64
      10.0.0.0/24
  - name: skips bare addresses and bad ranges
    stdin: |
      192.0.2.1
      ::1-::5
      10.0.0.1-::5
      10.0.0.1-
      10.0.0.1-10.0.0.2-10.0.0.3
      ::1
    stdout: |
      skipped 192.0.2.1
      skipped ::1-::5
      skipped 10.0.0.1-::5
      skipped 10.0.0.1-
      skipped 10.0.0.1-10.0.0.2-10.0.0.3
      skipped ::1
  - name: splits on any whitespace
    stdin: "\n  10.0.0.0/25\t10.0.0.128/25\r\n\r\n10.0.1.0/24"
    stdout: |
      10.0.0.0/23
