# Difficulty: easy
problem_id: SOUND_001
setup:
  scenario: >-
    A mechanism taps out the door code as groups of very faint ticks on a steel plate. The plate is at the end of a
    straight, felt-lined hole, 50 cm deep and 2 cm wide. With your ear at the hole you hear only the room's loud
    ventilation. Count the ticks.
  available_items:
    - penlight, 12 cm long and 15 mm thick
    - wool cord, 70 cm long and 8 mm thick
    - steel rod, 70 cm long and 8 mm thick, with a rounded knob
    - soft foam rod, 70 cm long and 15 mm thick
  constraints:
    - The ventilation cannot be stopped.
    - The plate moves too little to see or feel, and nothing can be tied to it.
physical_principles:
  - conduction of sound through solids
  - acoustic impedance
  - bone conduction
red_herrings:
  - penlight, 12 cm long and 15 mm thick
  - wool cord, 70 cm long and 8 mm thick
  - soft foam rod, 70 cm long and 15 mm thick
solution:
  steps:
    - Slide the steel rod down the hole and press its tip on the plate.
    - Press the knob against the bone just by your ear, and block the other ear.
    - Count the ticks in each group.
  key_insights:
    - Very little vibration passes from steel to air, but a stiff rod carries it to your skull with little loss.
    - The foam rod damps the vibration.
    - The wool cord cannot be pushed against the plate or pulled taut from it.
    - The penlight is too short to reach, and there is no motion to see.
