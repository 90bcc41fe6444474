# @package _global_
# LibraryUseBench: the model itself solves the paper's problems with their production libraries, from a minimal prompt.
defaults:
  - paper
  - override /implementers: same

paper: false  # the published leaderboard that reports draw is of designers
conditions: [production]

prompts:
  use: configs/prompts/minimal.md
