# Difficulty: medium
problem_id: SOUND_003
setup:
  scenario: >-
    A microphone opens the door when it hears a steady note whose fundamental is 500 Hz, to within 5%, for three
    seconds. Sound that note.
  available_items:
    - small spouted jug of water
    - pair of wooden castanets, 6 cm across
    - hand drum, 40 cm across
    - 30 cm ruler of thick wood
    - referee's pea whistle, 5 cm long
    - glass test tube, 25 cm long, with a 15 mm bore
  constraints:
    - You cannot sing, hum or whistle with your lips, and you cannot judge pitch by ear.
    - The air is at 20 degrees Celsius, and you have three tries.
physical_principles:
  - standing waves in a pipe closed at one end
  - frequency equals speed divided by wavelength
red_herrings:
  - pair of wooden castanets, 6 cm across
  - hand drum, 40 cm across
  - referee's pea whistle, 5 cm long
solution:
  steps:
    - 'Work out a quarter wavelength: 343 / 500 / 4 is about 17 cm.'
    - Pour water into the tube until the ruler shows just under 17 cm of air above it.
    - Blow steadily across the mouth of the tube near the microphone.
  key_insights:
    - The air column sets the pitch, not the water; the empty tube gives about 340 Hz.
    - The pea whistle warbles at a few thousand hertz.
    - The castanets give clicks and no steady note.
    - The drum gives a low thud that dies away at once.
