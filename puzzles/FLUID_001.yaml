# Retold from Jaemin Han's escape-room benchmark (MIT, xPuffball/PhysicalReasoningBench at aa55ffd).
# The licence notice is in README.md.
problem_id: FLUID_001
setup:
  scenario: >-
    A narrow tube, 15 cm in length, has a ping pong ball lying at its lower end, where no finger can get to it.
  available_items:
    - bottle of water
    - squishy food models
    - milk carton
    - ice cube
  constraints:
    - A hand will not fit into the tube.
    - You can see through the tube's wall.
    - The tube cannot be moved from the surface it stands on.
physical_principles:
  - buoyancy
  - displacement of a fluid
  - difference in density
red_herrings:
  - squishy food models
  - milk carton
  - ice cube
solution:
  steps:
    - See that the bottle's water could fill the tube.
    - Tip the water in slowly.
    - Wait while the ball rides up on the rising water.
    - Pick the ball out at the mouth.
  key_insights:
    - The water takes the place of the air around the ball.
    - A ping pong ball has a far lower density than water, so upthrust carries it to the top.
    - The food models, the carton and the ice play no part.
