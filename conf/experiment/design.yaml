# @package _global_
# The paper's design phase alone. experiment=paper on the same store evaluates these libraries later.
defaults:
  - paper

conditions: [authored]
design_only: true
