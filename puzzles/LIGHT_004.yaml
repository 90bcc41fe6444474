# Difficulty: medium
problem_id: LIGHT_004
setup:
  scenario: >-
    A code is printed in digits 0.04 mm tall on a well-lit metal plate on the wall. To your eye it is a faint smudge.
    Read it.
  available_items:
    - 10 cm of thin copper wire
    - tin mug of clean water
    - flat mirror of polished steel, 10 cm across
    - stick of soft graphite, 8 cm long
    - steel tube, 30 cm long and 4 cm across
  constraints:
    - The plate is perfectly smooth and cannot be removed.
    - You cannot focus on anything nearer than 25 cm unaided.
physical_principles:
  - refraction by a convex lens
  - surface tension
  - short focal length gives high magnification
red_herrings:
  - flat mirror of polished steel, 10 cm across
  - stick of soft graphite, 8 cm long
  - steel tube, 30 cm long and 4 cm across
solution:
  steps:
    - Bend the end of the wire into a round loop about 3 mm across.
    - Dip it in the water so that it holds a bulging drop.
    - Hold the drop a few millimetres from the plate, with your eye close behind it.
    - Adjust the distance until the digits are sharp, and scan along them.
  key_insights:
    - Surface tension shapes the drop into a lens with a focal length of about 5 mm, which magnifies some 50 times.
    - A flat mirror gives an image of the same size.
    - The empty tube narrows the view and magnifies nothing.
    - The graphite has no grooves to pick out, and would leave the digits just as small.
