# Difficulty: easy
problem_id: LIGHT_001
setup:
  scenario: >-
    A shaft of full sunlight, 30 cm wide, slants through a high window onto the floor of a dim hall. A small sensor on
    the shaded ceiling, 5 m up, opens the door when it receives 10,000 lux for five seconds. Light the sensor.
  available_items:
    - magnifying glass, 8 cm across
    - flat hand mirror, 15 cm across
    - wax candle with a box of matches
    - sheet of bright white card, A4 size
  constraints:
    - The sunlight measures about 80,000 lux.
    - You cannot bring anything nearer than 2.5 m to the sensor.
physical_principles:
  - law of reflection
  - specular and diffuse reflection
red_herrings:
  - magnifying glass, 8 cm across
  - wax candle with a box of matches
  - sheet of bright white card, A4 size
solution:
  steps:
    - Hold the mirror in the shaft of sunlight.
    - Tilt it until it faces halfway between the sun and the sensor.
    - Keep the bright patch on the sensor for five seconds.
  key_insights:
    - A flat mirror keeps sunlight nearly parallel, so most of its brightness arrives.
    - The card scatters light in all directions and delivers a few hundred lux at best.
    - The candle gives less than 1 lux at that distance.
    - The magnifying glass focuses close to itself along the sun's direction; past the focus the light spreads.
