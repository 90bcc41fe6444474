# Difficulty: easy
problem_id: SOUND_002
setup:
  scenario: >-
    Behind a locked grille, a straight, dark tunnel runs for somewhere between 100 and 300 m and ends in a flat, black
    stone wall. The lock asks for the tunnel's length to within 2 m. Measure it.
  available_items:
    - red laser pointer
    - 5 m steel tape measure
    - hinged pair of hardwood clapper boards
    - sound recorder that shows its waveform against time in milliseconds
    - rubber ball, 6 cm across
  constraints:
    - You cannot pass the grille, and the tunnel's walls are smooth and unmarked.
    - The air is still and at 20 degrees Celsius.
physical_principles:
  - reflection of sound
  - speed of sound
  - distance from time of flight
red_herrings:
  - red laser pointer
  - 5 m steel tape measure
  - rubber ball, 6 cm across
solution:
  steps:
    - Start the recorder at the grille and make one sharp clap with the boards.
    - Read the time between the clap and its echo from the waveform.
    - Multiply by 343 m/s and halve the result.
  key_insights:
    - The sound goes there and back; 2 m of length is about 12 ms, which is easy to read.
    - The tape measure reaches a small part of the way.
    - The laser pointer measures nothing, and light's round trip of a microsecond or two cannot be timed.
    - The ball travels at an unknown, falling speed.
