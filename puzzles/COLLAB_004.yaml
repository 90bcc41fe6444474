# Difficulty: medium
problem_id: COLLAB_004
setup:
  scenario: >-
    Ana weighs 50 kg and Ben 85 kg. They stand at the edge of a deep pit 8 m wide. A palm reader hangs at chest
    height, 2.4 m out from the edge, and opens the door when either of them holds a bare hand on it for five seconds.
    Do so without anyone falling.
  available_items:
    - wooden broom, 1.3 m long
    - stiff scaffold plank, 4 m long, of mass 20 kg
    - rubber glove in Ana's size
    - 1 m of elastic luggage cord
  constraints:
    - Each can reach 0.7 m beyond their feet, and the reader bears no weight.
    - The floor is bare and level, with nothing to tie to or wedge under.
physical_principles:
  - balance of torques about an edge
  - counterweight
  - assigning roles by mass
red_herrings:
  - wooden broom, 1.3 m long
  - rubber glove in Ana's size
  - 1 m of elastic luggage cord
solution:
  steps:
    - Slide the plank out until 1.9 m of it overhangs the pit.
    - Ben stands on the landward end, about 2 m from the edge.
    - Ana walks out to 1.8 m and holds her palm on the reader.
    - Ben stays put until Ana is back on the floor.
  key_insights:
    - Ben's 170 kilogram metres outweigh Ana's 90; with the roles swapped, 153 against about 100 tips the plank.
    - The broom cannot give a palm print and is too short to bridge anything.
    - The glove, on a stick or on a hand, is not a bare palm.
    - The elastic cord has nothing to anchor to and cannot carry a person.
