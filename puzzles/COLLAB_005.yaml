# Difficulty: medium
problem_id: COLLAB_005
setup:
  scenario: >-
    A rigid U-shaped pipe with a 5 cm bore joins Ana's cell to Ben's. Each upright arm is 2.5 m deep, and water stands
    1 m below both mouths. In Ben's arm floats a cork with a brass key sealed inside. Ben's mouth of the pipe has an
    airtight lid that springs shut unless it is held; Ana's is open. Get the key into Ben's hand.
  available_items:
    - rubber bung that fits the pipe, with a tyre valve through it, in Ana's cell
    - drinking straw, 20 cm long, in Ben's cell
    - bicycle foot pump, in Ana's cell
    - horseshoe magnet on a 2 m string, in Ben's cell
    - hair dryer with a 5 cm nozzle, in Ana's cell
  constraints:
    - They can talk but cannot pass anything, and there is no more water.
    - Fingers reach 5 cm into the pipe, and neither can blow or suck more than 5 kPa.
    - The cork is smooth and almost fills the bore.
physical_principles:
  - pressure is transmitted through a liquid
  - manometer
  - trapped air resists compression
  - coordinated roles
red_herrings:
  - drinking straw, 20 cm long, in Ben's cell
  - horseshoe magnet on a 2 m string, in Ben's cell
  - hair dryer with a 5 cm nozzle, in Ana's cell
solution:
  steps:
    - Ben holds his lid open so that air can leave his arm.
    - Ana presses the bung into her arm, holds it down and connects the pump.
    - She pumps slowly, pushing her water down and Ben's up, while he calls out the level.
    - Ben lifts out the cork as it nears the mouth and tells her to stop.
  key_insights:
    - >-
      A rise of 1 m on Ben's side makes a 2 m difference in level, about 20 kPa; with his lid shut, trapped air would
      stop the cork well short.
    - The hair dryer gives well under 1 kPa, which moves the water a few centimetres.
    - The magnet attracts neither brass nor cork.
    - The straw does not reach the cork and adds nothing to Ben's suction.
