name: react
version: 0.3.299  # Inspect's; pinned in pyproject.toml
factory: ldb.agents.react:harness
