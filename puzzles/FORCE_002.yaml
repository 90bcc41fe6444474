# Difficulty: easy
problem_id: FORCE_002
setup:
  scenario: >-
    A steel safe stands on a steel floor, with a 3 mm gap under its front edge. Lifting that edge takes 3,000 N. Raise
    it by 10 mm, and leave it raised, to release a catch.
  available_items:
    - suction lifter, 6 cm across, with a handle
    - plastic ruler, 50 cm long and 2 mm thick
    - steel wedge, 20 cm long, tapering from 20 mm to a sharp edge
    - club hammer of mass 2 kg
    - soft rubber doorstop, 12 cm long, tapering from 40 mm to 6 mm
  constraints:
    - You can exert at most 500 N steadily.
    - The safe is set in an alcove, so only its smooth front can be reached.
physical_principles:
  - wedge as an inclined plane
  - large forces from impact
  - self-locking by friction
red_herrings:
  - suction lifter, 6 cm across, with a handle
  - plastic ruler, 50 cm long and 2 mm thick
  - soft rubber doorstop, 12 cm long, tapering from 40 mm to 6 mm
solution:
  steps:
    - Push the sharp edge of the steel wedge into the gap.
    - Drive it in with the hammer until the safe's edge has risen 10 mm, about 10 cm further.
    - Leave the wedge in place.
  key_insights:
    - The 1 in 10 taper turns each blow into a much larger lift, and friction holds the wedge between blows.
    - The doorstop is too thick for the gap and squashes under such a load.
    - The suction lifter holds under 300 N and multiplies nothing.
    - The ruler enters the gap but bends or snaps as a lever.
