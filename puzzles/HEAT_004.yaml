# Difficulty: medium
problem_id: HEAT_004
setup:
  scenario: >-
    A spirit burner is fixed under an open wire support, next to a cold tap. A probe that dips down from above opens
    the door when it sits in at least 100 mL of water at 80 degrees Celsius. Heat the water.
  available_items:
    - box of safety matches
    - thin, flat-bottomed bowl of pressed paper, 150 mL
    - oak bowl with a 3 cm thick base, 300 mL
    - thick cup of expanded polystyrene, 200 mL
    - lidded cork pot with 2 cm walls, 250 mL
  constraints:
    - The burner has fuel for ten minutes, and its small flame can deliver about 150 W.
    - No part of the burner, support or tap comes off; the tap water is at 20 degrees.
physical_principles:
  - conduction through a thin wall
  - heat capacity of water
  - ignition temperature
red_herrings:
  - oak bowl with a 3 cm thick base, 300 mL
  - thick cup of expanded polystyrene, 200 mL
  - lidded cork pot with 2 cm walls, 250 mL
solution:
  steps:
    - Fill the paper bowl with a little over 100 mL of water and set it on the support, with the probe in it.
    - Light the burner, keeping the flame under the part that has water behind it.
    - Wait a few minutes for the water to reach 80 degrees.
  key_insights:
    - >-
      The water needs about 25 kJ. It draws heat through the thin paper so fast that the paper stays below its
      ignition point, about 230 degrees.
    - The polystyrene insulates, so its outside melts and the cup fails.
    - The oak chars, and passes too little heat in ten minutes.
    - The cork insulates even better and burns on the outside.
