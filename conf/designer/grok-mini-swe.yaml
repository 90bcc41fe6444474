# @package _global_
defaults:
  - override /model: grok
  - override /harness: mini-swe
