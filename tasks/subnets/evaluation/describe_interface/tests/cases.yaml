build: cargo build --offline --quiet --target-dir /tmp/build
command: /tmp/build/debug/app
cases:
  - name: worked example
    stdin: |
      192.168.5.77 255.255.255.192
      10.0.0.1 255.0.255.0
    stdout: |
      network 192.168.5.64/26
        netmask 255.255.255.192
        wildcard 0.0.0.63
        first host 192.168.5.65
        last host 192.168.5.126
        parent 192.168.5.0/25
        half 192.168.5.64/27
        half 192.168.5.96/27
      invalid: 10.0.0.1 255.0.255.0
  - name: reads a prefix length
    stdin: |
      10.1.2.3/24
    stdout: |
      network 10.1.2.0/24
        netmask 255.255.255.0
        wildcard 0.0.0.255
        first host 10.1.2.1
        last host 10.1.2.254
        parent 10.1.2.0/23
        half 10.1.2.0/25
        half 10.1.2.128/25
  - name: crosses an octet
    stdin: |
      172.20.77.5/19
    stdout: |
      network 172.20.64.0/19
        netmask 255.255.224.0
        wildcard 0.0.31.255
        first host 172.20.64.1
        last host 172.20.95.254
        parent 172.20.64.0/18
        half 172.20.64.0/20
        half 172.20.80.0/20
  - name: reads a netmask that crosses an octet
    stdin: |
      100.127.3.4 255.192.0.0
    stdout: |
      network 100.64.0.0/10
        netmask 255.192.0.0
        wildcard 0.63.255.255
        first host 100.64.0.1
        last host 100.127.255.254
        parent 100.0.0.0/9
        half 100.64.0.0/11
        half 100.96.0.0/11
  - name: takes a broadcast address
    stdin: |
      192.0.2.7/30
    stdout: |
      network 192.0.2.4/30
        netmask 255.255.255.252
        wildcard 0.0.0.3
        first host 192.0.2.5
        last host 192.0.2.6
        parent 192.0.2.0/29
        half 192.0.2.4/31
        half 192.0.2.6/31
  - name: gives both addresses of a link to hosts
    stdin: |
      192.0.2.9/31
    stdout: |
      network 192.0.2.8/31
        netmask 255.255.255.254
        wildcard 0.0.0.1
        first host 192.0.2.8
        last host 192.0.2.9
        parent 192.0.2.8/30
        half 192.0.2.8/32
        half 192.0.2.9/32
  - name: has no halves for one address
    stdin: |
      203.0.113.5/32
      203.0.113.6 255.255.255.255
    stdout: |
      network 203.0.113.5/32
        netmask 255.255.255.255
        wildcard 0.0.0.0
        first host 203.0.113.5
        last host 203.0.113.5
        parent 203.0.113.4/31
      network 203.0.113.6/32
        netmask 255.255.255.255
        wildcard 0.0.0.0
        first host 203.0.113.6
        last host 203.0.113.6
        parent 203.0.113.6/31
  - name: has no parent for everything
    stdin: |
      8.8.8.8/0
      1.1.1.1 0.0.0.0
    stdout: |
      network 0.0.0.0/0
        netmask 0.0.0.0
        wildcard 255.255.255.255
        first host 0.0.0.1
        last host 255.255.255.254
        half 0.0.0.0/1
        half 128.0.0.0/1
      network 0.0.0.0/0
        netmask 0.0.0.0
        wildcard 255.255.255.255
        first host 0.0.0.1
        last host 255.255.255.254
        half 0.0.0.0/1
        half 128.0.0.0/1
  - name: has everything as a parent
    stdin: |
      200.1.1.1/1
    stdout: |
      network 128.0.0.0/1
        netmask 128.0.0.0
        wildcard 127.255.255.255
        first host 128.0.0.1
        last host 255.255.255.254
        parent 0.0.0.0/0
        half 128.0.0.0/2
        half 192.0.0.0/2
  - name: reaches the top of IPv4
    stdin: |
      255.255.255.255/31
      255.255.255.255/32
    stdout: |
      network 255.255.255.254/31
        netmask 255.255.255.254
        wildcard 0.0.0.1
        first host 255.255.255.254
        last host 255.255.255.255
        parent 255.255.255.252/30
        half 255.255.255.254/32
        half 255.255.255.255/32
      network 255.255.255.255/32
        netmask 255.255.255.255
        wildcard 0.0.0.0
        first host 255.255.255.255
        last host 255.255.255.255
        parent 255.255.255.254/31
  - name: describes IPv6
    stdin: |
      2001:db8:0:7::42/64
    stdout: |
      network 2001:db8:0:7::/64
        netmask ffff:ffff:ffff:ffff::
        wildcard ::ffff:ffff:ffff:ffff
        first host 2001:db8:0:7::
        last host 2001:db8:0:7:ffff:ffff:ffff:ffff
        parent 2001:db8:0:6::/63
        half 2001:db8:0:7::/65
        half 2001:db8:0:7:8000::/65
  - name: shortens IPv6 addresses
    stdin: |
      2001:0DB8:ABCD:12FF:0000:0000:0000:0001/53
    stdout: |
      network 2001:db8:abcd:1000::/53
        netmask ffff:ffff:ffff:f800::
        wildcard ::7ff:ffff:ffff:ffff:ffff
        first host 2001:db8:abcd:1000::
        last host 2001:db8:abcd:17ff:ffff:ffff:ffff:ffff
        parent 2001:db8:abcd:1000::/52
        half 2001:db8:abcd:1000::/54
        half 2001:db8:abcd:1400::/54
  - name: reads an IPv6 netmask
    stdin: |
      fd12:3456:789a::1 ffff:ffff:fff0::
    stdout: |
      network fd12:3456:7890::/44
        netmask ffff:ffff:fff0::
        wildcard ::f:ffff:ffff:ffff:ffff:ffff
        first host fd12:3456:7890::
        last host fd12:3456:789f:ffff:ffff:ffff:ffff:ffff
        parent fd12:3456:7880::/43
        half fd12:3456:7890::/45
        half fd12:3456:7898::/45
  - name: describes the smallest IPv6 blocks
    stdin: |
      2001:db8::3/126
      2001:db8::3/127
      2001:db8::3/128
    stdout: |
      network 2001:db8::/126
        netmask ffff:ffff:ffff:ffff:ffff:ffff:ffff:fffc
        wildcard ::3
        first host 2001:db8::
        last host 2001:db8::3
        parent 2001:db8::/125
        half 2001:db8::/127
        half 2001:db8::2/127
      network 2001:db8::2/127
        netmask ffff:ffff:ffff:ffff:ffff:ffff:ffff:fffe
        wildcard ::1
        first host 2001:db8::2
        last host 2001:db8::3
        parent 2001:db8::/126
        half 2001:db8::2/128
        half 2001:db8::3/128
      network 2001:db8::3/128
        netmask ffff:ffff:ffff:ffff:ffff:ffff:ffff:ffff
        wildcard ::
        first host 2001:db8::3
        last host 2001:db8::3
        parent 2001:db8::2/127
  - name: describes the whole of IPv6
    stdin: |
      2001:db8::1/0
    stdout: |
      network ::/0
        netmask ::
        wildcard ffff:ffff:ffff:ffff:ffff:ffff:ffff:ffff
        first host ::
        last host ffff:ffff:ffff:ffff:ffff:ffff:ffff:ffff
        half ::/1
        half 8000::/1
  - name: refuses netmasks with holes
    stdin: |
      10.0.0.1 255.255.255.1
      10.0.0.1 0.0.0.255
      10.0.0.1 255.255.253.0
      fd00::1 ffff:0:ffff::
      fd00::1 ffff::1
    stdout: |
      invalid: 10.0.0.1 255.255.255.1
      invalid: 10.0.0.1 0.0.0.255
      invalid: 10.0.0.1 255.255.253.0
      invalid: fd00::1 ffff:0:ffff::
      invalid: fd00::1 ffff::1
  - name: refuses bad lengths
    stdin: |
      10.0.0.1/33
      fd00::1/129
      10.0.0.1/
      10.0.0.1/-1
      10.0.0.1/300
      10.0.0.1 24
    stdout: |
      invalid: 10.0.0.1/33
      invalid: fd00::1/129
      invalid: 10.0.0.1/
      invalid: 10.0.0.1/-1
      invalid: 10.0.0.1/300
      invalid: 10.0.0.1 24
  - name: carries on after bad addresses
    stdin: |
      10.0.0.1
      10.0.0.256/8
      10.0.1/24
      eth0
      10.0.0.1 255.0.0.0 up
      10.0.0.1/8
    stdout: |
      invalid: 10.0.0.1
      invalid: 10.0.0.256/8
      invalid: 10.0.1/24
      invalid: eth0
      invalid: 10.0.0.1 255.0.0.0 up
      network 10.0.0.0/8
        netmask 255.0.0.0
        wildcard 0.255.255.255
        first host 10.0.0.1
        last host 10.255.255.254
        parent 10.0.0.0/7
        half 10.0.0.0/9
        half 10.128.0.0/9
