name: Gate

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
  # Where to clone playproof from. It stands here, as a fork's pull request gets no variables.
  PLAYPROOF_GIT: ""

jobs:
  verify:
    runs-on: ubuntu-24.04
    steps:
      - uses: actions/checkout@v4
        with:
          fetch-depth: 0
      - name: Install what playproof needs
        run: |
          git clone -- "${PLAYPROOF_GIT:?write it into this workflow}" "$RUNNER_TEMP/playproof"
          "$RUNNER_TEMP/playproof/ci/setup"
      - run: cmake -B build -G Ninja -DPLAYPROOF_GIT="$RUNNER_TEMP/playproof"
      - run: cmake --build build --parallel "$("$RUNNER_TEMP/playproof/ci/processors")"
      - run: build/bin/playproof lint
      - name: Gate
        run: |
          "$RUNNER_TEMP/playproof/ci/merge-gate" "$BASE" build/bin/playproof
        env:
          # A pull request is checked out merged onto its base branch, which may be past base.sha.
          BASE: ${{ github.event.pull_request && 'HEAD^1' || github.event.merge_group.base_sha || github.event.before }}
      - if: always()
        uses: actions/upload-artifact@v4
        with:
          name: report
          path: reports/out
