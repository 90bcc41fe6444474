# Difficulty: hard
problem_id: HEAT_006
setup:
  scenario: >-
    A wide, vented sump under the floor holds a pool of poisonous blue liquid, 1 cm deep and much like water. Its
    surface is 40 cm below a 9 mm hole in the floor. Get 50 mL of it into the lock's cup, on a table, within 15
    minutes.
  available_items:
    - stopper that fits the flask, with a 55 cm glass tube, 6 mm across, sealed through it 5 cm from one end
    - hair dryer that blows air at 100 degrees Celsius
    - rigid 1 litre flask of thin heatproof glass
    - brass thimble, 16 mm across, on a 1 m chain
    - 2 m of nylon fishing line with a small sinker
    - steel ladle, 6 cm across, with a 60 cm handle
  constraints:
    - You may not put your mouth to anything.
    - The floor cannot be opened, and the room is at 20 degrees.
physical_principles:
  - a gas expands when heated and contracts when cooled
  - atmospheric pressure lifts a liquid
red_herrings:
  - brass thimble, 16 mm across, on a 1 m chain
  - 2 m of nylon fishing line with a small sinker
  - steel ladle, 6 cm across, with a 60 cm handle
solution:
  steps:
    - Stopper the flask and heat it all over with the dryer to about 80 degrees, letting air escape through the tube.
    - Hold the flask upside down by the stopper, with the tube through the hole to the bottom of the pool.
    - Let the flask cool, so that liquid climbs the tube and runs into it.
    - Turn the flask upright, take out the stopper and pour 50 mL into the cup.
  key_insights:
    - >-
      Cooling by 60 degrees shrinks the air by 17%. Lifting the liquid 55 cm uses about 5%, which leaves room for
      about 120 mL.
    - A siphon cannot deliver uphill, and dipping the tube like a pipette brings only about 0.1 mL at a time.
    - The ladle does not pass the hole.
    - The thimble is also wider than the hole.
    - The fishing line soaks up nothing and comes back with a drop at most.
