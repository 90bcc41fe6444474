# Difficulty: hard
problem_id: FLUID_006
setup:
  scenario: >-
    A 250 kg slab rests on a flat, empty rubber bladder inside a locked cage. The bladder bears on 0.1 square metres
    of the slab, and its only port sticks out of the cage at floor level. Beside the cage a staircase climbs to a
    landing 3 m up. Raise the slab by 2 cm to trip the latch.
  available_items:
    - 5 litre can of water with a narrow spout
    - 80 cm of rigid pipe with a 100 mm bore and an elbow that fits the port
    - hair dryer with a nozzle that fits the port
    - 4 m of reinforced hose with a 10 mm bore, which fits the port
  constraints:
    - Nothing but the port can be reached through the cage.
    - You can blow at no more than 10 kPa.
physical_principles:
  - Pascal's principle
  - hydrostatic pressure depends on height and not on width
  - force equals pressure times area
red_herrings:
  - 80 cm of rigid pipe with a 100 mm bore and an elbow that fits the port
  - hair dryer with a nozzle that fits the port
solution:
  steps:
    - Work out that the slab needs about 24.5 kPa, which is a water column of 2.5 m.
    - Fit the hose to the port and carry its free end and the can up to the landing.
    - Pour water slowly into the hose, letting trapped air escape.
    - Keep topping it up until about 2 litres have entered the bladder and the slab has risen.
  key_insights:
    - A 3 m column gives about 29 kPa, although the hose holds only about 0.3 litres.
    - The wide pipe holds far more water, but 80 cm of height gives under 8 kPa.
    - The hair dryer gives well under 1 kPa.
