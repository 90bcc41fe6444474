# Difficulty: hard
problem_id: FLUID_007
setup:
  scenario: >-
    A fixed, rigid glass jar has one round neck at the top and a small tap at the bottom. It is filled to just below
    the neck, 40 cm above the tap. A meter under the tap opens the door if the flow stays constant to within 5% while
    the level falls from 35 cm to 10 cm. Make it do so.
  available_items:
    - solid cork stopper that fits the neck
    - straight glass tube, 45 cm long and 8 mm across
    - small bottle of washing-up liquid
    - rubber stopper that fits the neck, with one 8 mm hole
    - party balloon that stretches over the neck
  constraints:
    - The tap is either fully open or shut, and nothing can be attached to it.
    - No water may be added, and you may touch nothing once the tap is open.
physical_principles:
  - Mariotte's bottle
  - outflow speed depends on pressure head
  - atmospheric pressure
red_herrings:
  - solid cork stopper that fits the neck
  - small bottle of washing-up liquid
  - party balloon that stretches over the neck
solution:
  steps:
    - Push the glass tube through the holed stopper.
    - Seal the neck with it, with the tube's lower end about 5 cm above the tap and its top open to the air.
    - Open the tap; air soon starts to bubble in from the foot of the tube.
    - Leave it to run while the level falls past 10 cm.
  key_insights:
    - >-
      The water at the foot of the tube stays at atmospheric pressure, so the head is a steady 5 cm while the surface
      is above it.
    - With the neck open, the flow would fall by nearly half between the two levels.
    - The solid cork lets no air in, so the flow stops or gulps.
    - The balloon, blown up or slack, gives no pressure that tracks the 25 cm of head that is lost.
    - The washing-up liquid changes surface tension, and leaves the falling head as it was.
