# @package _global_
defaults:
  - override /model: kimi
  - override /harness: mini-swe
