# @package _global_
# The paper's `production` and `none` conditions, which every later paper-protocol run then reuses.
# Only the implementers are called, so they are the choice to make: implementers=paper.
defaults:
  - paper
  - override /model: reference
  - override /implementers: ???

conditions: [production, none]
