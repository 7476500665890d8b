# A pull request traces only what it changes. This traces the rest, since an evaluator may rewrite its history.
# GitHub tells of a failed run by email, to whoever last changed the schedule or turned it on.
name: Trace

on:
  schedule:
    - cron: "41 6 * * 1"
  workflow_dispatch:

permissions:
  contents: read

jobs:
  trace:
    runs-on: ubuntu-latest
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v6
        with:
          fetch-depth: 0
          persist-credentials: false
      - uses: ./.github/actions/install
        with:
          source: ${{ vars.PROOFBOARD_SOURCE }}
      - name: Trace every result to its evaluator's file
        run: |
          if ! proofboard trace --format markdown >> "$GITHUB_STEP_SUMMARY" 2>&1; then
            echo "::error::The board does not trace to its evaluators' files. The run's summary says why."
            exit 1
          fi
