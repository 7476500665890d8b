name: Weekly

on:
  schedule:
    - cron: "23 5 * * 1"
  workflow_dispatch:

permissions:
  contents: read

jobs:
  recheck:
    runs-on: ubuntu-latest
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v6
        with:
          persist-credentials: false
      - uses: ./.github/actions/install
        id: install
        with:
          source: ${{ vars.PROOFBOARD_SOURCE }}
      - name: Is every result still published?
        run: proofboard import --check
      - name: Is a review of any test due?
        if: ${{ !cancelled() && steps.install.outcome == 'success' }}
        run: proofboard coverage --as-of "$(date -u +%F)"
