# @package _global_
defaults:
  - override /model: opus
  - override /harness: mini-swe
