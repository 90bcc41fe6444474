# Difficulty: medium
problem_id: FORCE_003
setup:
  scenario: >-
    A 120 kg crate of glassware with a lifting ring sits on a trapdoor, 3 m above a cellar floor. A fixed, round steel
    bar, 10 cm thick, crosses the room above it. A pedal drops the trapdoor. Lower the crate to the cellar at walking
    pace or slower.
  available_items:
    - golf umbrella, 1.3 m across
    - free-spinning roller sleeve that clips round the bar
    - 1 m of elastic cord rated for 20 kg
    - tub of axle grease
    - 10 m of rope rated for 1,000 kg
  constraints:
    - You can hold at most 150 N, and nothing may be tied to your body.
    - The coefficient of friction between the bar and any cordage is about 0.25.
physical_principles:
  - capstan friction grows exponentially with the angle of wrap
  - rope tension
red_herrings:
  - golf umbrella, 1.3 m across
  - free-spinning roller sleeve that clips round the bar
  - 1 m of elastic cord rated for 20 kg
  - tub of axle grease
solution:
  steps:
    - Tie the rope to the crate's ring and lead it up to the bar.
    - Wrap it one and a half turns round the bare bar, with no crossing turns, and pull it taut.
    - Hold the tail, stand clear of the trapdoor and press the pedal.
    - Ease the tail out slowly until the crate lands.
  key_insights:
    - One and a half turns divide the 1,180 N load by about 10, leaving some 110 N to hold.
    - The roller sleeve removes the friction, so you would have to hold the whole weight.
    - The grease lessens the very friction that holds the load.
    - The elastic cord is too short and too weak for the crate.
    - The umbrella gives only a few newtons of drag at walking pace.
