# @package _global_
defaults:
  - /judge: ${if_reference:${model},lexical,opus}  # a file of judge/, or of model/
  - /taskset: puzzles
  - /scorer: rubric
  - _self_

benchmark: puzzles
votes: 1  # of each judge on each answer

prompts:
  puzzle: puzzle.md.j2
  judge: judge_${scorer.name}.md.j2
