# Difficulty: hard
problem_id: FORCE_006
setup:
  scenario: >-
    A 200 kg iron ball hangs at chest height as a pendulum 4 m long, 2.5 m behind a wall of bars. A sealed detector
    opens the door if the ball ever swings 30 cm towards you from its rest position. Make it do so.
  available_items:
    - folding paper fan, 30 cm across
    - ten table tennis balls, each of mass 2.7 g
    - wooden ruler, 30 cm long
    - 6 m of sewing thread that breaks at 5 N
    - small pot magnet with an eye, which holds 10 N
  constraints:
    - Only your forearm fits between the bars.
    - A free swing loses about 1% of its amplitude in each cycle.
physical_principles:
  - resonance
  - natural period of a pendulum
  - small inputs of energy add up
red_herrings:
  - folding paper fan, 30 cm across
  - ten table tennis balls, each of mass 2.7 g
  - wooden ruler, 30 cm long
solution:
  steps:
    - Tie the thread to the magnet and toss the magnet so that it sticks to the ball, reeling it back after a miss.
    - Pull gently, with about 2 N, for two seconds, then go slack for two.
    - Keep pulling only while the ball moves towards you, in time with its 4 second period.
    - Continue for about 50 cycles, until the swing reaches 30 cm.
  key_insights:
    - A steady pull at the thread's limit moves the ball just 1 cm; holding it at 30 cm would take about 150 N.
    - Each well-timed pull adds about 8 mm of amplitude, more than the 3 mm lost at full swing.
    - All ten thrown balls together carry enough momentum for only a few millimetres.
    - The fan's draught at that distance is far too weak to beat the losses.
    - The ruler falls far short of the ball.
