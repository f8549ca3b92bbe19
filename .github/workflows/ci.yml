# Runs the scripts in .ci side by side.
name: CI

on:
  push:
    branches: [main]
  pull_request:
  workflow_call:

permissions:
  contents: read

env:
  CARGO_INCREMENTAL: 0

jobs:
  script:
    strategy:
      fail-fast: false
      matrix:
        script: [run, windows, type-check]
    runs-on: ubuntu-24.04
    # The scripts install Debian's packages.
    container:
      image: rust:1.95.0-bookworm
      # Or a killed process without a parent would stay as a zombie, and look alive.
      options: --init
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: actions/setup-node@v5
        with:
          node-version: 22
      - uses: mamba-org/setup-micromamba@d7c9bd84e824b79d2af72a2d4196c7f4300d3476 # v3.0.0
        with:
          init-shell: none
      - run: rustup component add clippy rustfmt
      - run: .ci/"$SCRIPT"
        env:
          SCRIPT: ${{ matrix.script }}
