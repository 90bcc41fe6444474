build: cargo build --offline --quiet --target-dir /tmp/build
command: /tmp/build/debug/app
cases:
  - name: worked example
    args: ["10.0.0.0/24"]
    stdin: |
      legacy 10.0.0.16/28
      web 26
      db 28
      lab 24
      cache 27
      mail 27
    stdout: |
      web 10.0.0.64/26
      db 10.0.0.0/28
      lab no space
      cache 10.0.0.32/27
      mail 10.0.0.128/27
      in use: 10.0.0.0/25
      in use: 10.0.0.128/27
  - name: fills a pool in order
    args: ["192.168.1.0/24"]
    stdin: |
      a 26
      b 26
      c 26
      d 26
      e 26
    stdout: |
      a 192.168.1.0/26
      b 192.168.1.64/26
      c 192.168.1.128/26
      d 192.168.1.192/26
      e no space
      in use: 192.168.1.0/24
  - name: aligns each block
    args: ["172.16.0.0/22"]
    stdin: |
      link 30
      office 25
      printers 29
    stdout: |
      link 172.16.0.0/30
      office 172.16.0.128/25
      printers 172.16.0.8/29
      in use: 172.16.0.0/30
      in use: 172.16.0.8/29
      in use: 172.16.0.128/25
  - name: takes the lowest gap and not the tightest
    args: ["10.0.0.0/24"]
    stdin: |
      a 10.0.0.64/26
      b 10.0.0.128/28
      c 28
    stdout: |
      c 10.0.0.0/28
      in use: 10.0.0.0/28
      in use: 10.0.0.64/26
      in use: 10.0.0.128/28
  - name: hands out the whole pool
    args: ["10.8.16.0/20"]
    stdin: |
      all 20
      more 32
    stdout: |
      all 10.8.16.0/20
      more no space
      in use: 10.8.16.0/20
  - name: refuses impossible lengths
    args: ["10.9.0.0/16"]
    stdin: |
      short 15
      long 33
      huge 255
      fine 32
    stdout: |
      short no space
      long no space
      huge no space
      fine 10.9.0.0/32
      in use: 10.9.0.0/32
  - name: ignores host bits
    args: ["10.0.0.200/24"]
    stdin: |
      old 10.0.0.77/26
      a 26
      b 26
    stdout: |
      a 10.0.0.0/26
      b 10.0.0.128/26
      in use: 10.0.0.0/25
      in use: 10.0.0.128/26
  - name: lets one address spoil a block
    args: ["10.0.0.0/24"]
    stdin: |
      gateway 10.0.0.127/32
      a 25
      b 25
      c 26
    stdout: |
      a 10.0.0.128/25
      b no space
      c 10.0.0.0/26
      in use: 10.0.0.0/26
      in use: 10.0.0.127/32
      in use: 10.0.0.128/25
  - name: finds free addresses too scattered
    args: ["10.0.0.0/24"]
    stdin: |
      x 10.0.0.0/26
      y 10.0.0.192/26
      wide 25
    stdout: |
      wide no space
      in use: 10.0.0.0/26
      in use: 10.0.0.192/26
  - name: counts a block larger than the pool whole
    args: ["10.4.0.0/16"]
    stdin: |
      corp 10.0.0.0/8
      a 30
    stdout: |
      a no space
      in use: 10.0.0.0/8
  - name: ignores blocks outside the pool
    args: ["10.0.0.0/24"]
    stdin: |
      next 10.0.1.0/24
      six ::/0
      a 24
    stdout: |
      a 10.0.0.0/24
      in use: 10.0.0.0/24
  - name: keeps earlier answers
    args: ["10.0.0.0/24"]
    stdin: |
      a 28
      late 10.0.0.0/26
      a 28
    stdout: |
      a 10.0.0.0/28
      a 10.0.0.64/28
      in use: 10.0.0.0/26
      in use: 10.0.0.64/28
  - name: summarises overlapping blocks
    args: ["10.0.0.0/16"]
    stdin: |
      a 10.0.3.0/24
      b 10.0.2.0/24
      c 10.0.2.128/25
      d 10.0.1.0/24
      a 10.0.3.0/24
    stdout: |
      in use: 10.0.1.0/24
      in use: 10.0.2.0/23
  - name: allocates IPv6
    args: ["2001:db8:5::/48"]
    stdin: |
      infra 2001:db8:5::/56
      site 52
      lan 64
      lan 64
      four 0.0.0.0/0
      bad 129
    stdout: |
      site 2001:db8:5:1000::/52
      lan 2001:db8:5:100::/64
      lan 2001:db8:5:101::/64
      bad no space
      in use: 2001:db8:5::/56
      in use: 2001:db8:5:100::/63
      in use: 2001:db8:5:1000::/52
  - name: allocates from a vast pool
    args: ["2001:db8::/32"]
    stdin: |
      loop 128
      link 127
      lan 64
      loop 128
    stdout: |
      loop 2001:db8::/128
      link 2001:db8::2/127
      lan 2001:db8:0:1::/64
      loop 2001:db8::1/128
      in use: 2001:db8::/126
      in use: 2001:db8:0:1::/64
  - name: reaches the top of IPv4
    args: ["255.255.255.252/30"]
    stdin: |
      a 31
      b 32
      c 31
      d 32
      e 32
    stdout: |
      a 255.255.255.252/31
      b 255.255.255.254/32
      c no space
      d 255.255.255.255/32
      e no space
      in use: 255.255.255.252/30
  - name: reaches the top of IPv6
    args: ["ffff:ffff:ffff:ffff:ffff:ffff:ffff:fffc/126"]
    stdin: |
      a 127
      b 127
      c 128
    stdout: |
      a ffff:ffff:ffff:ffff:ffff:ffff:ffff:fffc/127
      b ffff:ffff:ffff:ffff:ffff:ffff:ffff:fffe/127
      c no space
      in use: ffff:ffff:ffff:ffff:ffff:ffff:ffff:fffc/126
  - name: divides the whole of IPv6
    args: ["::/0"]
    stdin: |
      a 1
      b 0
      c 1
      d 1
    stdout: |
      a ::/1
      b no space
      c 8000::/1
      d no space
      in use: ::/0
  - name: takes the whole of IPv4
    args: ["0.0.0.0/0"]
    stdin: |
      all 0
      none 0
    stdout: |
      all 0.0.0.0/0
      none no space
      in use: 0.0.0.0/0
  - name: passes over many blocks
    args: ["10.0.0.0/8"]
    stdin: |
      old 10.0.0.0/10
      older 10.64.0.0/24
      new 24
    stdout: |
      new 10.64.1.0/24
      in use: 10.0.0.0/10
      in use: 10.64.0.0/23
