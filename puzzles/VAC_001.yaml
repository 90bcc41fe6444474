# Retold from Jaemin Han's escape-room benchmark (MIT, xPuffball/PhysicalReasoningBench at aa55ffd).
# The licence notice is in README.md.
problem_id: VAC_001
setup:
  scenario: >-
    You need a combination that is marked on the underside of a can. The can sits in a hole that it fills almost
    completely.
  available_items:
    - ruler
    - notebook
    - suction cup
    - UV light
  constraints:
    - There is no room for fingers to take hold of the can.
    - The can and the hole have equal diameters.
    - The can has no dirt or moisture on it.
physical_principles:
  - suction from a partial vacuum
  - adhesion to a surface
  - multiplication of force
red_herrings:
  - ruler
  - notebook
  - UV light
solution:
  steps:
    - Look over the suction cup and the top of the can, and check that the top is clean.
    - Push the cup hard against the top, so that it expels the air and seals.
    - Draw the can out of the hole by the cup.
  key_insights:
    - The sealed cup holds a partial vacuum.
    - The resulting pressure difference grips the can well enough to lift it.
    - The ruler, the notebook and the UV light offer no way to pull on the can.
