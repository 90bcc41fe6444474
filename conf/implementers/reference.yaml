defaults:
  - /model@reference.model: reference
  - /harness@reference.harness: mini-swe
