# Difficulty: medium
problem_id: FLUID_004
setup:
  scenario: >-
    An open glass tank, 30 cm square inside and 35 cm tall, holds water 20 cm deep. A gauge opens the door when the
    level has stayed at least 2 cm higher for ten minutes. Raise the level and keep it there.
  available_items:
    - cellulose kitchen sponge, 10 cm by 7 cm by 3 cm
    - thin plastic tub, 15 cm square and 14 cm tall, of mass 100 g
    - flat steel disc, 12 cm across, of mass 2 kg
    - 100 g of table salt
    - six table tennis balls, 4 cm across
  constraints:
    - No more liquid can be had, and the tank cannot be tilted. Its walls are too slippery to wedge anything against.
    - You must stand across the room during the ten minutes.
physical_principles:
  - Archimedes' principle
  - a floating body displaces its weight and a sunken one its volume
  - stability of a floating body
red_herrings:
  - cellulose kitchen sponge, 10 cm by 7 cm by 3 cm
  - 100 g of table salt
  - six table tennis balls, 4 cm across
solution:
  steps:
    - Work out that 2 cm over 900 square centimetres needs 1.8 litres of displacement.
    - Lay the disc flat in the middle of the tub.
    - Float the loaded tub upright in the tank and step away.
  key_insights:
    - Afloat, tub and disc displace 2.1 litres and raise the level by 2.3 cm; the tub draws about 9 cm.
    - Sunk, the disc displaces only about 0.25 litres.
    - The balls weigh 16 g together and displace only 0.2 litres even when held under.
    - The sponge fills with water and displaces almost nothing.
    - The salt adds under 1 mm to the level.
