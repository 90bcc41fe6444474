# Difficulty: easy
problem_id: FLUID_002
setup:
  scenario: >-
    A vented tank, 60 cm deep, is bolted to a shelf with its base 1 m above the floor. It holds 30 litres of clean
    water, 30 cm deep. The only way in is a 15 mm hole in its welded lid. Lower the water to less than 5 cm within 15
    minutes to release the door.
  available_items:
    - 2 kg bag of 20 mm glass marbles
    - 3 m of vinyl hose, 13 mm across with a 10 mm bore
    - steel soup ladle with a 50 cm handle
    - rigid drinking straw, 20 cm long
  constraints:
    - The tank cannot be tilted, pierced or opened.
    - Water may run onto the floor, which has a drain.
physical_principles:
  - siphon
  - hydrostatic pressure
  - flow from a higher to a lower level
red_herrings:
  - 2 kg bag of 20 mm glass marbles
  - steel soup ladle with a 50 cm handle
  - rigid drinking straw, 20 cm long
solution:
  steps:
    - Feed one end of the hose through the hole to the bottom of the tank.
    - Suck on the other end until water has passed over the top and down below the tank's base.
    - Lay that end by the floor drain and let it run until the door releases.
  key_insights:
    - Once the hose is full, the drop of about 1 m drives several litres a minute with no further effort.
    - The ladle does not pass through the hole.
    - The straw ends 10 cm short of the water even at the start.
    - The marbles are wider than the hole, and would only raise the level.
