# Difficulty: medium
problem_id: SOUND_004
setup:
  scenario: >-
    At the far end of a quiet, padded hall, 10 m beyond a row of bars, a tiny loudspeaker whispers the door code over
    and over. At the bars it is about 8 dB too faint to understand, even with a hand cupped to your ear. Make out the
    code.
  available_items:
    - parabolic dish of open-cell foam, 100 cm across and 15 cm deep
    - parabolic dish of sheet aluminium, 90 cm across and 12 cm deep
    - glass tumbler, 7 cm across and 12 cm deep
    - parabolic dish of open wire mesh, 120 cm across and 20 cm deep
  constraints:
    - Nothing may pass the bars, and the loudspeaker touches no wall or floor that you can reach.
    - The whisper lies mostly between 2 and 6 kHz.
physical_principles:
  - reflection of sound from hard surfaces
  - a parabola focuses parallel waves
  - collecting area compared with wavelength
red_herrings:
  - parabolic dish of open-cell foam, 100 cm across and 15 cm deep
  - glass tumbler, 7 cm across and 12 cm deep
  - parabolic dish of open wire mesh, 120 cm across and 20 cm deep
solution:
  steps:
    - Stand the aluminium dish at the bars with its hollow side facing the loudspeaker.
    - >-
      Put an ear at the focus, about 42 cm in front of its centre, facing the dish and shading it as little as you
      can.
    - Adjust the aim until the whisper is loudest, and listen.
  key_insights:
    - The dish is many wavelengths wide at these pitches, and gathers enough sound for a gain of about 20 dB.
    - The mesh dish would reflect radio waves, but sound passes through it.
    - The foam dish absorbs the sound.
    - The tumbler collects no more than a cupped hand, and there is no vibrating wall to press it on.
