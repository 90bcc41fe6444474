# Difficulty: hard
problem_id: LIGHT_005
setup:
  scenario: >-
    A working liquid-crystal monitor is showing the door code in large black digits on white, but the outermost film
    has been peeled off its screen, and it looks evenly white from every side. Read the code.
  available_items:
    - red cotton handkerchief, 30 cm square
    - glazed black ceramic tile, 20 cm square
    - matt black card with a pinhole, 20 cm square
    - piece of fine grey cotton gauze, 20 cm square
    - sheet of tracing paper, 20 cm square
  constraints:
    - The monitor has no controls and cannot be opened; the film is gone.
    - The room's walls, floor and furniture are matt, and you have nothing else with you.
physical_principles:
  - liquid crystals rotate the polarisation of light
  - polarisation by reflection
  - Brewster's angle
red_herrings:
  - red cotton handkerchief, 30 cm square
  - matt black card with a pinhole, 20 cm square
  - piece of fine grey cotton gauze, 20 cm square
  - sheet of tracing paper, 20 cm square
solution:
  steps:
    - >-
      Recognise that the missing film was the front polariser, so the picture is still there as differences in
      polarisation.
    - >-
      Hold the tile near the screen and look at the screen's reflection in it, at about 56 degrees from the tile's
      normal.
    - Move the tile round the edge of the screen until the contrast is greatest.
    - Read the digits, allowing for the mirror reversal.
  key_insights:
    - >-
      Near Brewster's angle a glaze reflects only one polarisation, so it replaces the film; the black body absorbs
      the rest.
    - The tracing paper scatters both polarisations alike.
    - The gauze has threads far too coarse to polarise light, and only dims it.
    - The pinhole limits the rays without sorting them by polarisation.
    - The red handkerchief selects by colour, and digits and background are the same colour.
