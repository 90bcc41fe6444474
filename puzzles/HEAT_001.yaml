# Difficulty: easy
problem_id: HEAT_001
setup:
  scenario: >-
    A small aluminium cap covers the whole of a short steel stub, 50 mm across, that rises from a stone bench. The
    cap's bore is 0.02 mm smaller than the stub, and it is stuck fast. The key is under the cap. Take the cap off.
  available_items:
    - 250 mL bottle of olive oil
    - 2 litre kettle of boiling water
    - pair of waterproof oven gloves
    - horseshoe magnet that lifts 5 kg
    - 2 kg bag of crushed ice
  constraints:
    - The room is at 20 degrees Celsius, and freeing the cap as it is would take several thousand newtons.
    - The cap may not be struck, cut or dented.
physical_principles:
  - thermal expansion
  - different metals expand by different amounts
red_herrings:
  - 250 mL bottle of olive oil
  - horseshoe magnet that lifts 5 kg
  - 2 kg bag of crushed ice
solution:
  steps:
    - Put on the gloves.
    - Pour the boiling water steadily over the cap.
    - Twist and lift the cap at once, while it is hot.
  key_insights:
    - >-
      Aluminium expands about twice as much as steel: even if both warm by 60 degrees, the bore gains 0.03 mm on the
      stub.
    - The ice shrinks the cap more than the stub and tightens it.
    - The oil cannot get into the fit or relieve its grip.
    - The magnet does not attract aluminium.
