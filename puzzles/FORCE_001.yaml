# Difficulty: easy
problem_id: FORCE_001
setup:
  scenario: >-
    The exit is at the far end of a corridor 8 m long and 1.5 m wide. Its padded floor sounds an alarm wherever the
    pressure on it exceeds 6 kPa. You weigh 70 kg. Reach the exit without the alarm.
  available_items:
    - pair of roller skates in your size
    - two stiff plywood panels, each 70 cm square and 5 kg
    - pair of thick wool socks
    - cotton bed sheet, 2 m square
  constraints:
    - The walls and ceiling offer no hold.
    - Crawling or rolling sets off the alarm at your knees, hips or shoulders.
physical_principles:
  - pressure equals force divided by area
  - a rigid plate spreads a load
red_herrings:
  - pair of roller skates in your size
  - pair of thick wool socks
  - cotton bed sheet, 2 m square
solution:
  steps:
    - Lay one panel on the floor and step onto its middle, carrying the other.
    - Lay the second just ahead and step onto its middle.
    - Pick up the panel behind you, lay it ahead, and repeat to the exit.
  key_insights:
    - >-
      A panel spreads you and both panels over 0.49 square metres, about 1.6 kPa; your two feet alone give about 17
      kPa.
    - The sheet is large but limp, so the load stays under your feet.
    - The skates put the load on a still smaller area.
    - The socks soften the step and hardly change the area.
