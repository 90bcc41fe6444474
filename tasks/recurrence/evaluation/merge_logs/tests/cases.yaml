command: python main.py
cases:
  - name: example
    args: ["2024"]
    stdin: |
      Mon, 4 Mar 2024 09:15:00 -0800 | customer writes in
      Mar  4 17:05:09 | disk full
      Feb 30, 2024 | last backup
      March 4th at 12:10pm EST | pager goes off
    stdout: |
      line 3: bad stamp
      2024-03-04T17:05:09.000000Z disk full
      2024-03-04T17:10:00.000000Z pager goes off
      2024-03-04T17:15:00.000000Z customer writes in

  - name: year first
    args: ["2020"]
    stdin: |
      2024-03-04T10:00:00Z | alert
      2024/3/4 9:30 | ack
      2024-3-4 | restart
      2024-03-04T11:00+02:00 | rollback
    stdout: |
      2024-03-04T00:00:00.000000Z restart
      2024-03-04T09:00:00.000000Z rollback
      2024-03-04T09:30:00.000000Z ack
      2024-03-04T10:00:00.000000Z alert

  - name: month first unless it cannot be
    args: ["2020"]
    stdin: |
      03/04/2024 | alert
      13/04/2024 | ack
      4.3.2024 8:00 | restart
      25.3.2024 | rollback
      12/13/2024 | deploy
    stdout: |
      2024-03-04T00:00:00.000000Z alert
      2024-03-25T00:00:00.000000Z rollback
      2024-04-03T08:00:00.000000Z restart
      2024-04-13T00:00:00.000000Z ack
      2024-12-13T00:00:00.000000Z deploy

  - name: month name first
    args: ["2020"]
    stdin: |
      March 4, 2024 | alert
      Jan 22nd 2024 14:00 | ack
      Sept 1, 2024, 06:30 | restart
      September 3rd, 2024 | rollback
    stdout: |
      2024-01-22T14:00:00.000000Z ack
      2024-03-04T00:00:00.000000Z alert
      2024-09-01T06:30:00.000000Z restart
      2024-09-03T00:00:00.000000Z rollback

  - name: day before the month name
    args: ["2020"]
    stdin: |
      4 March 2024 10:00 | alert
      21st of August, 2024 | ack
      04-Mar-2024 09:59:59 | restart
      2 Sept 2024 | rollback
    stdout: |
      2024-03-04T09:59:59.000000Z restart
      2024-03-04T10:00:00.000000Z alert
      2024-08-21T00:00:00.000000Z ack
      2024-09-02T00:00:00.000000Z rollback

  - name: missing year
    args: ["2019"]
    stdin: |
      Dec 31 23:59:59 | alert
      Jan  1 00:00:01 | ack
      15 Jun | restart
      Jun 15 2018 | rollback
      25 May 12:00 | deploy
    stdout: |
      2018-06-15T00:00:00.000000Z rollback
      2019-01-01T00:00:01.000000Z ack
      2019-05-25T12:00:00.000000Z deploy
      2019-06-15T00:00:00.000000Z restart
      2019-12-31T23:59:59.000000Z alert

  - name: year after the time
    args: ["2020"]
    stdin: |
      Mon Mar 4 17:05:09 UTC 2024 | alert
      Tue Mar  5 01:02:03 2024 | ack
      Sun Dec 31 20:00:00 PST 2023 | restart
      Mar 4 17:05:09 +0100 2024 | rollback
    stdout: |
      2024-01-01T04:00:00.000000Z restart
      2024-03-04T16:05:09.000000Z rollback
      2024-03-04T17:05:09.000000Z alert
      2024-03-05T01:02:03.000000Z ack

  - name: noon and midnight
    args: ["2024"]
    stdin: |
      May 1 12pm | alert
      May 1 12am | ack
      May 1 12:30 AM | restart
      May 1 12:30:15 PM | rollback
      May 1 at 11 pm | deploy
      May 1, 1am | page
    stdout: |
      2024-05-01T00:00:00.000000Z ack
      2024-05-01T00:30:00.000000Z restart
      2024-05-01T01:00:00.000000Z page
      2024-05-01T12:00:00.000000Z alert
      2024-05-01T12:30:15.000000Z rollback
      2024-05-01T23:00:00.000000Z deploy

  - name: offsets cross days and years
    args: ["2024"]
    stdin: |
      2024-01-01 02:00 +05:30 | alert
      2023-12-31 18:00:00-0330 | ack
      1 Mar 2024 00:10 +1400 | restart
      2023-12-31 20:45 -00:30 | rollback
    stdout: |
      2023-12-31T20:30:00.000000Z alert
      2023-12-31T21:15:00.000000Z rollback
      2023-12-31T21:30:00.000000Z ack
      2024-02-29T10:10:00.000000Z restart

  - name: zone names
    args: ["2024"]
    stdin: |
      Jul 1 9:00 PST | alert
      Jul 1 11:30am EST | ack
      Jul 1 16:45 GMT | restart
      Jul 1 16:15UTC | rollback
      Jul 1 16:00 Z | deploy
    stdout: |
      2024-07-01T16:00:00.000000Z deploy
      2024-07-01T16:15:00.000000Z rollback
      2024-07-01T16:30:00.000000Z ack
      2024-07-01T16:45:00.000000Z restart
      2024-07-01T17:00:00.000000Z alert

  - name: equal instants keep their order
    args: ["2024"]
    stdin: |
      2024-06-01 12:00 | zulu
      Jun 1 7am EST | mike
      1 June 2024 14:00 +0200 | alpha
      2024-06-01 11:59:59 | first
    stdout: |
      2024-06-01T11:59:59.000000Z first
      2024-06-01T12:00:00.000000Z zulu
      2024-06-01T12:00:00.000000Z mike
      2024-06-01T12:00:00.000000Z alpha

  - name: fractions of a second
    args: ["2024"]
    stdin: |
      2024-02-02 10:00:00.5 | alert
      2024-02-02T10:00:00.050Z | ack
      Feb 2 10:00:00.000007 | restart
      2.2.2024 10:00:00 | rollback
      Feb 2 5:00:00.25 am EST | deploy
    stdout: |
      2024-02-02T10:00:00.000000Z rollback
      2024-02-02T10:00:00.000007Z restart
      2024-02-02T10:00:00.050000Z ack
      2024-02-02T10:00:00.250000Z deploy
      2024-02-02T10:00:00.500000Z alert

  - name: weekdays are ignored
    args: ["2024"]
    stdin: |
      Friday, March 4, 2024 | alert
      Sun 2024-03-05 08:00 | ack
      Wed, 03/02/2024 | restart
      Saturday 1 March | rollback
    stdout: |
      2024-03-01T00:00:00.000000Z rollback
      2024-03-02T00:00:00.000000Z restart
      2024-03-04T00:00:00.000000Z alert
      2024-03-05T08:00:00.000000Z ack

  - name: any case and spacing
    args: ["2024"]
    stdin: |
      MONDAY,  MARCH  4TH,  2024   5PM | alert
      tue 5 mar 2024  6:07   Am | ack
      06-DEC-2023 | restart
      october 9 AT 7:00 | rollback
    stdout: |
      2023-12-06T00:00:00.000000Z restart
      2024-03-04T17:00:00.000000Z alert
      2024-03-05T06:07:00.000000Z ack
      2024-10-09T07:00:00.000000Z rollback

  - name: leap days
    args: ["2023"]
    stdin: |
      Feb 29 10:00 | alert
      2024-02-29 | ack
      29.02.2100 | restart
      29 February 2000 | rollback
      Feb 28 | deploy
    stdout: |
      line 1: bad stamp
      line 3: bad stamp
      2000-02-29T00:00:00.000000Z rollback
      2023-02-28T00:00:00.000000Z deploy
      2024-02-29T00:00:00.000000Z ack

  - name: impossible days and times
    args: ["2024"]
    stdin: |
      2024-04-31 | alert
      Apr 30 24:00 | ack
      Apr 30 23:60 | restart
      2024-04-30 23:59:60 | rollback
      2024-04-30 23:59:59 | deploy
      31/06/2024 | page
    stdout: |
      line 1: bad stamp
      line 2: bad stamp
      line 3: bad stamp
      line 4: bad stamp
      line 6: bad stamp
      2024-04-30T23:59:59.000000Z deploy

  - name: nothing but placeholders
    args: ["2024"]
    stdin: |
      unknown | alert
      n/a | ack
      - | restart
    stdout: |
      line 1: bad stamp
      line 2: bad stamp
      line 3: bad stamp

  - name: messages stay as they are
    args: ["2024"]
    stdin: |
      Mar 5 | ran ps | grep db | wc -l
      Mar 4 | moved to 2025-01-01 at 5pm
      unknown | Mar 3
      Mar 3 | two  spaces
    stdout: |
      line 3: bad stamp
      2024-03-03T00:00:00.000000Z two  spaces
      2024-03-04T00:00:00.000000Z moved to 2025-01-01 at 5pm
      2024-03-05T00:00:00.000000Z ran ps | grep db | wc -l
