# Difficulty: easy
problem_id: COLLAB_003
setup:
  scenario: >-
    Ana and Ben stand on opposite sides of a deep pit 7 m wide. In its middle is a post with a flat top 20 cm across,
    1 m below their feet. The door opens once the 2 kg brass weight on Ana's side is set gently on the post. Put it
    there.
  available_items:
    - bamboo cane, 1.2 m long, on Ana's side
    - 2 kg brass weight with a smooth ring on top, on Ana's side
    - 18 m coil of light rope, on Ana's side
    - 1 m of elastic cord with hooks, on Ben's side
    - horseshoe magnet, on Ben's side
  constraints:
    - Neither can cross or enter the pit, and there is nothing overhead or to tie to.
    - A landing faster than 0.3 m/s jams the lock. Other items may stay attached to the weight.
physical_principles:
  - two tensions together support a weight
  - resolution of forces
  - coordinated movement
red_herrings:
  - bamboo cane, 1.2 m long, on Ana's side
  - 1 m of elastic cord with hooks, on Ben's side
  - horseshoe magnet, on Ben's side
solution:
  steps:
    - Ana ties the weight to the middle of the rope, keeps one end and throws the other to Ben.
    - Both pull the rope tight enough to carry the weight above the level of the post.
    - Ben takes in rope as Ana pays out, until the weight hangs over the post.
    - Both ease off together and lower it slowly.
  key_insights:
    - Pulls from opposite sides cancel sideways and add upwards; with 1 m of sag each holds only about 35 N.
    - The cane reaches about half of the way.
    - The magnet does not attract brass.
    - The elastic cord is too short, and could only fling the weight.
