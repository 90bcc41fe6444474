name: mini-swe
version: 2.4.6  # the paper's; pinned in pyproject.toml
factory: ldb.agents.mini_swe:harness
