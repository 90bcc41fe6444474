attempts: 1
concurrency: 8
budget: null
output_dir: run
store: store
retries:
  calls: 10
  trials: 1
  wait: 1
  timeout: 1200
harness:
  name: mini-swe
  version: 2.4.6
  factory: ldb.agents.mini_swe:harness
implementers:
  same:
    model:
      provider: openai-api/local
      name: scripted
      base_url: http://127.0.0.1:33439/v1
      key: LOCAL_API_KEY
      key_optional: true
      settings:
        temperature: null
        max_tokens: null
      price:
        input: 3
        output: 15
    harness:
      name: mini-swe
      version: 2.4.6
      factory: ldb.agents.mini_swe:harness
taskset:
  root: tasks
  url: null
  revision: null
  tasks: null
  problems: null
scorer:
  name: guarded
  tool: tree-sitter
  guards: true
sandbox:
  name: bwrap
  base_images:
    python: null
    rust: null
    typescript: null
    haskell: null
benchmark: library
conditions:
- authored
- production
- none
environment: native
production: []
library: null
design_only: false
paper: false
prompts:
  url: null
  revision: null
  design: prompt.j2
  use: prompt.j2
  no_library: prompt.j2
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
model:
  provider: openai-api/local
  name: scripted
  base_url: http://127.0.0.1:33439/v1
  key: LOCAL_API_KEY
  key_optional: true
  settings:
    temperature: null
    max_tokens: null
  price:
    input: 3
    output: 15
