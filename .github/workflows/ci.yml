name: CI

on:
  push: { branches: [main] }
  pull_request:
  workflow_call:

permissions: {}

jobs:
  ci:
    # This image has Node, Chromium and conda.
    runs-on: ubuntu-24.04
    timeout-minutes: 40
    permissions:
      contents: read
    concurrency:
      group: ci-${{ github.workflow }}-${{ github.ref }}
      cancel-in-progress: ${{ github.event_name == 'pull_request' }}
    steps:
      - uses: actions/checkout@3d3c42e5aac5ba805825da76410c181273ba90b1 # v7.0.1
        with:
          persist-credentials: false
      - name: Allow the user namespaces that the sandbox needs
        run: sudo sysctl -w kernel.apparmor_restrict_unprivileged_userns=0
      - name: Run every check
        run: SLIPWAY_CONDA="$CONDA/bin/conda" bash .ci/run
