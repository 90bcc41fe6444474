defaults:
  - /model@local.model: local
  - /harness@local.harness: mini-swe
