# Difficulty: easy
problem_id: HEAT_002
setup:
  scenario: >-
    A thin temperature probe sticks out of the wall of a room at 30 degrees Celsius and 20% relative humidity. The
    door opens when the probe has read below 21 degrees for two minutes. Cool it.
  available_items:
    - cup of sunflower oil
    - closed-cell foam sleeve that fits the probe
    - 500 g aluminium block with a hole that fits the probe
    - battery desk fan
    - glass of tap water
    - strip of cotton gauze
  constraints:
    - Everything in the room is at 30 degrees.
    - The probe cannot be removed or rewired.
physical_principles:
  - evaporative cooling
  - latent heat
  - moving air speeds evaporation
red_herrings:
  - cup of sunflower oil
  - closed-cell foam sleeve that fits the probe
  - 500 g aluminium block with a hole that fits the probe
solution:
  steps:
    - Wet the gauze and wrap a thin layer round the probe.
    - Aim the fan at it.
    - Keep the gauze damp until the door opens.
  key_insights:
    - In air this dry a ventilated wet surface settles near 16 degrees; moving air does not cool a dry probe.
    - The aluminium feels cold to the hand but is at 30 degrees too.
    - The foam sleeve removes no heat and would stop evaporation.
    - The oil hardly evaporates.
