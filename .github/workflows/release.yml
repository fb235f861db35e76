name: Release builds

on:
  push:
    tags: ["v*"]
  workflow_dispatch:

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  native:
    strategy:
      fail-fast: false
      matrix:
        include:
          - { name: linux-x86_64, runner: ubuntu-24.04 }
          - { name: linux-aarch64, runner: ubuntu-24.04-arm }
          - { name: macos-aarch64, runner: macos-latest }
          - { name: macos-x86_64, runner: macos-15-intel }
          - { name: windows-x86_64, runner: windows-latest, suffix: .exe }
    runs-on: ${{ matrix.runner }}
    timeout-minutes: 45
    env:
      PROGRAM: suitwise${{ matrix.suffix }}
      NAME: suitwise-${{ matrix.name }}
    steps:
      - uses: actions/checkout@v7
      - uses: actions/setup-python@v7
        with:
          python-version: "3.11"
      - run: rustup toolchain install 1.95 --profile minimal && rustup default 1.95
      # An archive keeps the right to execute, which an artifact's own zip does not.
      - name: Build and try the command
        run: |
          cargo build --locked --release
          test "$("target/release/$PROGRAM" distance 123m456p789s1122z)" = 1
          mkdir "$NAME" packed
          cp "target/release/$PROGRAM" LICENSE-* "$NAME"
          tar -czf "packed/$NAME.tar.gz" "$NAME"
      # On Linux this builds in a manylinux container. One wheel serves every Python from 3.10.
      - uses: PyO3/maturin-action@v1
        with:
          args: --release --out wheels --target-dir target/wheel
          manylinux: auto
          rust-toolchain: "1.95"
      - name: Try the wheel
        run: |
          python -m pip install wheels/*.whl
          python -c 'import suitwise; assert suitwise.distance("123m456p789s1122z") == 1'
      - uses: actions/upload-artifact@v6
        with:
          name: ${{ matrix.name }}
          path: |
            packed/*
            wheels/*
          if-no-files-found: error

  web:
    runs-on: ubuntu-latest
    timeout-minutes: 20
    steps:
      - uses: actions/checkout@v7
      - uses: actions/setup-node@v6
        with:
          node-version: 22
      - run: rustup toolchain install 1.95 --profile minimal && rustup default 1.95
      - run: web/build
      - run: npm pack ./package
        working-directory: web/dist
      - uses: actions/upload-artifact@v6
        with:
          name: web
          path: |
            web/dist/index.html
            web/dist/*.tgz
          if-no-files-found: error
