# The published rules, with guards against hidden code.
name: guarded
tool: tree-sitter
guards: true
