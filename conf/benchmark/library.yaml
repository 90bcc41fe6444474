# @package _global_
defaults:
  - /harness: mini-swe
  - /implementers: ${if_reference:${model},reference,paper}
  - /taskset: python
  - /scorer: guarded
  - /sandbox: auto
  - _self_

benchmark: library
conditions: [authored, production, none]
environment: auto
production: []  # production libraries to use in place of their tasks' defaults
library: null  # a folder to score in place of a designed library
design_only: false
paper: false  # report the published rules' score and the published leaderboard too

prompts:
  url: null
  revision: null
  design: design.md.j2
  use: use.md.j2
  no_library: no_library.md.j2

# Null means no limit, except for the clock and the sizes: those then come from the task's task.toml,
# or else are 14,400 s to design, 3,600 s a problem, 2 CPUs, 4,096 MB of memory and 10,240 MB of files.
limits:
  design:
    seconds: null
    steps: null
    tokens: null
    cost: null
    command_seconds: 900
    cpus: null
    memory_mb: null
    storage_mb: null
  use:
    seconds: null
    steps: null
    tokens: null
    cost: null
    command_seconds: 900
    cpus: null
    memory_mb: null
    storage_mb: null
