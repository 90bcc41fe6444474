# @package _global_
# The protocol of Orlanski et al. (arXiv 2609.36730): its tasks, prompts, implementers, attempts, limits and sizes.
defaults:
  - override /model: ???
  - override /taskset: published
  - override /implementers: paper

paper: true
attempts: 3

prompts:
  url: https://github.com/SprocketLab/librarydesignbench
  revision: "48300f21"
  design: instruction.md.j2
  use: configs/prompts/library_use_inst.md
  no_library: configs/prompts/no_library_inst.md

limits:
  design: {seconds: 14400, cpus: 4, memory_mb: 8192, storage_mb: 10240}
  use: {seconds: 3600, cpus: 2, memory_mb: 4096, storage_mb: 10240}
