# Shows what a pull request does to each experiment, on the job's summary page.
# It runs the pull request's own code, so it has no secrets and a token that can only read.
name: Review

on:
  pull_request:
    paths: [conf/**, templates/**, tasks/**, puzzles/**, ldb/**, .github/workflows/review.yml]

permissions:
  contents: read

concurrency:
  group: review-${{ github.ref }}
  cancel-in-progress: true

jobs:
  review:
    runs-on: ubuntu-24.04
    timeout-minutes: 20
    steps:
      - uses: actions/checkout@v4
        with:
          fetch-depth: 2 # the merge commit, and the base branch as its first parent
          persist-credentials: false
      - uses: actions/setup-python@v5
        with:
          python-version: "3.12"
      - run: python -m pip install --editable .
      - run: ldb review HEAD^1 >> "$GITHUB_STEP_SUMMARY"
