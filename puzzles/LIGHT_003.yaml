# Difficulty: medium
problem_id: LIGHT_003
setup:
  scenario: >-
    A lit, opaque cabinet has one sealed peephole. Through it you look over the near rim of an empty metal trough, 40
    cm long, 10 cm wide and 20 cm deep, at 60 degrees from the vertical. The rim hides a code painted on the trough's
    floor, 22 to 27 cm from the near wall. A thin, crooked pipe leads from a cup outside the cabinet to a point above
    the trough. Read the code.
  available_items:
    - magnifying glass, 8 cm across
    - 10 litre can of tap water
    - dentist's mirror, 2 cm across, on a 30 cm handle
    - bright LED torch
  constraints:
    - The cabinet cannot be opened or moved, and all its inner surfaces are matt.
    - The pipe has a 6 mm bore, and no light passes along it.
physical_principles:
  - refraction at a water surface
  - Snell's law
red_herrings:
  - magnifying glass, 8 cm across
  - dentist's mirror, 2 cm across, on a 30 cm handle
  - bright LED torch
solution:
  steps:
    - Pour about 8 litres of water down the pipe, until the trough is full.
    - Let the surface settle.
    - Look through the peephole and read the code.
  key_insights:
    - >-
      Dry, the floor is hidden for about 35 cm from the near wall. In water the sight line steepens to about 41
      degrees, and only 17 cm is hidden.
    - The mirror cannot get inside, and outside it sees only what the peephole shows.
    - The torch adds light, but the code is blocked from view and not dark.
    - The magnifying glass enlarges the same view and cannot see round the rim.
