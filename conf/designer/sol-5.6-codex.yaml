# @package _global_
defaults:
  - override /model: sol-5.6
  - override /harness: codex
