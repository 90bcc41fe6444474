# Difficulty: easy
problem_id: MECH_002
setup:
  scenario: >-
    A 90 kg gate slides freely in vertical guides and latches open when raised 1 m. It has a ring on its top edge.
    Directly above, 1.6 m higher and within reach from a fixed step, is a strong ceiling eye. Raise the gate.
  available_items:
    - ball-bearing pulley with a swivel hook
    - 8 m of climbing rope, rated for 1,000 kg
    - ball-bearing pulley with a snap hook
    - 2 m of elastic luggage cord with two hooks, rated for 5 kg
    - can of silicone lubricant
    - pine dowel, 1.2 m long and 8 mm thick
  constraints:
    - You weigh 65 kg and can exert at most 600 N.
    - The gate's lower edge sits in a slot in the floor.
physical_principles:
  - mechanical advantage of a movable pulley
  - rope tension
  - trading distance for force
red_herrings:
  - 2 m of elastic luggage cord with two hooks, rated for 5 kg
  - can of silicone lubricant
  - pine dowel, 1.2 m long and 8 mm thick
solution:
  steps:
    - Hook one pulley to the gate's ring and the other to the ceiling eye.
    - Tie the rope to the eye, and lead it down round the gate's pulley and up over the ceiling pulley.
    - Pull down 2 m of rope with a little over 440 N, until the gate latches.
  key_insights:
    - Two lengths of rope share the gate's weight of about 880 N; a fixed pulley alone would not reduce it.
    - The elastic cord is far too weak to help, even folded in four.
    - The dowel snaps if used as a lever on such a load.
    - The lubricant cannot help, because the resistance is weight and not friction.
