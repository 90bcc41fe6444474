# @package _global_
defaults:
  - override /model: astra
  - override /harness: codex
