# Difficulty: hard
problem_id: FORCE_005
setup:
  scenario: >-
    A door bolt ends in a ring and is held shut by a sealed spring. It latches open if it is pulled 2 cm straight out
    with 2,000 N. In line with it, 10 m away across an empty hall and at the same waist height, is a strong wall eye.
    Draw the bolt.
  available_items:
    - can of penetrating oil with a long nozzle
    - pair of climbing shoes with high-friction rubber soles
    - 10.5 m of 6 mm steel cable with a hook at one end and a hand-tightened grip hook at the other
    - rubber mallet with a 30 cm handle
  constraints:
    - You can push or pull with at most 500 N, even with a jerk.
    - The ring lies in a narrow recess that admits one hook and nothing else.
physical_principles:
  - resolution of forces
  - a small sideways force on a nearly straight line makes a large tension
red_herrings:
  - can of penetrating oil with a long nozzle
  - pair of climbing shoes with high-friction rubber soles
  - rubber mallet with a 30 cm handle
solution:
  steps:
    - Hook the steel cable to the bolt's ring and to the wall eye.
    - Pull it as taut as you can and lock the grip.
    - Push the middle of the cable sideways, by about 40 cm, until the bolt latches.
  key_insights:
    - With the middle 40 cm out of line, the tension is about six times the push, so some 320 N gives 2,000 N.
    - 'That deflection takes up about 3 cm: the bolt''s travel and the cable''s stretch.'
    - The shoes add traction, but a straight pull is still limited to 500 N.
    - The oil does nothing against a spring.
    - The mallet cannot reach into the recess, and could only drive the bolt inwards.
