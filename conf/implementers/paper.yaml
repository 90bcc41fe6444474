# The paper's fixed panel, which makes designers comparable.
defaults:
  - /model@luna.model: luna
  - /harness@luna.harness: codex
  - /model@deepseek.model: deepseek-flash
  - /harness@deepseek.harness: mini-swe
  - /model@glm.model: glm-flash
  - /harness@glm.harness: mini-swe
