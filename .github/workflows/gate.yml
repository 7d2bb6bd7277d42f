name: Gate

# Two green branches can break each other, so the queue and main are checked as well.
on:
  pull_request:
  merge_group:
  push:
    branches: [main]

permissions:
  contents: read

# A run that waits in a group is cancelled by the next, so only a pull request's runs share one.
concurrency:
  group: gate-${{ github.event.pull_request.number || github.run_id }}
  cancel-in-progress: true

env:
  CCACHE_DIR: /tmp/ccache
  # In a container the checkout belongs to another user.
  GIT_CONFIG_COUNT: 1
  GIT_CONFIG_KEY_0: safe.directory
  GIT_CONFIG_VALUE_0: "*"

jobs:
  check:
    name: ${{ matrix.script }}
    runs-on: ubuntu-24.04
    # Debian 12 has the Mesa on which the goldens were approved.
    container: buildpack-deps:bookworm-scm
    timeout-minutes: 60
    strategy:
      fail-fast: false
      matrix:
        script: [merge-gate, test, lint]
    steps:
      - uses: actions/checkout@v4
        with:
          fetch-depth: 0
      - uses: actions/cache@v4
        with:
          path: /tmp/ccache
          key: ccache-${{ matrix.script }}-${{ github.sha }}
          restore-keys: ccache-${{ matrix.script }}-
      - uses: mamba-org/setup-micromamba@v2
        with:
          micromamba-binary-path: /usr/local/bin/micromamba
          init-shell: none
      - if: matrix.script != 'merge-gate'
        run: ci/${{ matrix.script }}
      - if: matrix.script == 'merge-gate'
        run: ci/merge-gate "$BASE"
        env:
          # A pull request is checked out merged onto its base branch, which may be past base.sha.
          BASE: ${{ github.event.pull_request && 'HEAD^1' || github.event.merge_group.base_sha || github.event.before }}
      - if: always() && matrix.script == 'merge-gate'
        uses: actions/upload-artifact@v4
        with:
          name: report
          path: reports/out
