# Difficulty: hard
problem_id: LIGHT_006
setup:
  scenario: >-
    A sealed white lamp shines through two fixed polarisers, the first vertical and the second horizontal, onto a
    sealed sensor. Between them is a slot that holds up to three discs, square to the beam and turned to any angle.
    Open the door by getting at least 26% of the light that leaves the first polariser to the sensor.
  available_items:
    - weak converging lens disc of annealed glass, marked +1
    - green filter disc of annealed glass, marked 530 nm
    - linear polariser disc in a blue rim, with its axis marked
    - linear polariser disc in a red rim, with its axis marked
    - grey filter disc of annealed glass, marked 50%
  constraints:
    - Every polariser in the room passes 90% of the light that is polarised along its axis.
    - The sensor is as wide as the beam, and no other light can reach it.
    - The discs cannot be bent, tilted or taken apart.
physical_principles:
  - polarisation of light
  - Malus's law
red_herrings:
  - weak converging lens disc of annealed glass, marked +1
  - green filter disc of annealed glass, marked 530 nm
  - grey filter disc of annealed glass, marked 50%
solution:
  steps:
    - Put one polariser disc in the slot with its axis 30 degrees from the vertical.
    - Put the other behind it at 60 degrees from the vertical, turned the same way.
    - Leave the other discs out; about 31% of the light now arrives.
  key_insights:
    - Each polariser passes the component along its own axis, so three steps of 30 degrees pass (0.9 x 0.75) cubed.
    - A single disc at 45 degrees passes only about 20%.
    - The grey filter dims the light without turning its polarisation.
    - The green filter removes colours, and what is left is still blocked.
    - The lens redirects rays but leaves them vertically polarised.
