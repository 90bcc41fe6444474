# Difficulty: medium
problem_id: FORCE_004
setup:
  scenario: >-
    A level stone shelf juts over a pit. A scanner opens the door when it sees the end of one of the room's oak blocks
    at least 32 cm beyond the shelf's edge, at or above shelf height, for a minute. Build something that gets a block
    there.
  available_items:
    - five uniform oak blocks, each 30 cm by 10 cm by 5 cm
    - sheet of fine sandpaper, 10 cm square
    - small helium balloon on a 30 cm ribbon
    - pocket spirit level, 5 cm long
  constraints:
    - Nothing may be held, tied or stuck in place during the minute.
    - The blocks must lie flat with their long sides at right angles to the edge; each is marked off in millimetres.
physical_principles:
  - centre of mass
  - balance of torques
  - stability of a stack
red_herrings:
  - sheet of fine sandpaper, 10 cm square
  - small helium balloon on a 30 cm ribbon
  - pocket spirit level, 5 cm long
solution:
  steps:
    - Stack the five blocks squarely at the edge of the shelf.
    - Slide the top block out 14.6 cm, then the top two together 7.1 cm, the top three 4.6 cm and the top four 3.4 cm.
    - Slide the whole stack 2.7 cm over the edge, for 32.4 cm in all, and let go.
  key_insights:
    - >-
      The stack stands while the centre of mass of each upper group is over its support. The limits are 1/2, 1/4, 1/6,
      1/8 and 1/10 of a block, 34.25 cm in all.
    - The sandpaper resists sliding, but the stack fails by tipping.
    - The balloon lifts a few grams against blocks of about a kilogram, and may not be tied on.
    - The spirit level only confirms that the shelf is level, and is too light to be a counterweight.
