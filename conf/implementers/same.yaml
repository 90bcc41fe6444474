# The subject's own model and harness, so that one key is enough. Designers are then not comparable.
same:
  model: ${model}
  harness: ${harness}
