# Difficulty: hard
problem_id: COLLAB_006
setup:
  scenario: >-
    Ana (44 kg), Ben (52 kg) and Cal (96 kg) are at the top of a smooth tower 15 m high. Two equal baskets hang from
    the ends of a cable over a wheel, so that one is at the top when the other is on the ground. The heavier basket
    always sinks. Get all three safely to the ground.
  available_items:
    - golf umbrella, 1.3 m across
    - pair of leather work gloves
    - sandbag of mass 36 kg, sewn shut
    - rope ladder, 3 m long
  constraints:
    - >-
      A trip with anyone in either basket is safe only if the loads differ by 8 kg or less. Objects may be sent down
      at any speed.
    - A catch holds the baskets for loading and is released from either level; it cannot be used as a brake.
    - >-
      The cable and wheel run inside a casing, and riders can touch nothing outside their basket. Each basket holds
      two people.
physical_principles:
  - counterweight in an Atwood machine
  - net force is the difference of the weights
  - planning a sequence together
red_herrings:
  - golf umbrella, 1.3 m across
  - pair of leather work gloves
  - rope ladder, 3 m long
solution:
  steps:
    - Send the sandbag down alone. Ana rides down, raising the sandbag.
    - Unload the sandbag at the top. Ben rides down, raising Ana, and both get out.
    - >-
      Send the sandbag down alone, and Ben climbs in beside it. Cal rides down, raising them both, and everyone
      unloads.
    - Send the sandbag down alone. Ana rides down, raising the sandbag.
    - Unload the sandbag at the top. Ben rides down, raising Ana, and both get out.
    - Send the sandbag down alone. Ana rides down, raising the sandbag, and gets out with the catch on.
  key_insights:
    - >-
      Every ridden trip differs by exactly 8 kg: 44 against 36, 52 against 44, and 96 against 88. People must ride
      back up to serve as counterweights.
    - The gloves have no cable within reach to brake.
    - The umbrella gives negligible drag at a safe speed.
    - The ladder, even taken apart and knotted end to end, falls far short of 15 m.
