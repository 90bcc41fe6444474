# Three families, so that no solver's own has a majority.
defaults:
  - /model@opus: opus
  - /model@astra: astra
  - /model@glm: glm
