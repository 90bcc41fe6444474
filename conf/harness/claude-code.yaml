name: claude-code
version: 2.1.358  # the paper names none
factory: ldb.agents.claude_code:harness
