name: CI

on:
  pull_request:
  push:
    branches: [main]

permissions:
  contents: read

concurrency:
  group: ci-${{ github.ref }}
  cancel-in-progress: true

jobs:
  test:
    runs-on: ubuntu-24.04
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v4
        with:
          persist-credentials: false
      - uses: actions/setup-python@v5
        with:
          python-version: "3.12"
      - name: Allow user namespaces, which bubblewrap needs
        run: sudo sysctl kernel.apparmor_restrict_unprivileged_userns=0
      - name: Run .ci/run as root, which the tests' private Docker engine needs
        run: sudo --preserve-env env "PATH=$PATH" .ci/run
