# Difficulty: medium
problem_id: FLUID_005
setup:
  scenario: >-
    A line is painted on the wall at one end of a winding passage 8 m long. At the other end is a slider on a vertical
    rail. Set the slider to the true height of the line, to within 3 mm. The line is at about chest height from both
    ends.
  available_items:
    - barometric altimeter that reads to the nearest metre
    - 10 m ball of cotton string
    - 2 litre spouted jug of water
    - pocket laser pointer with a wall clip
    - 12 m of clear hose with a 10 mm bore, with a wall clip at each end
  constraints:
    - The passage has three sharp corners; its floor, walls and ceiling are rough and slope by unknown amounts.
    - The slider's setting is tested only once.
physical_principles:
  - communicating vessels
  - hydrostatic equilibrium
red_herrings:
  - barometric altimeter that reads to the nearest metre
  - 10 m ball of cotton string
  - pocket laser pointer with a wall clip
solution:
  steps:
    - Fill the hose nearly full with water and work out all the bubbles.
    - Lay it along the passage and clip its open ends upright, one by the line and one by the rail.
    - Add water or move the first end until the settled surface there is on the line.
    - Set the slider to the water surface at the other end.
  key_insights:
    - Connected water that is open to the air at both ends settles at one height, whatever the path between.
    - The laser has no line of sight and nothing to make its beam level.
    - The altimeter is some 300 times too coarse.
    - The string can copy a distance from the floor or ceiling, but neither is level.
