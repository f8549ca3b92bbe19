# Runs the scripts in .ci side by side.
name: CI

on:
  push:
    branches: [main]
  pull_request:
  workflow_call:

permissions:
  contents: read

jobs:
  script:
    strategy:
      fail-fast: false
      matrix:
        script: [run, windows, type-check]
    runs-on: ubuntu-24.04
    # The scripts install Debian's packages.
    container: rust:1.95.0-bookworm
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: actions/setup-node@v5
        with:
          node-version: 22
      - uses: mamba-org/setup-micromamba@v2
        with:
          init-shell: none
      - run: rustup component add clippy rustfmt
      - run: .ci/${{ matrix.script }}
