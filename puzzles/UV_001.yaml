# Retold from Jaemin Han's escape-room benchmark (MIT, xPuffball/PhysicalReasoningBench at aa55ffd).
# The licence notice is in README.md.
problem_id: UV_001
setup:
  scenario: A number lock with push buttons holds a door shut. It opens for the right set of digits, in any sequence.
  available_items:
    - UV light
    - lab equipment (beakers, test tubes, etc.)
    - safety goggles
  constraints:
    - Every digit of the code has to be pushed.
    - Any sequence of those digits is accepted.
    - The lighting in the room is bright.
physical_principles:
  - fluorescence under ultraviolet light
  - detecting the traces that fingers leave
  - behaviour of light
red_herrings:
  - lab equipment (beakers, test tubes, etc.)
  - safety goggles
solution:
  steps:
    - Darken the room as far as you can.
    - Switch the UV light on and aim it at the keypad.
    - Note which buttons show finger marks.
    - Push each of those buttons.
  key_insights:
    - Ultraviolet light makes the oily traces of fingers glow.
    - The buttons that get the most use carry the heaviest traces.
    - Neither the lab equipment nor the goggles reveal anything about the code.
