# @package _global_
defaults:
  - override /model: fable
  - override /harness: claude-code
