# @package _global_
defaults:
  - override /model: deepseek
  - override /harness: mini-swe
