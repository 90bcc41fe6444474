# Difficulty: medium
problem_id: MAG_004
setup:
  scenario: >-
    A machine drops a strong neodymium magnet, 12 mm across and 12 mm long, down whichever tube is clamped upright
    beneath it. The door opens if the magnet comes out of the bottom between two seconds and two minutes later. Make
    that happen.
  available_items:
    - glass tube, 1 m long, with a 13 mm bore and a 2 mm wall
    - PVC tube, 1 m long, with a 13 mm bore and a 2 mm wall
    - mild steel tube, 1 m long, with a 13 mm bore and a 2 mm wall
    - copper tube, 1 m long, with a 13 mm bore and a 2 mm wall
    - 2 m of wool yarn
  constraints:
    - >-
      The clamp takes one straight tube, exactly vertical, and the machine checks that its bore is clear and both ends
      are open.
    - You have one drop, and cannot touch the magnet or the tube during it.
physical_principles:
  - electromagnetic induction
  - eddy currents
  - Lenz's law
red_herrings:
  - glass tube, 1 m long, with a 13 mm bore and a 2 mm wall
  - PVC tube, 1 m long, with a 13 mm bore and a 2 mm wall
  - mild steel tube, 1 m long, with a 13 mm bore and a 2 mm wall
  - 2 m of wool yarn
solution:
  steps:
    - Clamp the copper tube in the machine.
    - Start the drop and wait while the magnet sinks slowly through it.
  key_insights:
    - >-
      The moving magnet induces currents in the copper whose field opposes its fall. A free fall would take 0.45
      seconds.
    - The steel tube attracts the magnet, which sticks to its wall and never comes out.
    - The glass tube carries no current, so the magnet falls almost freely.
    - The PVC tube is an insulator too, and static charge does not brake a magnet.
    - The yarn may not go in the bore, and wound outside it carries no current.
