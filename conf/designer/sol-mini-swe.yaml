# @package _global_
defaults:
  - override /model: sol
  - override /harness: mini-swe
