# Difficulty: easy
problem_id: MAG_002
setup:
  scenario: >-
    A round, windowless wooden room has four floor slots through its centre, 45 degrees apart. The door opens if you
    slide the marker into the slot that lies along magnetic north and south. Find that slot.
  available_items:
    - unmarked bar magnet, 6 cm long
    - analogue wristwatch with a plastic case
    - aluminium knitting needle, 20 cm long
    - 50 cm of untwisted silk thread
    - 50 cm of bare copper wire, 2 mm thick
  constraints:
    - You have one try.
    - There is no daylight, and the building contains no iron or wiring.
physical_principles:
  - the Earth's magnetic field
  - torque on a magnetic dipole
red_herrings:
  - analogue wristwatch with a plastic case
  - aluminium knitting needle, 20 cm long
  - 50 cm of bare copper wire, 2 mm thick
solution:
  steps:
    - Tie the thread round the middle of the magnet so that it hangs level.
    - Hold it up, away from the other items, and let it settle.
    - Choose the slot parallel to its length.
  key_insights:
    - A freely turning magnet lines up with the Earth's field; you need not know which end is north.
    - The aluminium needle cannot be magnetised.
    - The watch shows direction only together with the sun.
    - The copper wire is not magnetic and is too stiff to let a magnet turn.
