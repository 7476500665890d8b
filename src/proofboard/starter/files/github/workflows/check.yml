# A pull request may come from anyone, so this has a read-only token and no secret.
name: Check

on: pull_request

permissions:
  contents: read

jobs:
  check:
    runs-on: ubuntu-latest
    timeout-minutes: 30
    env:
      BASE: ${{ github.event.pull_request.base.sha }}
    steps:
      - uses: actions/checkout@v6
        with:
          fetch-depth: 0
          persist-credentials: false
      - uses: ./.github/actions/install
        id: install
        with:
          source: ${{ vars.PROOFBOARD_SOURCE }}
      - name: Draft what has changed in the board's own table, if it keeps one
        run: bash .github/scripts/table.sh try
      - name: Check the evidence, and that its history is unchanged
        if: ${{ !cancelled() && steps.install.outcome == 'success' }}
        run: proofboard check --since "$BASE"
      # The summary begins with what fails to trace, and with what only a person can check.
      - name: Trace each changed result to its evaluator's file
        if: ${{ !cancelled() && steps.install.outcome == 'success' }}
        run: proofboard trace --since "$BASE" --format markdown >> "$GITHUB_STEP_SUMMARY"
      - name: Show what changed and who moves
        if: ${{ !cancelled() && steps.install.outcome == 'success' }}
        run: proofboard diff "$BASE" --format markdown >> "$GITHUB_STEP_SUMMARY"
