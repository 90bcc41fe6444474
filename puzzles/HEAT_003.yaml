# Difficulty: medium
problem_id: HEAT_003
setup:
  scenario: >-
    An insulated 1 litre cup is fixed to a bench, with a temperature probe in its base. The lock opens when the probe
    reads below minus 15 degrees Celsius. Bring it there.
  available_items:
    - 150 g of cornflour
    - wooden spoon
    - 150 g of table salt
    - battery desk fan
    - 500 g of crushed ice, just starting to melt
    - 150 g of baking soda
  constraints:
    - The room is at 20 degrees and humid, and has no freezer.
    - The probe cannot be removed or rewired.
physical_principles:
  - freezing-point depression
  - latent heat of melting
red_herrings:
  - 150 g of cornflour
  - battery desk fan
  - 150 g of baking soda
solution:
  steps:
    - Put the ice in the cup, leaving any meltwater behind.
    - Add the salt and stir well with the spoon.
    - Keep the slush over the probe until the lock opens.
  key_insights:
    - Salt forces the ice to melt, and the melting draws heat from the mixture, down to about minus 21 degrees.
    - Baking soda dissolves so poorly that it reaches only about minus 2 degrees.
    - Cornflour does not dissolve and leaves the freezing point as it was.
    - The fan brings warm, damp air and so adds heat.
