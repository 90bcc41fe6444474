# Difficulty: easy
problem_id: MAG_001
setup:
  scenario: >-
    A brass key on a plain carbon-steel ring, 20 g in all, lies under a few centimetres of muddy water at the bottom
    of a drain 2 m deep and 8 cm wide. Get the key out.
  available_items:
    - 3 m of cotton string
    - rubber suction cup, 30 mm across, with an eye
    - roll of paper masking tape
    - neodymium pot magnet, 25 mm across, with an eye
    - kitchen tongs, 40 cm long
  constraints:
    - The drain cannot be dismantled or flooded.
    - Your arm does not fit into it.
physical_principles:
  - magnetic attraction of steel
  - magnetic fields pass through water
red_herrings:
  - rubber suction cup, 30 mm across, with an eye
  - roll of paper masking tape
  - kitchen tongs, 40 cm long
solution:
  steps:
    - Tie the string to the magnet's eye.
    - Lower it to the bottom and move it about until it catches the ring.
    - Draw it up slowly with the key.
  key_insights:
    - Brass is not magnetic, but the steel ring is, and mud and water do not weaken the pull.
    - The suction cup cannot be pressed home from a string or seal on a muddy key.
    - The tongs are far too short and cannot be worked from a string.
    - The tape does not stick under muddy water.
