name: CI

on:
  push:
    branches: [main]
  pull_request:

env:
  CARGO_INCREMENTAL: 0
  CARGO_TERM_COLOR: always

jobs:
  linux:
    runs-on: ubuntu-24.04
    timeout-minutes: 120
    env:
      CARGO_TARGET_DIR: target
    steps:
      - uses: actions/checkout@v4
      - run: rustup toolchain install 1.95 --profile minimal --component clippy,rustfmt && rustup default 1.95
      - uses: taiki-e/install-action@nextest
      - uses: Swatinem/rust-cache@v2
      - run: .ci/run
      - run: cargo run --locked -p headless -- run --campaign --json > linux.json
      - uses: actions/upload-artifact@v4
        with: { name: campaign-linux, path: linux.json }

  windows:
    runs-on: windows-2025
    timeout-minutes: 120
    defaults:
      run: { shell: bash }
    steps:
      - run: git config --global core.autocrlf false
      - uses: actions/checkout@v4
      - run: rustup toolchain install 1.95 --profile minimal --component clippy,rustfmt && rustup default 1.95
      - uses: Swatinem/rust-cache@v2
      - run: cargo clippy --workspace --locked -- -D warnings
      - run: cargo run --locked -p headless -- run --campaign --json > windows.json
      # The runner has no GPU, so DX12 draws with WARP.
      - run: cargo run --locked -p game -- shot --level showcase --tick 120 --size 640x360 --out showcase.png
      - uses: actions/upload-artifact@v4
        with:
          name: campaign-windows
          path: |
            windows.json
            showcase.png

  same-run-on-both:
    needs: [linux, windows]
    runs-on: ubuntu-24.04
    steps:
      - uses: actions/download-artifact@v4
        with: { pattern: campaign-*, merge-multiple: true }
      - run: diff linux.json windows.json

  pack:
    if: github.event_name == 'push'
    needs: same-run-on-both
    strategy:
      matrix:
        os: [ubuntu-24.04, windows-2025]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 120
    defaults:
      run: { shell: bash }
    steps:
      - run: git config --global core.autocrlf false
      - uses: actions/checkout@v4
      - run: rustup toolchain install 1.95 --profile minimal && rustup default 1.95
      - uses: Swatinem/rust-cache@v2
      - run: cargo xtask pack
      - uses: actions/upload-artifact@v4
        with:
          name: ashrime-${{ runner.os }}
          path: dist/ashrime.zip
