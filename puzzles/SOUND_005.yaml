# Difficulty: hard
problem_id: SOUND_005
setup:
  scenario: >-
    The lock asks for the exact frequency of an unmarked tuning fork. A notice says that it is a whole number of hertz
    from 437 to 443, and not 440. Find the frequency.
  available_items:
    - small lump of soft wax
    - the unmarked tuning fork
    - mechanical stopwatch
    - kitchen scale that reads to 1 g
    - steel ruler marked in millimetres
    - magnifying glass, 8 cm across
    - tuning fork stamped 440 Hz
  constraints:
    - You have one try.
    - Your hearing is normal, but you cannot tell which of two such close notes is the higher.
    - The forks are of different shapes and unknown alloys.
physical_principles:
  - beat frequency equals the difference of two frequencies
  - added mass lowers a natural frequency
red_herrings:
  - kitchen scale that reads to 1 g
  - steel ruler marked in millimetres
  - magnifying glass, 8 cm across
solution:
  steps:
    - Sound both forks together and count the beats in ten seconds, to get the difference in hertz.
    - >-
      Stick a speck of wax near the tip of a prong of the 440 Hz fork, and count again; add more until the rate just
      changes.
    - If the beats get faster, the unmarked fork is above 440 Hz; if they get slower, it is below.
    - Add or subtract the first difference accordingly, and enter the result.
  key_insights:
    - >-
      Beats give the size of the difference but not its sign. A small, known downward shift of one fork gives the
      sign.
    - Too much wax can carry one fork past the other and mislead you.
    - The ruler cannot give a frequency to 0.2% for forks of unknown alloy.
    - The scale gives total mass, which does not fix the pitch.
    - The magnifying glass shows only a blur of the moving prongs.
