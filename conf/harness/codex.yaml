name: codex
version: 0.153.4  # the paper's
factory: ldb.agents.codex:harness
