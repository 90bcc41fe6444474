# Difficulty: hard
problem_id: MAG_005
setup:
  scenario: >-
    Inside a fixed, sealed tube of thin fused silica, a small tab of pure nickel lies against the wall and clings to
    the tip of a small, strong alnico magnet with 100 times its own weight. If the tab drops to the bottom of the
    tube, it breaks a light beam and the door opens. Make it drop.
  available_items:
    - can of freezer spray that reaches minus 50 degrees Celsius
    - flexible fridge magnet, 5 cm square
    - hair dryer that blows air at 100 degrees Celsius
    - copper sheet, 10 cm square and 2 mm thick
    - butane blowtorch with an igniter
  constraints:
    - The tube cannot be broken, opened, struck or shaken.
    - The beam is enclosed and can be broken only from inside the tube.
physical_principles:
  - ferromagnetism
  - Curie temperature
  - heat transfer through a wall
red_herrings:
  - can of freezer spray that reaches minus 50 degrees Celsius
  - flexible fridge magnet, 5 cm square
  - hair dryer that blows air at 100 degrees Celsius
  - copper sheet, 10 cm square and 2 mm thick
solution:
  steps:
    - Light the blowtorch and play it on the wall where the tab lies.
    - Keep heating until the tab passes about 355 degrees Celsius.
    - Remove the flame when the tab falls.
  key_insights:
    - Above its Curie temperature nickel is no longer ferromagnetic. Fused silica stands the flame without cracking.
    - The hair dryer stays far below that temperature.
    - The freezer spray makes the attraction slightly stronger.
    - The fridge magnet's weak field dies away within millimetres and cannot compete with the alnico.
    - The copper sheet does not screen a steady magnetic field.
