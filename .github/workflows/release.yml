# Tests and packages tfsense on each system. A tag such as v1.2.3 also drafts a release.
name: Release

on:
  push:
    tags: ["v*"]
  workflow_dispatch:

permissions:
  contents: read

env:
  RUSTUP_TOOLCHAIN: 1.95.0
  CARGO_INCREMENTAL: 0

jobs:
  check:
    uses: ./.github/workflows/ci.yml

  package:
    strategy:
      fail-fast: false
      matrix:
        runner: [ubuntu-24.04, ubuntu-24.04-arm, macos-15, macos-15-intel, windows-2025]
    runs-on: ${{ matrix.runner }}
    timeout-minutes: 90
    defaults:
      run:
        shell: bash
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"
      - uses: actions/setup-node@v5
        with:
          node-version: 22
          # A release takes nothing from a cache that other runs have filled.
          package-manager-cache: false
      - run: rustup toolchain install "$RUSTUP_TOOLCHAIN" --profile minimal
      - run: cargo test --locked --bin tfsense --test product
      - run: python .ci/release/build.py target/packages --portable
      - run: python .ci/release/try.py target/packages --only archive wheel vsix pre-commit action
      - name: Use the action
        uses: ./
        with:
          packages: target/packages
          paths: tests/example
      - uses: actions/upload-artifact@v4
        with:
          name: packages-${{ matrix.runner }}
          path: target/packages
          if-no-files-found: error

  draft:
    if: github.ref_type == 'tag'
    needs: [check, package]
    runs-on: ubuntu-24.04
    timeout-minutes: 10
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v5
        with:
          pattern: packages-*
          merge-multiple: true
      - name: The tag must be the version of the packages, or the action would not find them
        run: test -f "tfsense-${GITHUB_REF_NAME#v}-linux-x64.tar.gz"
      - run: sha256sum --check ./*.sha256
      - run: gh release create "$GITHUB_REF_NAME" --draft --verify-tag --generate-notes ./*
        env:
          GH_REPO: ${{ github.repository }}
          GH_TOKEN: ${{ github.token }}
