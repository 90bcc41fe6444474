# Difficulty: medium
problem_id: MAG_003
setup:
  scenario: >-
    A smooth steel token of mass 3 g lies flat at the bottom of a dry plastic shaft, 1 m deep and 20 mm wide. Lift it
    out.
  available_items:
    - brass bolt, 8 cm long and 8 mm thick
    - small piece of sandpaper
    - 10 m of 0.4 mm enamelled copper wire
    - 1.5 V alkaline D cell, 33 mm across
    - aluminium bolt, 8 cm long and 8 mm thick
    - plastic comb with a square of wool cloth
    - soft iron bolt, 8 cm long and 8 mm thick
  constraints:
    - The shaft cannot be moved or tipped.
    - The token lies in a close-fitting hollow, so nothing can get under or round it.
physical_principles:
  - a current makes a magnetic field
  - an iron core strengthens a coil's field
red_herrings:
  - brass bolt, 8 cm long and 8 mm thick
  - aluminium bolt, 8 cm long and 8 mm thick
  - plastic comb with a square of wool cloth
solution:
  steps:
    - Wind about 200 turns of the wire round the iron bolt, all one way, and leave two leads of about 1.3 m.
    - Sand the enamel off both ends.
    - Lower the bolt by the leads until it rests on the token.
    - Hold the ends to the cell's terminals and draw the bolt up without breaking the circuit.
  key_insights:
    - The wire's 1.4 ohms let about 1 A flow, which with an iron core easily lifts 3 g.
    - The brass bolt is not ferromagnetic, and the coil alone is too weak.
    - The aluminium bolt adds nothing to the field either.
    - The rubbed comb lifts only scraps of a few milligrams.
