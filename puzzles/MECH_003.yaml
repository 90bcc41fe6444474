# Difficulty: medium
problem_id: MECH_003
setup:
  scenario: >-
    Two grooved wheels, each 20 cm across at the groove, are mounted on a smooth wall with their centres 60 cm apart.
    A motor will turn the left one clockwise. Arrange for the right one to turn anticlockwise for five minutes, which
    winds the door open.
  available_items:
    - loose grooved wheel, 20 cm across
    - endless round belt, 160 cm long
    - endless round belt, 182 cm long
    - endless round belt, 189 cm long
  constraints:
    - The motor runs only while you stand on a plate across the room, and cannot be reversed.
    - Nothing can be fixed to the wall, and nothing may be cut, knotted or joined.
    - No item stretches by more than 1%.
physical_principles:
  - belt drive by friction
  - a crossed belt reverses rotation
  - geometry of tangents and arcs
red_herrings:
  - loose grooved wheel, 20 cm across
  - endless round belt, 160 cm long
  - endless round belt, 182 cm long
solution:
  steps:
    - Work out that a crossed belt on these wheels must be about 189.6 cm long.
    - Fit the 189 cm belt round both wheels in a figure of eight.
    - Stand on the plate for five minutes.
  key_insights:
    - Crossing the belt reverses the driven wheel, and takes about 7 cm more belt than an open loop.
    - The 182 cm belt fits only as an open loop, which turns the right wheel clockwise.
    - The 160 cm belt does not go round both wheels at all.
    - The loose wheel has no axle to run on and is too small to bridge the 40 cm gap.
