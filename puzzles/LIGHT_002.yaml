# Difficulty: easy
problem_id: LIGHT_002
setup:
  scenario: >-
    A white poster behind glass carries a code in very pale cyan ink. Dense scribbles in transparent red and orange
    inks are printed over it, so that the eye cannot pick out the digits. Read the code.
  available_items:
    - sheet of deep green acetate
    - magnifying glass, 8 cm across
    - sheet of deep red acetate
    - sheet of deep blue acetate
  constraints:
    - The poster cannot be touched.
    - The room has steady white lighting.
physical_principles:
  - selective absorption of colours
  - colour filters and contrast
red_herrings:
  - sheet of deep green acetate
  - magnifying glass, 8 cm across
  - sheet of deep blue acetate
solution:
  steps:
    - Hold the red acetate between your eye and the poster.
    - Read the digits, which show dark on an even red ground.
  key_insights:
    - In red light the red and orange inks are as bright as the paper, while cyan ink absorbs and looks dark.
    - The blue acetate darkens the scribbles and makes the cyan fade into the paper.
    - The green acetate also darkens the red scribbles and weakens the cyan.
    - The magnifying glass enlarges the scribbles along with the digits and adds no contrast.
