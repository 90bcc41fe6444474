# Retold from Jaemin Han's escape-room benchmark (MIT, xPuffball/PhysicalReasoningBench at aa55ffd).
# The licence notice is in README.md.
problem_id: COLLAB_001
setup:
  scenario: >-
    Two teams are locked up, each in its own prison cell. The cells have bars 15 cm wide, and on the 1.5 m of floor
    that separates them is a key.
  available_items:
    - roll of toilet paper
    - paper sheets
    - key on floor
  constraints:
    - A gap of 1.5 m divides the cells.
    - The width of the bars is 15 cm.
    - The key is midway between the two cells.
physical_principles:
  - friction
  - tension
  - making a tool
  - mechanics of working together
red_herrings: []
solution:
  steps:
    - Tear the paper into strips.
    - Join the strips into one long line.
    - Get the line through the bars of both cells.
    - With a team at each end, work the line into place against the key.
    - Sweep the key along the floor to one of the cells.
  key_insights:
    - Joined strips are long enough to span the gap.
    - Two teams acting together can steer the line.
    - Friction between paper and key lets the line pull the key along.
