# @package _global_
defaults:
  - override /model: glm
  - override /harness: mini-swe
