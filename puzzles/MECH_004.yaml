# Difficulty: medium
problem_id: MECH_004
setup:
  scenario: >-
    Three shafts stand in a straight row. The first is 45 mm from the second, and the second is 75 mm from the third.
    A motor turns the first clockwise at 60 rpm, and the second spins freely. Fit gears so that the third turns
    clockwise at exactly 20 rpm.
  available_items:
    - spur gear with 25 teeth
    - spur gear with 20 teeth
    - spur gear with 60 teeth
    - spur gear with 45 teeth
    - spur gear with 15 teeth
    - spur gear with 30 teeth
  constraints:
    - Each shaft takes one gear, and any gear fits any shaft.
    - A gear's pitch radius in millimetres equals its number of teeth.
    - The shafts cannot be moved, and the motor runs only with the cover shut.
physical_principles:
  - gear ratio
  - an idler changes direction but not ratio
  - meshing pitch radii add up to the centre distance
red_herrings:
  - spur gear with 25 teeth
  - spur gear with 20 teeth
  - spur gear with 60 teeth
solution:
  steps:
    - >-
      Require that the third gear has three times the teeth of the first, and that neighbours' teeth add up to 45 and
      to 75.
    - Put the 15-tooth gear on the first shaft, the 30-tooth on the second and the 45-tooth on the third.
    - Shut the cover and run the motor.
  key_insights:
    - Two meshes reverse the direction twice, and the speed is 60 x 15 / 45 = 20 rpm.
    - The 20-tooth and 60-tooth gears have the right ratio, but no idler meshes with both.
    - The 25-tooth gear meshes with the 20 across the first gap, but the third gear would then need 50 or 55 teeth.
    - The train 30, 15, 60 fits the shafts but gives 30 rpm.
