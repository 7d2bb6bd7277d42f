name: Nightly

on:
  schedule:
    - cron: "17 2 * * *"
  workflow_dispatch:

permissions:
  contents: read

env:
  NIGHTLY_SEED: ${{ github.run_number }}
  # In a container the checkout belongs to another user.
  GIT_CONFIG_COUNT: 1
  GIT_CONFIG_KEY_0: safe.directory
  GIT_CONFIG_VALUE_0: "*"

jobs:
  # Shards merge only if one binary ran them all.
  build:
    runs-on: ubuntu-24.04
    container: buildpack-deps:bookworm-scm
    steps:
      - uses: actions/checkout@v4
      - run: ci/nightly build
      - uses: actions/cache/save@v4
        with:
          path: |
            build*/bin
            build/libexec
          key: programs-${{ github.run_id }}

  shard:
    needs: build
    runs-on: ubuntu-24.04
    container: buildpack-deps:bookworm-scm
    timeout-minutes: 150
    strategy:
      fail-fast: false
      matrix:
        index: [1, 2, 3, 4]
    steps:
      - uses: actions/checkout@v4
      - uses: actions/cache/restore@v4
        with:
          path: |
            build*/bin
            build/libexec
          key: programs-${{ github.run_id }}
          fail-on-cache-miss: true
      - uses: actions/cache@v4
        with:
          path: fuzz/kept
          key: corpus-${{ matrix.index }}-${{ github.run_id }}
          restore-keys: corpus-${{ matrix.index }}-
      - run: ci/nightly shard ${{ matrix.index }}/4 2h
      - if: always()
        uses: actions/upload-artifact@v4
        with:
          name: shard-${{ matrix.index }}
          path: reports/nightly/shard-${{ matrix.index }}

  browsers:
    runs-on: ubuntu-24.04
    container: buildpack-deps:bookworm-scm
    timeout-minutes: 90
    steps:
      - uses: actions/checkout@v4
      - uses: mamba-org/setup-micromamba@v2
        with:
          micromamba-binary-path: /usr/local/bin/micromamba
          init-shell: none
      - run: ci/browsers

  merge:
    needs: shard
    if: ${{ !cancelled() }}
    runs-on: ubuntu-24.04
    container: buildpack-deps:bookworm-scm
    steps:
      - uses: actions/checkout@v4
      - uses: actions/cache/restore@v4
        with:
          path: |
            build*/bin
            build/libexec
          key: programs-${{ github.run_id }}
          fail-on-cache-miss: true
      - uses: actions/download-artifact@v4
        with:
          pattern: shard-*
          path: reports/nightly
      - run: ci/nightly merge 4
      - if: always()
        uses: actions/upload-artifact@v4
        with:
          name: report
          path: reports/nightly/report
