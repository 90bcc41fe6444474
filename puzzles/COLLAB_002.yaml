# Difficulty: easy
problem_id: COLLAB_002
setup:
  scenario: >-
    Ana and Ben are shut in soundproof, windowless rooms 30 m apart. A slack nylon line runs straight between the
    rooms through a small hole in each wall, with a free metre at each end; when taut it touches nothing. Ana has a
    passphrase of 25 words, which Ben must type within two minutes of her seeing it. Get it to him.
  available_items:
    - two empty tin cans with a pinhole in the base, one in each room
    - two thick wool socks, one in each room
    - two steel paper clips, one in each room
    - two pocket torches, one in each room
    - two long rubber bands, one in each room
  constraints:
    - No shout or light carries from one room to the other.
    - They agreed on a plan beforehand, but neither knows a signalling code.
physical_principles:
  - sound travels along a line under tension
  - a diaphragm couples air to a solid
  - coordinated roles
red_herrings:
  - two thick wool socks, one in each room
  - two pocket torches, one in each room
  - two long rubber bands, one in each room
solution:
  steps:
    - Each threads the line through a can's base and ties it to a paper clip inside.
    - Both pull back until the line is taut and clear of the holes' edges.
    - Ana speaks into her can while Ben holds his to his ear.
    - Ben repeats the phrase back and types it.
  key_insights:
    - The line carries speech only while both keep it taut; tugging out 25 words would take too long.
    - The socks absorb sound and have no stiff face to vibrate.
    - The rubber bands, tied into the line, would isolate the vibration.
    - The torches have no light path between the rooms.
