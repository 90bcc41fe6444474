command: python main.py
cases:
  - name: example
    args: ["2024-01-01T00:00", "2024-02-29T23:59"]
    stdin: |
      Planning
      DTSTART:20240102T100000
      RRULE:FREQ=WEEKLY;INTERVAL=2;COUNT=3
      EXDATE:20240116T100000

      Payroll
      DTSTART:20231229T090000
      RRULE:FREQ=MONTHLY;BYDAY=MO,TU,WE,TH,FR;BYSETPOS=-1
    stdout: |
      2024-01-02 10:00 Planning
      2024-01-30 10:00 Planning
      2024-01-31 09:00 Payroll
      2024-02-29 09:00 Payroll
      total: 4

  - name: window includes both ends
    args: ["2024-02-27T08:30", "2024-03-04T08:30"]
    stdin: |
      Water plants
      DTSTART:20240103T083000
      RRULE:FREQ=DAILY;INTERVAL=1
    stdout: |
      2024-02-27 08:30 Water plants
      2024-02-28 08:30 Water plants
      2024-02-29 08:30 Water plants
      2024-03-01 08:30 Water plants
      2024-03-02 08:30 Water plants
      2024-03-03 08:30 Water plants
      2024-03-04 08:30 Water plants
      total: 7

  - name: nothing in the window
    args: ["2024-06-01T00:00", "2024-06-30T23:59"]
    stdin: |
      Over
      DTSTART:20240101T090000
      RRULE:FREQ=DAILY;COUNT=10

      Not yet
      DTSTART:20240701T000000
      RRULE:FREQ=DAILY
    stdout: |
      total: 0

  - name: months without the day are skipped
    args: ["2024-01-01T00:00", "2025-12-31T23:59"]
    stdin: |
      Rent
      DTSTART:20240131T120000
      RRULE:FREQ=MONTHLY;COUNT=5
    stdout: |
      2024-01-31 12:00 Rent
      2024-03-31 12:00 Rent
      2024-05-31 12:00 Rent
      2024-07-31 12:00 Rent
      2024-08-31 12:00 Rent
      total: 5

  - name: leap day birthday
    args: ["2090-01-01T00:00", "2110-12-31T23:59"]
    stdin: |
      Birthday
      DTSTART:20000229T000000
      RRULE:FREQ=YEARLY
    stdout: |
      2092-02-29 00:00 Birthday
      2096-02-29 00:00 Birthday
      2104-02-29 00:00 Birthday
      2108-02-29 00:00 Birthday
      total: 4

  - name: days from the end of the month
    args: ["2024-01-01T00:00", "2024-03-31T23:59"]
    stdin: |
      Close books
      DTSTART:20240101T180000
      RRULE:BYMONTHDAY=-1,1,-3,31;FREQ=MONTHLY
    stdout: |
      2024-01-01 18:00 Close books
      2024-01-29 18:00 Close books
      2024-01-31 18:00 Close books
      2024-02-01 18:00 Close books
      2024-02-27 18:00 Close books
      2024-02-29 18:00 Close books
      2024-03-01 18:00 Close books
      2024-03-29 18:00 Close books
      2024-03-31 18:00 Close books
      total: 9

  - name: numbered weekdays in a month
    args: ["2024-01-01T00:00", "2024-06-30T23:59"]
    stdin: |
      Board
      DTSTART:20240109T140000
      RRULE:FREQ=MONTHLY;INTERVAL=2;BYDAY=+2TU,-1FR

      Social
      DTSTART:20240329T190000
      RRULE:FREQ=MONTHLY;BYDAY=5FR
    stdout: |
      2024-01-09 14:00 Board
      2024-01-26 14:00 Board
      2024-03-12 14:00 Board
      2024-03-29 14:00 Board
      2024-03-29 19:00 Social
      2024-05-14 14:00 Board
      2024-05-31 14:00 Board
      2024-05-31 19:00 Social
      total: 8

  - name: numbered weekdays in a year
    args: ["2023-01-01T00:00", "2025-12-31T23:59"]
    stdin: |
      Audit
      DTSTART:20230515T090000
      RRULE:FREQ=YEARLY;BYDAY=20MO,-1SU

      Thanksgiving
      DTSTART:20221124T160000
      RRULE:FREQ=YEARLY;BYMONTH=11;BYDAY=4TH
    stdout: |
      2023-05-15 09:00 Audit
      2023-11-23 16:00 Thanksgiving
      2023-12-31 09:00 Audit
      2024-05-13 09:00 Audit
      2024-11-28 16:00 Thanksgiving
      2024-12-29 09:00 Audit
      2025-05-19 09:00 Audit
      2025-11-27 16:00 Thanksgiving
      2025-12-28 09:00 Audit
      total: 9

  - name: week start decides alternate weeks
    args: ["2024-09-01T00:00", "2024-10-31T23:59"]
    stdin: |
      From Monday
      DTSTART:20240903T070000
      RRULE:FREQ=WEEKLY;INTERVAL=2;COUNT=4;BYDAY=TU,SU

      From Sunday
      DTSTART:20240903T070000
      RRULE:FREQ=WEEKLY;INTERVAL=2;COUNT=4;BYDAY=TU,SU;WKST=SU
    stdout: |
      2024-09-03 07:00 From Monday
      2024-09-03 07:00 From Sunday
      2024-09-08 07:00 From Monday
      2024-09-15 07:00 From Sunday
      2024-09-17 07:00 From Monday
      2024-09-17 07:00 From Sunday
      2024-09-22 07:00 From Monday
      2024-09-29 07:00 From Sunday
      total: 8

  - name: until is included to the minute
    args: ["2024-01-01T00:00", "2024-01-31T23:59"]
    stdin: |
      Exact
      DTSTART:20240101T090000
      RRULE:FREQ=DAILY;INTERVAL=3;UNTIL=20240107T090000

      Short
      DTSTART:20240101T090000
      RRULE:FREQ=DAILY;INTERVAL=3;UNTIL=20240107T085900
    stdout: |
      2024-01-01 09:00 Exact
      2024-01-01 09:00 Short
      2024-01-04 09:00 Exact
      2024-01-04 09:00 Short
      2024-01-07 09:00 Exact
      total: 5

  - name: start outside the rule does not count
    args: ["2024-01-01T00:00", "2024-03-31T23:59"]
    stdin: |
      Class
      DTSTART:20240103T180000
      RRULE:FREQ=WEEKLY;BYDAY=MO;COUNT=2
    stdout: |
      2024-01-03 18:00 Class
      2024-01-08 18:00 Class
      2024-01-15 18:00 Class
      total: 3

  - name: exceptions use up the count
    args: ["2024-01-01T00:00", "2024-01-31T23:59"]
    stdin: |
      Physio
      DTSTART:20240108T110000
      RRULE:FREQ=DAILY;COUNT=5
      EXDATE:20240108T110000,20240110T110000
      EXDATE:20240111T120000
    stdout: |
      2024-01-09 11:00 Physio
      2024-01-11 11:00 Physio
      2024-01-12 11:00 Physio
      total: 3

  - name: extra dates in any line order
    args: ["2024-01-01T00:00", "2024-12-31T23:59"]
    stdin: |
      Review: phase 2
      RDATE:20240501T100000,20240201T090000
      EXDATE:20240601T100000
      DTSTART:20240301T100000
      RDATE:20240301T100000,20240601T100000
    stdout: |
      2024-02-01 09:00 Review: phase 2
      2024-03-01 10:00 Review: phase 2
      2024-05-01 10:00 Review: phase 2
      total: 3

  - name: overlapping rules and equal times
    args: ["2024-04-01T00:00", "2024-04-15T23:59"]
    stdin: |
      backup
      DTSTART:20240401T020000
      RRULE:FREQ=WEEKLY
      RRULE:FREQ=MONTHLY;BYMONTHDAY=1,10,15

      Vacuum
      DTSTART:20240401T020000
      RRULE:FREQ=DAILY;INTERVAL=14

      Vacuum
      DTSTART:20240415T020000
    stdout: |
      2024-04-01 02:00 Vacuum
      2024-04-01 02:00 backup
      2024-04-08 02:00 backup
      2024-04-10 02:00 backup
      2024-04-15 02:00 Vacuum
      2024-04-15 02:00 Vacuum
      2024-04-15 02:00 backup
      total: 7

  - name: hours and minutes
    args: ["2024-05-01T00:00", "2024-05-31T23:59"]
    stdin: |
      Dose
      DTSTART:20240501T083000
      RRULE:FREQ=DAILY;BYHOUR=20,8;BYMINUTE=30,0;COUNT=5

      Check
      DTSTART:20240503T061500
      RRULE:FREQ=WEEKLY;BYHOUR=6,0;COUNT=2
    stdout: |
      2024-05-01 08:30 Dose
      2024-05-01 20:00 Dose
      2024-05-01 20:30 Dose
      2024-05-02 08:00 Dose
      2024-05-02 08:30 Dose
      2024-05-03 06:15 Check
      2024-05-10 00:15 Check
      total: 7

  - name: positions count from before the start
    args: ["2024-01-01T00:00", "2024-03-31T23:59"]
    stdin: |
      Report
      DTSTART:20240103T090000
      RRULE:FREQ=MONTHLY;BYDAY=MO,TU,WE,TH,FR;BYSETPOS=1,3,23
    stdout: |
      2024-01-03 09:00 Report
      2024-01-31 09:00 Report
      2024-02-01 09:00 Report
      2024-02-05 09:00 Report
      2024-03-01 09:00 Report
      2024-03-05 09:00 Report
      total: 6

  - name: positions count times and reach past the window
    args: ["2024-01-01T00:00", "2025-11-30T23:59"]
    stdin: |
      Stocktake
      DTSTART:20240101T080000
      RRULE:FREQ=YEARLY;BYMONTH=6,12;BYDAY=SA;BYHOUR=8,14;BYSETPOS=2,-2
    stdout: |
      2024-01-01 08:00 Stocktake
      2024-06-01 14:00 Stocktake
      2024-12-28 08:00 Stocktake
      2025-06-07 14:00 Stocktake
      total: 4

  - name: weekday and day of the month together
    args: ["2024-01-01T00:00", "2028-12-31T23:59"]
    stdin: |
      Election
      DTSTART:20001107T070000
      RRULE:FREQ=YEARLY;INTERVAL=4;BYMONTH=11;BYDAY=TU;BYMONTHDAY=2,3,4,5,6,7,8

      Unlucky
      DTSTART:20231013T130000
      RRULE:FREQ=MONTHLY;BYDAY=FR;BYMONTHDAY=13;COUNT=4
    stdout: |
      2024-09-13 13:00 Unlucky
      2024-11-05 07:00 Election
      2024-12-13 13:00 Unlucky
      2025-06-13 13:00 Unlucky
      2028-11-07 07:00 Election
      total: 5

  - name: what a yearly rule takes from its start
    args: ["2024-01-01T00:00", "2025-02-28T23:59"]
    stdin: |
      Tax
      DTSTART:20240131T090000
      RRULE:FREQ=YEARLY;BYMONTH=1,4,7

      Meter
      DTSTART:20241115T090000
      RRULE:FREQ=YEARLY;BYMONTHDAY=15
    stdout: |
      2024-01-31 09:00 Tax
      2024-07-31 09:00 Tax
      2024-11-15 09:00 Meter
      2024-12-15 09:00 Meter
      2025-01-15 09:00 Meter
      2025-01-31 09:00 Tax
      2025-02-15 09:00 Meter
      total: 7

  - name: months limit daily and weekly rules
    args: ["2024-01-01T00:00", "2025-01-10T23:59"]
    stdin: |
      Grit
      DTSTART:20240125T050000
      RRULE:FREQ=DAILY;INTERVAL=5;BYMONTH=1;BYDAY=MO,TU,WE,TH,FR

      Mow
      DTSTART:20240507T100000
      RRULE:FREQ=WEEKLY;INTERVAL=3;BYMONTH=5,7
    stdout: |
      2024-01-25 05:00 Grit
      2024-01-30 05:00 Grit
      2024-05-07 10:00 Mow
      2024-05-28 10:00 Mow
      2024-07-09 10:00 Mow
      2024-07-30 10:00 Mow
      2025-01-09 05:00 Grit
      total: 7
