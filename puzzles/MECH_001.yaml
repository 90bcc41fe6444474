# Difficulty: easy
problem_id: MECH_001
setup:
  scenario: >-
    A hatch is held by one large nut, which takes 300 newton metres to turn. There is clear space all round it. Undo
    the nut.
  available_items:
    - cardboard tube, 1.5 m long, with a 40 mm bore
    - pair of rubber-palmed work gloves
    - slip-joint pliers, 15 cm long, that fit the nut
    - thick-walled steel pipe, 1 m long, with a 40 mm bore
    - forged ring spanner, 25 cm long, that fits the nut
  constraints:
    - You can push or pull with at most 500 N.
    - Nothing may be struck or cut.
physical_principles:
  - torque equals force times lever arm
  - leverage
red_herrings:
  - cardboard tube, 1.5 m long, with a 40 mm bore
  - pair of rubber-palmed work gloves
  - slip-joint pliers, 15 cm long, that fit the nut
solution:
  steps:
    - Fit the spanner on the nut.
    - Slide the steel pipe over its handle to make a lever of about 1.1 m.
    - Push at the far end, at right angles, with about 275 N, and unscrew the nut.
  key_insights:
    - The spanner alone gives at most 125 newton metres.
    - The cardboard tube is longer but buckles far below the torque needed.
    - The pliers are a shorter lever than the spanner, and their jaws slip far below the torque needed.
    - The gloves improve grip, and grip is not what limits the torque.
