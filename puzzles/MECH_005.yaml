# Difficulty: medium
problem_id: MECH_005
setup:
  scenario: >-
    A door opens if its button is pressed twice, 120 seconds apart, to within 1.5 seconds. A hook sticks out from the
    wall above the button, 2 m from the floor. Time the interval.
  available_items:
    - steel nut of mass 100 g
    - wooden spinning top, 6 cm across
    - 2 m tape measure
    - plain wax candle with a box of matches
    - paper cup of dry sand with a pinhole in its base
    - 1.5 m of strong thread
  constraints:
    - There is no clock, and your pulse and your counting drift by 10%.
    - You have one try, and the door gives no hint of the time.
physical_principles:
  - the period of a pendulum depends on its length and on gravity
  - small swings take equal times
red_herrings:
  - wooden spinning top, 6 cm across
  - plain wax candle with a box of matches
  - paper cup of dry sand with a pinhole in its base
solution:
  steps:
    - Hang the nut from the hook by the thread.
    - Measure 99.4 cm from the hook to the nut's centre, for a period of 2.00 seconds.
    - Start a swing of less than 10 degrees, and press the button as the nut passes its lowest point.
    - Press again after 60 full to-and-fro swings.
  key_insights:
    - >-
      The pendulum is the one timer whose rate follows from a measured length; an error of 5 mm costs only 0.3
      seconds.
    - The candle burns at an unknown and uneven rate.
    - The top's spinning time depends on the launch and on friction.
    - The sand's rate of flow cannot be predicted to anywhere near 1%.
