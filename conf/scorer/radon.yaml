# A second opinion from radon and cognitive-complexity. Python only.
name: radon
tool: radon
guards: true
