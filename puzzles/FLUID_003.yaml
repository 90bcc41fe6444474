# Difficulty: easy
problem_id: FLUID_003
setup:
  scenario: >-
    A 2 litre flask holds 1 litre of fresh water. On its bottom lies a sealed, rigid capsule of mass 22 g and volume
    20 mL. Make the capsule float clear of the bottom for one minute while the flask stands untouched on its base.
  available_items:
    - 500 mL of sunflower oil
    - 500 mL of rubbing alcohol
    - 300 g of small steel ball bearings
    - 300 g of table salt
  constraints:
    - A fixed mesh in the neck keeps the capsule in and your hands out, but lets anything poured pass.
    - You may pick the flask up and swirl it beforehand.
physical_principles:
  - buoyancy
  - density of solutions
red_herrings:
  - 500 mL of sunflower oil
  - 500 mL of rubbing alcohol
  - 300 g of small steel ball bearings
solution:
  steps:
    - Work out that the capsule's density is 1.10 g/mL, so the liquid must be made denser than that.
    - Pour in all the salt and swirl until it has dissolved.
    - Stand the flask on its base and let the capsule rise.
  key_insights:
    - 300 g of salt in a litre of water gives brine of about 1.17 g/mL.
    - The oil forms a lighter layer on top and leaves the water round the capsule as it was.
    - The alcohol mixes in and lowers the density.
    - 'The bearings sink without dissolving: a higher level gives no more upthrust.'
