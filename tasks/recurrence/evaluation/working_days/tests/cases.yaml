command: python main.py
cases:
  - name: example
    args: ["closures.txt"]
    files:
      closures.txt: |
        Weekend: weekday=SA,SU
        Easter: easter=-2,1
        Christmas: month=12 monthday=25,26
        Spring holiday: month=5 weekday=-1MO
    stdin: |
      due 2024-03-28 1
      due 2024-12-20 3
      count 2024-05-01 2024-05-31
    stdout: |
      2024-04-02
      2024-12-27
      22

  - name: no closures
    args: ["closures.txt"]
    files:
      closures.txt: ""
    stdin: |
      due 2024-02-28 2
      count 2024-01-01 2024-12-31
    stdout: |
      2024-03-01
      366

  - name: the first date never counts
    args: ["closures.txt"]
    files:
      closures.txt: |
        Weekend: weekday=SA,SU
    stdin: |
      due 2024-06-06 1
      due 2024-06-07 1
      due 2024-06-08 1
      due 2024-06-09 5
    stdout: |
      2024-06-07
      2024-06-10
      2024-06-10
      2024-06-14

  - name: single days and reversed ranges
    args: ["closures.txt"]
    files:
      closures.txt: |
        Weekend: weekday=SA,SU
    stdin: |
      count 2024-06-07 2024-06-07
      count 2024-06-08 2024-06-08
      count 2024-06-14 2024-06-03
      count 2024-06-03 2024-06-14
    stdout: |
      1
      0
      0
      10

  - name: another weekend
    args: ["closures.txt"]
    files:
      closures.txt: |
        Rest days: weekday=FR,SA
    stdin: |
      due 2024-06-06 1
      count 2024-03-01 2024-03-31
    stdout: |
      2024-06-09
      21

  - name: holidays do not move
    args: ["closures.txt"]
    files:
      closures.txt: |
        Weekend: weekday=SA,SU
        Christmas: month=12 monthday=25,26
        New Year: monthday=1 month=1
    stdin: |
      due 2021-12-24 1
      due 2021-12-31 1
      count 2023-12-22 2024-01-02
    stdout: |
      2021-12-27
      2022-01-03
      5

  - name: numbered weekdays
    args: ["closures.txt"]
    files:
      closures.txt: |
        Weekend: weekday=SA,SU
        Thanksgiving: month=11 weekday=4TH
        Labor Day: weekday=1MO month=9
    stdin: |
      due 2023-11-22 1
      due 2023-11-29 1
      due 2025-08-29 1
      due 2025-09-05 1
    stdout: |
      2023-11-24
      2023-11-30
      2025-09-02
      2025-09-08

  - name: fifth and last weekdays
    args: ["closures.txt"]
    files:
      closures.txt: |
        Training: weekday=5FR
        Servicing: weekday=-1MO,-2WE
    stdin: |
      count 2024-02-01 2024-02-29
      count 2024-03-01 2024-03-31
      due 2024-09-17 1
      due 2024-09-22 1
      due 2024-09-29 1
    stdout: |
      27
      28
      2024-09-19
      2024-09-23
      2024-10-01

  - name: days from the end of the month
    args: ["closures.txt"]
    files:
      closures.txt: |
        Stocktake: monthday=-1,-2
    stdin: |
      due 2024-02-27 1
      due 2023-02-26 1
      due 2100-02-26 1
      count 2024-01-01 2024-12-31
    stdout: |
      2024-03-01
      2023-03-01
      2100-03-01
      342

  - name: days that some months lack
    args: ["closures.txt"]
    files:
      closures.txt: |
        Audit: monthday=31
        Leap day: month=2 monthday=29
    stdin: |
      count 2023-01-01 2023-12-31
      count 2024-01-01 2024-12-31
      due 2024-04-29 1
    stdout: |
      358
      358
      2024-04-30

  - name: days of the year
    args: ["closures.txt"]
    files:
      closures.txt: |
        Outing: yearday=256
        Year end: yearday=-1,-2,1
    stdin: |
      due 2023-09-12 1
      due 2024-09-11 1
      due 2024-12-29 1
      due 2023-12-29 1
    stdout: |
      2023-09-14
      2024-09-13
      2025-01-02
      2024-01-02

  - name: summer shutdown by week
    args: ["closures.txt"]
    files:
      closures.txt: |
        Weekend: weekday=SA,SU
        Shutdown: weekno=29,30,31
    stdin: |
      due 2024-07-12 1
      due 2021-07-16 1
      count 2026-07-01 2026-08-31
    stdout: |
      2024-08-05
      2021-08-09
      29

  - name: week one near the new year
    args: ["closures.txt"]
    files:
      closures.txt: |
        Inventory: weekno=1
    stdin: |
      due 2024-12-29 1
      due 2020-12-31 3
      due 2020-12-31 4
      count 2025-12-01 2025-12-31
    stdout: |
      2025-01-06
      2021-01-03
      2021-01-11
      28

  - name: early and late Easters
    args: ["closures.txt"]
    files:
      closures.txt: |
        Easter: easter=-2,0,1
    stdin: |
      due 2008-03-20 2
      due 2038-04-22 2
      due 2160-03-20 2
    stdout: |
      2008-03-25
      2038-04-27
      2160-03-25

  - name: Easters that short formulas miss
    args: ["closures.txt"]
    files:
      closures.txt: |
        Easter Sunday: easter=0
    stdin: |
      due 1954-04-17 1
      due 1981-04-18 1
      due 2049-04-17 1
      due 2076-04-18 1
      due 2106-04-17 1
    stdout: |
      1954-04-19
      1981-04-20
      2049-04-19
      2076-04-20
      2106-04-19

  - name: feasts far from Easter
    args: ["closures.txt"]
    files:
      closures.txt: |
        Weekend: weekday=SA,SU
        Carnival: easter=-48,-47
        Ascension and Whit Monday: easter=39,50
        May Day: month=5 monthday=1
    stdin: |
      due 2024-02-09 1
      due 2024-05-08 1
      count 2008-04-28 2008-05-16
    stdout: |
      2024-02-14
      2024-05-10
      13

  - name: all conditions of a line
    args: ["closures.txt"]
    files:
      closures.txt: |
        Bridge day: month=11 weekday=FR monthday=23,24,25,26,27,28,29
        Fair: weekno=10,11 weekday=TU
        Early Easter: easter=1 month=3
    stdin: |
      due 2024-11-21 1
      due 2024-11-28 1
      count 2024-03-01 2024-03-31
      due 2024-03-31 1
      due 2016-03-27 1
    stdout: |
      2024-11-22
      2024-11-30
      29
      2024-04-01
      2016-03-29

  - name: long spans
    args: ["closures.txt"]
    files:
      closures.txt: |
        Weekend: weekday=SA,SU
        Easter: easter=-2,1
        Christmas: month=12 monthday=25,26
        Bank holidays: month=5,8 weekday=-1MO
    stdin: |
      due 2024-01-01 1000
      count 1995-01-01 2004-12-31
    stdout: |
      2027-11-30
      2555
