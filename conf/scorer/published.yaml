# The published rules exactly.
name: published
tool: tree-sitter
guards: false
