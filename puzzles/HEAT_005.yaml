# Difficulty: hard
problem_id: HEAT_005
setup:
  scenario: >-
    A wide-mouthed insulated pot holds 1 litre of inky water at 80 degrees Celsius. A jug holds 1 litre of clean water
    at 20 degrees. The door opens when the whole litre of clean water is in the lock's insulated reservoir, at 52
    degrees or more once mixed. Warm it enough.
  available_items:
    - battery desk fan
    - tall 300 mL beaker of very thin stainless steel
    - magnifying glass, 10 cm across
    - 200 g of table salt
  constraints:
    - Any trace of ink or other substance in the clean water jams the lock.
    - The room is at 20 degrees, dimly lit, and has no source of heat or mains power.
    - Heat lost to the room and the containers is negligible.
physical_principles:
  - heat flows until temperatures are equal
  - conservation of energy
  - staged heat exchange
red_herrings:
  - battery desk fan
  - magnifying glass, 10 cm across
  - 200 g of table salt
solution:
  steps:
    - >-
      Put a quarter of the clean water in the beaker and hold it in the hot pot until the temperatures match, at 68
      degrees.
    - Pour that portion into the reservoir, keeping the ink on the beaker's outside away from it.
    - Repeat with the other three quarters, which reach about 58, 51 and 45 degrees.
    - Let the four portions mix, at about 55 degrees.
  key_insights:
    - >-
      Bringing the two whole litres into contact gives only 50 degrees. Small portions take their heat while the
      source is still hotter than that.
    - Salt absorbs a little heat as it dissolves, and would jam the lock.
    - The fan can only cool the warm water.
    - The magnifying glass has no strong light to gather.
