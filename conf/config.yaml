defaults:
  - _self_
  - benchmark: library
  - model: reference
  - experiment: null

attempts: 3
concurrency: 8  # trials at once
budget: null  # dollars at most
output_dir: null  # by default a new folder under outputs/
store: outputs/store

retries:
  calls: 10  # of a model call that failed for a passing reason
  trials: 1  # of a stage that ended in error
  wait: 1  # seconds before a call's first retry; doubles up to 60 times this
  timeout: 1200  # seconds after which a silent call is given up and retried
