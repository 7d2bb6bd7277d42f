name: Gate

on:
  pull_request:
  merge_group:
  push:
    branches: [main]

permissions:
  contents: read

jobs:
  verify:
    runs-on: ubuntu-24.04
    env:
      PLAYPROOF_GIT: ${{ vars.PLAYPROOF_GIT }}
    steps:
      - uses: actions/checkout@v4
        with:
          fetch-depth: 0
      - name: Install what playproof needs
        run: |
          git clone "${PLAYPROOF_GIT:?set this repository variable}" "$RUNNER_TEMP/playproof"
          "$RUNNER_TEMP/playproof/ci/setup"
      - run: cmake -B build -G Ninja -DPLAYPROOF_GIT="$RUNNER_TEMP/playproof"
      - run: cmake --build build
      - run: build/bin/playproof lint
      - run: build/bin/playproof verify ${BASE:+--against "$BASE"}
        env:
          BASE: ${{ github.event.pull_request.base.sha || github.event.merge_group.base_sha }}
      - if: always()
        run: cat reports/out/summary.md >>"$GITHUB_STEP_SUMMARY"
      - if: always()
        uses: actions/upload-artifact@v4
        with:
          name: report
          path: reports/out
